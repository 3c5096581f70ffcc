"""The answer type `number`: a value, to so many decimals or within a tolerance."""

from msgspec import Struct

from examfit.graders.base import BaseKey, Foreseen, Mistake, Skill
from examfit.graders.forms import Grid, Line, Medium
from examfit.i18n import N_, _, ngettext
from examfit.i18n.numbers import fixed, short

_MOST_DECIMALS = 50


def _in_unit(wanted: str, unit: str) -> str:
    return _("{wanted}, in {unit}").format(wanted=wanted, unit=unit) if unit else wanted


class NumberKey(BaseKey, frozen=True, tag="number"):
    value: int | float
    decimals: int = 2
    tolerance: float | None = None  # absolute, or a share of the value if `relative`
    relative: bool = False
    unit: str = ""  # shown beside the input and allowed after the number; "%" keys 75 for 75 %
    mistakes: tuple[Mistake, ...] = ()
    # So small that the default decimals would let 0 pass. Its first digit must then be right.
    # The instruction keeps naming `decimals`, so that it tells nothing of the value.
    small: bool = False

    label = N_("Calculation")
    skill = Skill.NUMBER
    usual_seconds = 90
    grader = f"{__name__}.grading"
    section = N_("Calculations")
    carries = True

    @property
    def form(self) -> Line:
        return Line("value", self.unit)

    def instruction(self, medium: Medium) -> str:
        wanted = self.precision(medium)
        return _in_unit(wanted, self.unit) if medium == "screen" else wanted

    def precision(self, medium: Medium) -> str:
        """The instruction without the unit, which paper and exports place themselves."""
        count = self.decimals
        if self.tolerance == 0:
            wanted = _("An exact number"), _("Give the exact value.")
        elif self.tolerance is not None:
            wanted = _("A number, to within {tolerance}"), _("Answer to within {tolerance}.")
        elif count:
            wanted = (
                ngettext("A number with {count} decimal", "A number with {count} decimals", count),
                ngettext("Round to {count} decimal.", "Round to {count} decimals.", count),
            )
        else:
            wanted = _("A whole number"), _("Round to a whole number.")
        if medium == "export" and self.tolerance == 0:
            return ""
        return wanted[medium != "screen"].format(count=count, tolerance=self._within(medium))

    def _within(self, medium: Medium) -> str:
        size, sign = self.tolerance or 0, "±" * (medium == "paper")
        return sign + (f"{short(100 * size)} %" if self.relative else short(size, 12))

    def decisive(self) -> object:
        # The last digits of a computed key differ between machines.
        value = f"{self.value:.10g}" if isinstance(self.value, float) else self.value
        return value, self.tolerance, self.relative

    def shown(self) -> dict[str, object]:
        return {"decimals": self.decimals, "unit": self.unit}

    def is_sound(self) -> bool:
        numbers = not any(isinstance(mistake.answer, str) for mistake in self.mistakes)
        return numbers and abs(self.decimals) <= _MOST_DECIMALS

    def marking_notes(self) -> list[str]:
        typical = _("Typical mistake {value}: {feedback}")
        notes = [
            typical.format(value=fixed(m.answer, self.decimals), feedback=m.feedback)
            for m in self.mistakes
            if not isinstance(m.answer, str)
        ]
        if self.tolerance is not None:
            notes.insert(0, _("Tolerance: {tolerance}").format(tolerance=self._within("paper")))
        return notes

    def foreseen(self) -> list[Foreseen]:
        from examfit.graders.number.precision import margin

        wrong = [(float(m.answer), False, m.feedback) for m in self.mistakes]
        rows = [(self.value, True, ""), *wrong]
        return [Foreseen(*row, float(margin(self, row[0]))) for row in rows]


class GridMistake(Struct, frozen=True):
    """A wrong method, with what it gives for each cell."""

    id: str
    answer: tuple[int | float, ...]
    feedback: str


class GridKey(BaseKey, frozen=True, tag="grid"):
    """A `number` that is a row or a table. An answer lists its cells row by row."""

    cells: tuple[NumberKey, ...]  # all with the same unit and the same stated precision
    rows: tuple[str, ...]  # their labels, in Markdown. A single row or column may have a blank one.
    columns: tuple[str, ...]
    mistakes: tuple[GridMistake, ...] = ()
    nested: bool = False  # whether later parts know it as a list of rows, or as one list

    grader = f"{__name__}.grid"
    carries = True

    @property
    def type(self) -> str:
        return NumberKey(0).type

    @property
    def value(self) -> list[float] | list[list[float]]:
        values = [cell.value for cell in self.cells]
        return self.form.by_row(values) if self.nested else values

    @property
    def form(self) -> Grid:
        return Grid(self.rows, self.columns, self.cells[0].unit)

    def instruction(self, medium: Medium) -> str:
        each = self.cells[0].precision(medium)
        if medium != "screen":
            return each
        return _in_unit(_("{wanted} in each cell").format(wanted=each), self.cells[0].unit)

    def decisive(self) -> object:
        return [cell.decisive() for cell in self.cells]

    def shown(self) -> dict[str, object]:
        return self.cells[0].shown() | {"rows": self.rows, "columns": self.columns}

    def is_sound(self) -> bool:
        sizes = {len(self.cells), *(len(mistake.answer) for mistake in self.mistakes)}
        fits = sizes == {len(self.rows) * len(self.columns)} != {0}
        return fits and all(cell.is_sound() for cell in self.cells)

    def marking_notes(self) -> list[str]:
        typical = _("Typical mistake {value}: {feedback}")
        notes = [_("Each cell earns an equal share of the points.")]
        for mistake in self.mistakes:
            pairs = zip(mistake.answer, self.cells, strict=True)
            values = "; ".join(short(value, cell.decimals) for value, cell in pairs)
            notes.append(typical.format(value=f"({values})", feedback=mistake.feedback))
        return notes + self.cells[0].marking_notes()

    def foreseen(self) -> list[Foreseen]:
        return [cell.foreseen()[0] for cell in self.cells]
