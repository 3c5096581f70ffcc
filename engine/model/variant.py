"""One draw of a question in one language, as plain data.

All texts are finished Markdown (see `text.markdown`): values are filled in, tables are Markdown
tables and plots are fenced blocks (see `plots`).
"""

from typing import Any

from msgspec import Struct

from examfit.graders.forms import Reveal, choices
from examfit.graders.keys import Key
from examfit.graders.result import Answer, PartAnswer
from examfit.i18n import Lang


class Part(Struct, frozen=True, omit_defaults=True):
    """One thing to answer in a variant, with its key."""

    key: Key
    id: str = ""
    prompt: str = ""
    explanation: str = ""
    points: float = 1.0
    # For a part whose answer names earlier parts: what it takes to work out the key again from
    # the student's own values, without the bank. JSON that only `answers.carry` reads.
    carry: Any = None


class Variant(Struct, frozen=True, omit_defaults=True):
    """A question with its values drawn and its texts written out, in one language."""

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
    # Only where a repeat asks some of the parts: all of them, and the ids of those shown solved.
    whole: tuple[Part, ...] = ()
    solved: tuple[str, ...] = ()

    @property
    def has_parts(self) -> bool:
        return self.parts[0].id != ""

    @property
    def all_parts(self) -> tuple[Part, ...]:
        """With those that a repeat does not ask."""
        return self.whole or self.parts

    @property
    def type(self) -> str:
        return "parts" if self.has_parts else self.parts[0].key.type

    @property
    def is_flashcard(self) -> bool:
        """Whether the whole answer is the student's own rating."""
        return not self.has_parts and isinstance(self.parts[0].key.form, Reveal)

    @property
    def has_code(self) -> bool:
        """Whether a part is graded by running it."""
        return any(part.key.programs for part in self.parts)

    @property
    def points(self) -> dict[str, float]:
        return {part.id: part.points for part in self.parts}

    @property
    def wording(self) -> str:
        """All that is asked. Two draws with the same wording are the same exercise."""
        return "\n".join([self.prompt, *(part.prompt for part in self.all_parts)])


def part_answer(part: Part, answer: Answer) -> PartAnswer:
    """What a question's answer holds for one of its parts."""
    if isinstance(answer, dict):
        return answer.get(part.id, "")
    return "" if part.id else answer


def translated(answer: Answer, source: Variant, target: Variant) -> Answer:
    """An answer to `source` as one to the same draw in another language."""

    def of_part(value: PartAnswer, old: Part, new: Part) -> PartAnswer:
        words = dict(zip(choices(old.key.form), choices(new.key.form), strict=False))
        return [words.get(text, text) for text in value] if isinstance(value, list) else value

    pairs = list(zip(source.parts, target.parts, strict=True))
    if isinstance(answer, dict):
        return {old.id: of_part(answer.get(old.id, ""), old, new) for old, new in pairs}
    return of_part(answer, *pairs[0])
