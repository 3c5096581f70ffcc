"""Slips behind which a right idea may hide. They are asked about, and never marked wrong.

What is typed always has the same reading. Only a wrong answer is read again with a slip mended.
"""

import re
from collections.abc import Callable
from typing import Literal, TypeVar

from examfit.graders.errors import Unreadable
from examfit.graders.maths import parser
from examfit.graders.maths.habits import BRACKETS, Rewrite, each
from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.source import Source
from examfit.i18n import N_, _

Grouping = Literal[
    "loose", "tight", "strict", "sums", "roots", "limits", "exponents", "squares", "totals", "all"
]
_ATTACHED = r"(?:[/:]|e\^).*\w[\u0302\u0304]?(?:[^\W\d_]|[√\\])"
_T = TypeVar("_T")


def _wide_sums(source: Source, _names: Vocabulary) -> Source:
    """sum(y - ŷ)^2 for the sum of the squares."""
    source = source.rewritten(rf"(?i:summe|sum)(?={BRACKETS} *[*^(\w])", lambda m: "∑")
    squared = rf"(?i:mean|mittelwert)({BRACKETS}\^(?:2|\{{2\}}))"
    return source.rewritten(squared, lambda m: ["mean(", 1, ")"])


def _wide_roots(source: Source, _names: Vocabulary) -> Source:
    """√ab for the root of the product."""
    for root in reversed(list(re.finditer(r"(?:√|sqrt|(?i:wurzel))(?! *[({\[])", source.text))):
        end = source.term_end(root.end())
        source = source.spliced(end, end, ")").spliced(root.end(), root.end(), "(")
    return source


def _is_vector(found: re.Match[str], names: Vocabulary) -> bool:
    return bool((symbol := names.find(found[1])) and symbol.length)


def _may_be_another(found: re.Match[str], names: Vocabulary) -> bool:
    """Whether an upper limit is anything but the question's only length."""
    return names.lengths != [found[2] or found[3]]


_SLIPS: dict[Grouping, tuple[Rewrite, str]] = {
    "sums": (
        _wide_sums,
        N_(
            "Does what follows the bracket belong inside the sum? "
            "{inside} sums the squares, and {outside} squares the sum."
        ),
    ),
    "roots": (
        _wide_roots,
        N_("How far does the root reach? Put all that is under it in brackets."),
    ),
    "exponents": (
        each(rf"(?<![a-z])e\^(-?[^-+^(){{}}]+[-+](?:[^^(){{}}]|{BRACKETS})+)(?=[) ]*$)", r"e^(\1)"),
        N_("How far does the exponent reach? Put all of it in brackets."),
    ),
    "squares": (
        each(r"(?<=\))2(?![\d.,])", "^2"),
        N_("Is the 2 after the bracket a square? Type ^2."),
    ),
    "totals": (  # n_i/n and n_i/Σn_i · f_i, for a share of the sum of all n_i
        each(r"/ *(?:∑ *)?(\w)(?:_i(?= *[*\w])|(?![\w^]))", r"/(∑\1)", _is_vector),
        N_("Do you divide by a total? Write it as a sum, in brackets of its own."),
    ),
    "limits": (
        each(r"(∑_\{[^\W\d] ?= ?1\})\^(?:\{([^\W\d])\}|([^\W\d]))", r"\1", _may_be_another),
        N_("How far does each sum run? Check the upper limits against the question."),
    ),
}


def mended(source: Source, names: Vocabulary, grouping: Grouping) -> Source:
    for name, (mend, _question) in _SLIPS.items():
        if grouping in (name, "all"):
            source = mend(source, names)
    return source


def of_products(source: Source, grouping: Grouping) -> parser.Grouping:
    """Loose wherever it can make no difference, which spares reading the text again."""
    if grouping not in ("tight", "strict", "all") or not re.search(_ATTACHED, source.text):
        return "loose"
    return "strict" if grouping == "strict" else "tight"


def ask(read: Callable[[Grouping], list[_T]], is_right: Callable[[_T], bool]) -> None:
    """Raises Unreadable if a wrong answer is right with one slip mended, or with all."""
    usual = read("loose")

    def others(grouping: Grouping) -> list[_T]:
        try:
            return [reading for reading in read(grouping) if reading not in usual]
        except Unreadable:
            return []

    if not (all_mended := others("all")):
        return
    slips: list[Grouping] = ["tight", *_SLIPS]
    found = {slip: readings for slip in slips if (readings := others(slip))}
    deciding = [slip for slip, readings in found.items() if any(map(is_right, readings))]
    for slip in deciding or (found if any(map(is_right, all_mended)) else ()):
        if slip == "tight":
            read("strict")
        else:
            raise Unreadable(_(_SLIPS[slip][1]), inside="sum((…)^2)", outside="(sum(…))^2")
