"""Feedback on a wrong formula: the pattern of the error, and an example to check by hand."""

from collections.abc import Iterable
from fractions import Fraction
from operator import sub

from msgspec.structs import replace

from examfit.graders.errors import TooHard, Unreadable
from examfit.graders.maths import compare, dimensions, matrix
from examfit.graders.maths.arithmetic import Budget
from examfit.graders.maths.compare import Difference, Target, Value
from examfit.graders.maths.equations import Gained, Lost, Solution
from examfit.graders.maths.evaluate import Point, evaluate
from examfit.graders.maths.interval import OutOfReach, Undefined, nearest
from examfit.graders.maths.latex import latex, name_latex, shown
from examfit.graders.maths.lines import Sides
from examfit.graders.maths.setting import Setting
from examfit.graders.maths.tree import Expression, Name, Node, Number, Op, Sum, number, op, rebuilt
from examfit.i18n import _, active

_FIGURES = (4, 7, 12)


def unequal(target: Target, answer: Expression, found: Difference, label: str) -> str:
    """`label` is what to call the key, as in "the line before"."""
    if not (pair := compare.comparable(target, answer)):
        ours, theirs = (
            dimensions.described(dimensions.size_of(each.tree, target.setting.vocabulary))
            for each in (target.expression, answer)
        )
        text = _("Yours gives {found}, and {key} gives {expected}.")
        return (
            f"{_('The shapes do not fit.')} {text.format(found=theirs, key=label, expected=ours)}"
        )
    target, answer = pair
    example = _example(target, answer, compare.simplest(target, answer, found), label)
    return " ".join(filter(None, [_pattern(target, answer), example]))


def unsolved(solution: Solution, sides: Sides, flaw: Lost | Gained) -> str:
    setting, sample = solution.setting, flaw.sample
    unknown = name_latex(solution.unknown, setting.vocabulary)
    try:
        expressions = [solution.target.expression, *sides]
        at = _values(setting, sample.point, expressions, without=solution.unknown)
        before = f"${unknown} = {_number(sample.value)}$"
        if isinstance(flaw, Gained):
            text = _(
                "For {values}, the line before has only the solution {solution}, "
                "but yours also has {other}."
            )
            other = f"${unknown} = {_number(flaw.other)}$"
            return text.format(values=at, solution=before, other=other)
        if flaw.sides is None:
            text = _(
                "For {values}, the line before has the solution {solution}, "
                "but yours is not defined there."
            )
            return text.format(values=at, solution=before)
        if not (apart := _apart(*flaw.sides)):
            return _("The solutions are close, but not the same.")
        left, right = apart
        text = _(
            "For {values}, the line before has the solution {solution}. "
            "With it, your sides are {left} and {right}."
        )
        return text.format(values=at, solution=before, left=f"${left}$", right=f"${right}$")
    except OutOfReach:
        return _("The solutions are not the same.")


def _example(target: Target, answer: Expression, found: Difference, label: str) -> str:
    try:
        at = _values(target.setting, found.point, [target.expression, answer])
        if found.found is None:
            text = _("For {values}, yours is not defined, and {key} gives {expected}.")
            return text.format(values=at, key=label, expected=f"${_number(found.expected)}$")
        if apart := _apart(found.found, found.expected):
            text = _("For {values}, yours gives {found}, and {key} gives {expected}.")
            return text.format(
                values=at, key=label, found=f"${apart[0]}$", expected=f"${apart[1]}$"
            )
        gap = matrix.entrywise(sub, [found.found, found.expected])
        if any(map(nearest, matrix.entries(gap))):
            text = _("For {values}, yours is off by {gap}.")
            return text.format(values=at, gap=f"${_number(gap)}$")
    except OutOfReach:
        pass
    return _("Yours differs by a term that is too small or too large to show.")


def _number(value: Value, figures: int = _FIGURES[0]) -> str:
    if isinstance(value, matrix.Matrix) and value.width > 1:
        rows = (" & ".join(_number(entry, figures) for entry in row) for row in value.rows)
        return r"\begin{pmatrix} " + r" \\ ".join(rows) + r" \end{pmatrix}"
    if isinstance(value, matrix.Matrix | tuple):
        entries = value if isinstance(value, tuple) else matrix.entries(value)
        separator = r";\, " if active() == "de" else r",\, "
        return f"({separator.join(_number(entry, figures) for entry in entries)})"
    return shown(nearest(value), figures)


def _apart(one: Value, other: Value) -> tuple[str, str] | None:
    """Two values with enough figures to tell them apart."""
    pairs = ((_number(one, figures), _number(other, figures)) for figures in _FIGURES)
    return next((pair for pair in pairs if pair[0] != pair[1]), None)


