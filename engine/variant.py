"""One draw of a question in one language, as plain data.

All texts are finished Markdown (see `richtext`): values are filled in, tables are Markdown tables
and plots are fenced blocks (see `figures`).
"""

from typing import Any

from msgspec import Struct

from examfit.graders.keys import Key
from examfit.i18n import Lang


class Part(Struct, frozen=True, omit_defaults=True):
    key: Key
    id: str = ""
    prompt: str = ""
    explanation: str = ""
    points: float = 1.0
    # For a part whose answer names earlier parts: what it takes to work out the key again from
    # the student's own values, without the bank. JSON that only `engine.grading` reads.
    carry: Any = None


class Variant(Struct, frozen=True, omit_defaults=True):
    course: str
    topic: str
    id: str
    seed: int
    lang: Lang
    prompt: str
    parts: tuple[Part, ...]  # a question without `parts` has one, whose id is empty
    objective: str | None = None
    hint: str = ""
    explanation: str = ""

    @property
    def has_parts(self) -> bool:
        return self.parts[0].id != ""

    @property
    def type(self) -> str:
        return "parts" if self.has_parts else self.parts[0].key.type
