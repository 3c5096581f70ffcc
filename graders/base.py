"""What the key of every answer type has."""

from enum import IntEnum
from typing import ClassVar, Self

from msgspec import Struct

from examfit.graders.forms import Form, Medium


class Skill(IntEnum):
    """What a question demands. Success in one skill says nothing of those that follow it."""

    # The student marks these two, so they prove least.
    CARD = 0
    WRITTEN = 1
    TICKED = 2
    TERM = 3
    NUMBER = 4
    CODE = 5
    FORMULA = 6
    # Questions in several parts, short and long.
    PROBLEM = 7
    CASE = 8


class Mistake(Struct, frozen=True):
    """A wrong method to recognise: a value for `number`, else the wrong formula or term."""

    id: str
    answer: int | float | str
    feedback: str


class Foreseen(Struct, frozen=True):
    """A term or value that another program can recognise by itself."""

    answer: int | float | str
    correct: bool
    feedback: str = ""
    margin: float = 0.0


class BaseKey(Struct, frozen=True, omit_defaults=True, tag_field="type"):
    """All that grading needs, as plain data in one language. The tag is the type's name."""

    label: ClassVar[str]
    skill: ClassVar[Skill]
    usual_seconds: ClassVar[int]
    # The module with `grade`. Keys load at every start, so heavy rules have one of their own.
    grader: ClassVar[str]
    # The section of an exam made on the spot. Without one, such an exam leaves the type out.
    section: ClassVar[str] = ""
    self_rated: ClassVar[bool] = False
    # Whether grading may take long, and so runs in the worker.
    needs_time_limit: ClassVar[bool] = False
    # Whether later parts may compute with the answer, and carry its error on.
    carries: ClassVar[bool] = False
    on_formula_sheet: ClassVar[bool] = False

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def form(self) -> Form:
        raise NotImplementedError

    @property
    def title(self) -> str:
        """What the answer is called, where it has a name."""
        return ""

    @property
    def programs(self) -> tuple[str, ...]:
        """The bank's Python in it. A key that has any is graded by running the answer."""
        return ()

    def instruction(self, medium: Medium) -> str:
        """What kind of answer is wanted: plain text on the screen, else Markdown."""
        raise NotImplementedError

    def decisive(self) -> object:
        """What decides between right and wrong, without the wording of any feedback."""
        raise NotImplementedError

    def shown(self) -> dict[str, object]:
        """What the student sees of the key besides its choices, by its name in `show --json`."""
        return {}

    def offered(self) -> object:
        """What must be equal for two keys to ask the same, whatever the order shown."""
        return self.shown()

    def asked_as(self, prompt: str) -> Self:
        """The key to grade with, where the wording of the question matters."""
        return self

    def ordered_like(self, other: "BaseKey") -> Self:
        """This key for an answer to `other`, which offers the same in another order."""
        return self

    def is_sound(self) -> bool:
        """Whether the grader can rely on a key that has not passed a bank's checks."""
        return True

    def marking_notes(self) -> list[str]:
        """What a marker on paper needs besides the solution, as Markdown."""
        return []

    def foreseen(self) -> list[Foreseen]:
        """For a `Line`: the right answers, then the named mistakes. Empty if no list will do."""
        return []