def _values(
    setting: Setting, point: Point, expressions: Iterable[Expression], without: str = ""
) -> str:
    used, indices = set[str](), dict[str, int]()
    for expression in expressions:
        used |= setting.reach(expression.tree)
        indices |= point.indices(expression)
    shown_lengths = {n for s in setting.variables if s.name in used for n in (s.length, s.columns)}
    parts = []
    for symbol in setting.variables:
        if symbol.name in used - shown_lengths - {without}:
            name = name_latex(symbol.name, setting.vocabulary)
            parts.append(f"${name} = {_number(point.values[symbol.name], 9)}$")
    parts += [f"${letter} = {place}$" for letter, place in indices.items()]
    return ", ".join(parts) or _("any values")


def _pattern(target: Target, answer: Expression) -> str:
    try:
        regrouped = _regrouped(answer.tree)
        if regrouped != answer.tree and not compare.difference(
            target, Expression(regrouped, answer.free)
        ):
            read = latex(answer.tree, target.setting.vocabulary)
            return _("Check the brackets: yours reads {formula}.").format(formula=f"${read}$")
    except (TooHard, Unreadable):
        pass
    if len(answer.free) > len(target.expression.free):
        letter = answer.free[0][0]
        return _("No sum runs over the index ${letter}$, so yours is about one element.").format(
            letter=letter
        )
    try:
        for text, amount, corrected in _guesses(target, answer):
            if not compare.difference(target, Expression(corrected, answer.free)):
                return text.format(amount=f"${latex(amount, target.setting.vocabulary)}$")
    except (Undefined, OutOfReach, TooHard, Unreadable):  # a guess may not fit a matrix
        pass
    return ""


def _regrouped(node: Node) -> Node:
    """What is often meant by 1/2*n and by sum(…)^2."""
    node = rebuilt(node, _regrouped)
    match node:
        case Op("pow", (Sum() as total, Number() as exponent)):
            return replace(total, body=op("pow", total.body, exponent))
        case Op("mul", (Op("div", (top, bottom)), Name() | Op("sqrt") as factor, *rest)):
            return op("mul", op("div", top, op("mul", bottom, factor)), *rest)
    return node


def _guesses(target: Target, answer: Expression) -> Iterable[tuple[str, Node, Node]]:
    """Patterns that fit at two points: what to say, by how much, and the answer put right."""
    samples, budget, tree = target.ordinary(False)[:2], Budget(), answer.tree
    values = [(evaluate(answer, sample.point, budget), sample.value) for sample in samples]
    pairs = [(nearest(matrix.entries(a)[0]), nearest(matrix.entries(b)[0])) for a, b in values]
    if len(pairs) < 2:
        return
    if all(theirs and ours for theirs, ours in pairs):
        ratios = [theirs / ours for theirs, ours in pairs]
        if (ratio := _common(ratios)) == -1:
            yield _("The sign is wrong."), number(1), op("neg", tree)
        elif ratio:
            factor = _amount(ratio)
            yield _("Yours is {amount} times what it should be."), factor, op("div", tree, factor)
        for length in filter(str.isidentifier, target.setting.vocabulary.lengths):
            sizes, name = [sample.point.values[length] for sample in samples], Name(length)
            if _common([r / n for r, n in zip(ratios, sizes, strict=True)]) == 1:
                yield _("Yours is {amount} times what it should be."), name, op("div", tree, name)
            if _common([r * n for r, n in zip(ratios, sizes, strict=True)]) == 1:
                yield _("A factor of {amount} is missing."), name, op("mul", tree, name)
        if _common([theirs * ours for theirs, ours in pairs]) == 1:
            yield _("Yours is upside down."), number(1), op("div", number(1), tree)
    if gap := _common([theirs - ours for theirs, ours in pairs]):
        amount = _amount(gap)
        yield (
            _("Yours is off by the constant {amount}."),
            amount,
            op("add", tree, op("neg", amount)),
        )


def _common(values: list[Fraction]) -> Fraction | None:
    """The simple fraction that all the values are, give or take rounding."""
    simple = values[0].limit_denominator(1000)
    return simple if all(abs(value - simple) <= abs(simple) / 10**20 for value in values) else None


def _amount(value: Fraction) -> Node:
    size = abs(value)
    is_decimal = 1000 % size.denominator == 0
    node = (
        Number(size) if is_decimal else op("div", number(size.numerator), number(size.denominator))
    )
    return op("neg", node) if value < 0 else node
