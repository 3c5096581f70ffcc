"""The shapes in which an answer is given. Whatever shows a question knows these, and no types."""

from collections.abc import Sequence
from typing import Literal, TypeVar, assert_never

from msgspec import Struct

from examfit.graders.python.runs import Variable
from examfit.i18n import _

_T = TypeVar("_T")

# Where a question is shown: in the terminal, in a PDF, or by another program.
Medium = Literal["screen", "paper", "export"]


class Line(Struct, frozen=True):
    """One line to type or write."""

    holds: Literal["words", "value", "maths"]
    unit: str = ""
    terms: tuple[str, ...] = ()  # for words: all that are right


class Lines(Struct, frozen=True):
    """Lines of maths, which can be marked and hinted at one by one."""

    steps: int  # how many the model solution has


class Grid(Struct, frozen=True):
    """A table of numbers to fill in. The answer is a list of its cells, row by row."""

    rows: tuple[str, ...]  # labels in Markdown. A single row or column may have a blank one.
    columns: tuple[str, ...]
    unit: str = ""

    @property
    def size(self) -> int:
        return len(self.rows) * len(self.columns)

    def by_row(self, cells: Sequence[_T]) -> list[list[_T]]:
        width = len(self.columns)
        return [list(cells[at : at + width]) for at in range(0, len(cells), width)]

    def name(self, cell: int) -> str:
        """How to speak of a cell, as Markdown."""
        row, column = divmod(cell, len(self.columns))
        named = [
            worded.format(number=label) if label.isdigit() else label
            for label, worded in (
                (self.rows[row], _("Row {number}")),
                (self.columns[column], _("Column {number}")),
            )
        ]
        return ", ".join(filter(None, named))

    def table(self, cells: Sequence[str]) -> str:
        """With these cells, as Markdown."""
        rows = zip(self.rows, self.by_row(cells), strict=True)
        lines = [["", *self.columns], ["---", *["--:"] * len(self.columns)]]
        lines += [[label, *row] for label, row in rows]
        shown = (line if any(self.rows) else line[1:] for line in lines)
        escaped = ([text.replace("|", "\\|") for text in line] for line in shown)
        return "\n".join(f"| {' | '.join(line)} |" for line in escaped)


class Option(Struct, frozen=True, omit_defaults=True):
    text: str
    correct: bool = False
    feedback: str = ""
    mistake: str | None = None  # the id of the mistake that choosing this shows


class Options(Struct, frozen=True):
    """Options to tick. The answer is a list of their texts."""

    options: tuple[Option, ...]
    multiple: bool


class Pairs(Struct, frozen=True):
    """Items that each take an option. The answer is a list of option texts, item by item."""

    items: tuple[str, ...]
    options: tuple[str, ...]
    solution: tuple[int, ...]  # for each item, the index of its option
    ordering: bool  # the items are only "1.", "2.", …


# The answer that stands for a sketch, which stays on the student's paper.
SKETCHED = "✎"


class Reveal(Struct, frozen=True):
    """A hidden text to recall. The answer is the student's own rating."""

    text: str


class MarkingPoint(Struct, frozen=True, omit_defaults=True):
    """One idea that a written answer should hold."""

    text: str
    wrong: str = ""  # its typical wrong version
    points: float = 1.0  # its weight within the rubric


class Prose(Struct, frozen=True):
    """A text in the student's own words, or a sketch on paper, which they then mark themselves."""

    model: str
    rubric: tuple[MarkingPoint, ...]
    sketch: bool


class Program(Struct, frozen=True):
    """Python to write, which can be run before it is handed in."""

    variables: tuple[Variable, ...]  # that it finds
    wanted: tuple[str, ...]  # that it must leave
    lines: int  # how many the model solution has


Form = Line | Lines | Grid | Options | Pairs | Program | Prose | Reveal


def choices(form: Form) -> tuple[str, ...]:
    """The texts to choose from, in the order shown. Empty where the student writes."""
    match form:
        case Options():
            return tuple(option.text for option in form.options)
        case Pairs():
            return form.options
        case Line() | Lines() | Grid() | Program() | Prose() | Reveal():
            return ()
        case _:
            assert_never(form)


def _as_line(form: Form) -> Line | None:
    """The line, or what each of the form's lines or cells is like. None if it has no such."""
    match form:
        case Line():
            return form
        case Lines():
            return Line("maths")
        case Grid():
            return Line("value", form.unit)
        case Options() | Pairs() | Program() | Prose() | Reveal():
            return None
        case _:
            assert_never(form)


def terms(form: Form) -> tuple[str, ...]:
    """The right answers, where they are words that can be listed. The first is the one to show."""
    return line.terms if (line := _as_line(form)) else ()


def unit_of(form: Form) -> str:
    return line.unit if (line := _as_line(form)) else ""


def is_value(form: Form) -> bool:
    """Whether the answer is a number to work out."""
    return (line := _as_line(form)) is not None and line.holds == "value"


def is_maths(form: Form) -> bool:
    """Whether the answer is written in symbols, which the question may define."""
    return (line := _as_line(form)) is not None and line.holds == "maths"
