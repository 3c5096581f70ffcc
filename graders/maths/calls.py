"""Functions of several numbers, of counts and of matrices, by the names that they are typed as."""

from typing import cast

from examfit.graders.errors import Unreadable
from examfit.graders.maths.tree import ONE, Node, Operator, op
from examfit.i18n import _


def _each(spellings: str, meaning: str) -> dict[str, str]:
    return dict.fromkeys(spellings.split(), meaning)


# They run over an index, as a sum does. max and min also take a list.
FOLDS = (
    _each("max maximum", "max")
    | _each("min minimum", "min")
    | _each("prod product produkt", "prod")
)
OF_NUMBERS = {
    **_each("sign sgn signum vorzeichen", "sign"),
    **_each("factorial fact fakultät", "factorial"),
    **_each("binom binomial comb choose ncr", "binom"),
}
OF_MATRICES = {
    **_each("inv inverse solve", "inv"),
    **_each("transpose t", "transpose"),
    **_each("trace tr spur", "trace"),
    **_each("eye identity", "identity"),
    **_each("dot matmul", "dot"),
    **{"det": "det", "diag": "diag"},
}
_EXAMPLES = {"binom": "binom(n, k)", "dot": "dot(X, b)", "identity": "I"}


def called(function: str, arguments: list[Node], position: int) -> Node:
    if function == "inv" and len(arguments) < 3:  # solve(A, b) too
        inverse = op("matpow", arguments[0], op("neg", ONE))
        return op("mul", inverse, arguments[1]) if arguments[1:] else inverse
    if len(arguments) != (2 if function in ("binom", "dot") else 1):
        example = _EXAMPLES.get(function, f"{function}(x)")
        raise Unreadable(_("Write this as in {text}."), position, text=example)
    return op(cast(Operator, function), *arguments)
