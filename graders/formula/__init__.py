"""The answer type `formula`: one line of maths in declared symbols."""

from msgspec import Struct, field

from examfit.graders.base import BaseKey, Mistake, Skill
from examfit.graders.forms import Line, Medium
from examfit.i18n import N_, _

Distinct = tuple[tuple[str, ...], ...]  # things that get mixed up, each with its names


class Customs(Struct, frozen=True, omit_defaults=True):
    """Names that students know, and may use although the question does not list them."""

    aliases: dict[str, str] = {}  # to the name that each stands for
    definitions: dict[str, str] = {}
    working: tuple[str, ...] = ()  # the definitions that a result must do without
    distinct: tuple[Distinct, ...] = ()
    meanings: "dict[str, Meaning]" = {}


class Meaning(Struct, frozen=True):
    """What a symbol that the question leaves free usually is, in symbols from outside it."""

    formula: str
    symbols: dict[str, str]
    customs: Customs


class SymbolicKey(BaseKey, frozen=True):
    """What the keys of formulas and derivations share."""

    answer: str
    symbols: dict[str, str]  # name to its domain, such as real or vector(n)

    section = N_("Formulas and derivations")
    needs_time_limit = True

    def instruction(self, medium: Medium) -> str:
        from examfit.graders.notation import Written, symbols

        assert isinstance(self, Written)
        if medium == "screen":
            names = ", ".join(name for name, _latex in symbols(self))
            return _("Symbols: {names}").format(names=names) if names else _("A formula")
        if medium == "paper" and self.symbols:
            names = ", ".join(f"${latex}$" for _name, latex in symbols(self))
            return _("Symbols: {names}").format(names=names)
        return ""

    def decisive(self) -> object:
        return self.answer, self.symbols


class FormulaKey(SymbolicKey, frozen=True, tag="formula"):
    where: dict[str, str] = field(default_factory=dict)
    mistakes: tuple[Mistake, ...] = ()
    name: str = ""  # what feedback calls the key, such as "MAE"
    customs: Customs = field(default_factory=Customs)

    label = N_("Formula")
    skill = Skill.FORMULA
    usual_seconds = 60
    grader = f"{__name__}.grading"
    on_formula_sheet = True

    @property
    def title(self) -> str:
        return self.name

    @property
    def form(self) -> Line:
        return Line("maths")

    def shown(self) -> dict[str, object]:
        return {"symbols": self.symbols, "where": self.where}

    def offered(self) -> object:
        return set(self.symbols), self.where
