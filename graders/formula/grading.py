"""A typed formula, which is right if it equals the key as a real function."""

from msgspec.structs import replace

from examfit.graders import notation, shapes
from examfit.graders.base import Mistake
from examfit.graders.errors import KeyFault, TooHard
from examfit.graders.formula import FormulaKey, glosses, objections
from examfit.graders.formula.sheet import equation
from examfit.graders.formula.statement import statement
from examfit.graders.maths import explain, lines, slips
from examfit.graders.maths.compare import Difference, Target, difference, target_of
from examfit.graders.maths.lines import Sides
from examfit.graders.maths.tree import Expression
from examfit.graders.notation import Written, symbols
from examfit.graders.result import Reading, Result
from examfit.i18n import _

__all__ = ["equation", "symbols"]

Unequal = tuple[Expression, Difference]


def grade(key: FormulaKey, answer: object) -> Result:
    text, names = shapes.text(answer), notation.setting(key).vocabulary
    said = statement(text, names)
    target = defined_target(key, _key(key), "answer")
    if not (unequal := first_unequal(target, said.readings)):
        objections.ask_to_write_out(key, target, said)
        glosses.check(key, said.glosses)
        return objections.to_left_side(key, target, said) or Result(
            "correct", 1.0, feedback=said.remark
        )
    slips.ask(
        lambda grouping: lines.chains(said.sides, names, grouping),
        lambda sides: not first_unequal(target, [sides]),
    )
    # Only an abbreviation such as MAE fits into a sentence without an article.
    label = key.name if key.name.isupper() else _("the right formula")
    if not (result := refuted(key, target, unequal, label)).mistake:
        objections.ask_what_was_meant(target, said, unequal[0])
    return result


def first_unequal(target: Target, readings: list[Sides]) -> Unequal | None:
    """None if, in some reading, every side of a chain a = b = c equals the target."""
    first = None
    for sides in readings:
        differing = ((side, found) for side in sides if (found := difference(target, side)))
        if not (unequal := next(differing, None)):
            return None
        first = first or unequal
    return first


def refuted(key: Written, target: Target, unequal: Unequal, label: str) -> Result:
    answer, found = unequal
    if mistake := _recognised(key, answer):
        return Result("wrong", mistake=mistake.id, feedback=mistake.feedback)
    return Result("wrong", feedback=explain.unequal(target, answer, found, label))


def _recognised(key: Written, answer: Expression) -> Mistake | None:
    for mistake, sides in notation.mistakes(key):
        try:
            if not difference(target_of(notation.setting(key), sides[-1]), answer):
                return mistake
        except TooHard:
            continue
    return None


def defined_target(key: Written, expression: Expression, field: str) -> Target:
    target = target_of(notation.setting(key), expression)
    if not target.is_defined:
        raise KeyFault(_("This formula has no value anywhere on the declared domains."), field)
    return target


def equal_mistakes(key: Written, target: Target) -> list[KeyFault]:
    return [
        KeyFault(_("This mistake equals the right answer."), f"mistakes.{mistake.id}")
        for mistake, sides in notation.mistakes(key)
        if not difference(target, sides[-1])
    ]


def read(key: FormulaKey, text: str) -> Reading:
    return notation.preview(key, statement(text, notation.setting(key).vocabulary).readings)


def prepare(key: FormulaKey) -> FormulaKey:
    return replace(key, answer=model_answer(key), mistakes=notation.typed_mistakes(key))


def model_answer(key: FormulaKey) -> str:
    return notation.typed(key, key.answer, "answer")


def solution(key: FormulaKey) -> str:
    return f"$${notation.shown(key, notation.worked(key, key.answer, 'answer'))}$$"


def givens(key: FormulaKey) -> str:
    return notation.definitions(key)


def faults(key: FormulaKey) -> list[KeyFault]:
    target = defined_target(key, _key(key), "answer")
    found = notation.ambiguities(key) + equal_mistakes(key, target)
    if first_unequal(target, [notation.worked(key, key.answer, "answer")]):
        found.append(KeyFault(_("The sides of the equals sign are not equal."), "answer"))
    return found


def _key(key: FormulaKey) -> Expression:
    return notation.worked(key, key.answer, "answer")[-1]
