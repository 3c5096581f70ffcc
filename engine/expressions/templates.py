"""Texts with `{{ }}`: where the expressions stand, and in what surroundings."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from examfit.engine.expressions.display import Context, Style, show
from examfit.engine.expressions.evaluation import Scope, evaluate
from examfit.engine.expressions.syntax import parse
from examfit.engine.expressions.tree import ExpressionError
from examfit.engine.expressions.values import weight
from examfit.engine.text.gaps import contexts_of
from examfit.i18n import _

# In `\frac{{{ a }}}`, the innermost two braces are ours.
_OPENING = re.compile(r"\\.|\{\{(?!\{)")
_REST = re.compile(r"""((?:[^{}'"]|'[^']*'|"[^"]*"|\{(?:[^{}]|\{[^{}]*+\})*+\})*+)\}\}""")
# A table, a plot or code cannot share a line with prose. Its Markdown tells, not the kind of
# value, because a text under `given` may open or close with one too.
_OPENS_WITH_BLOCK = re.compile(r"\|.*\|\n\||(?:```|~~~).*\n")
_CLOSES_WITH_BLOCK = re.compile(r"\n(?:\|.*\||`{3,}|~{3,})\n?\Z")


class Placeholder(NamedTuple):
    """One `{{ }}` in a text: where it stands, and its expression."""

    start: int
    end: int
    source: str


@lru_cache(maxsize=1024)
def placeholders(text: str) -> tuple[Placeholder, ...]:
    found, position = [], 0
    while "{{" in text and (opening := _OPENING.search(text, position)):
        position = opening.end()
        if opening[0] != "{{":
            continue
        if not (rest := _REST.match(text, position)):
            raise ExpressionError(
                _("`{opening}` is never closed.").format(
                    opening=text[opening.start() :][:20].split("\n")[0].strip()
                ),
                _("End it with `}}`, or write `\\{\\{` to show the braces."),
            )
        position = rest.end()
        found.append(Placeholder(opening.start(), position, rest[1].strip()))
    return tuple(found)


@lru_cache(maxsize=256)
def _contexts_around_values(text: str) -> Sequence[Context]:
    return contexts_of(masked(text))


def _replaced(text: str, filler: str, keep_length: bool = False) -> str:
    pieces, position = [], 0
    for start, end, _source in placeholders(text):
        pieces += [text[position:start], filler * (end - start if keep_length else 1)]
        position = end
    return "".join(pieces) + text[position:]


def masked(text: str) -> str:
    """The text with as many x for each value as it takes up, so that positions hold."""
    return _replaced(text, "x", keep_length=True)


def outline(text: str) -> str:
    """The text with … for each value."""
    return _replaced(text, "…")


def fill(text: str, scope: Scope, style: Style) -> str:
    """Put the values in. In running text, each takes the notation of the place where it stands."""
    if "{{" not in text and r"\{\{" not in text:
        return text
    scope.budget.spend(len(text) // 10)
    in_markdown = style.context == "text"
    contexts = _contexts_around_values(text) if in_markdown else [style.context] * len(text)

    def literal(start: int, end: int) -> str:
        # Markdown does not take backslashes off inside code, so that is done here.
        def unescape(braces: re.Match[str]) -> str:
            return braces[0][1::2] if contexts[start + braces.start()] == "code" else braces[0]

        return re.sub(r"\\\{\\\{|\\\}\\\}", unescape, text[start:end])

    result, position, after_block = "", 0, False
    for start, end, source in placeholders(text):
        before = literal(position, start)
        result += before.lstrip() if after_block else before
        value = evaluate(parse(source), scope)
        scope.budget.spend(5 * weight(value))
        shown = show(value, style._replace(context=contexts[start]))
        if (
            shown.startswith("+ ")
            and contexts[start] == "text"
            and not result.rpartition("\n")[2].strip()
        ):
            shown = "\\" + shown  # or Markdown would start a list
        in_prose = contexts[start] == "text"
        if in_prose and _OPENS_WITH_BLOCK.match(shown):
            result = result.rstrip() + "\n\n"
        after_block = in_prose and bool(_CLOSES_WITH_BLOCK.search(shown))
        result += shown.rstrip() + "\n\n" if after_block else shown
        weight(result)
        position = end
    rest = literal(position, len(text))
    return (result + (rest.lstrip() if after_block else rest)).strip()
