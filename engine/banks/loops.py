"""Loops written without quotes, such as `[v^2 for v in y]`, which YAML would take for lists."""

import re
from collections.abc import Callable, Collection

from examfit.engine.expressions.syntax import parse
from examfit.engine.expressions.tree import ExpressionError

_FOR = re.compile(r"\sfor\s+\w+(?:\s*,\s*\w+)*+\s+in\s+(\w*)(\()?")
_BRACKETS = re.compile(r"\[(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*+\])*+\])*+\]")
# As in `[test for trends in residuals]`. Only the names that are known can tell what this is.
_WORDS_ALONE = re.compile(r"\[\s*([^\W\d]\w*) for (?!\1\b)\w+ in \w+\s*\]")


def _is_loop(source: str) -> bool:
    try:
        return bool(_FOR.search(source)) and parse(source).kind == "each"
    except ExpressionError:
        return False


def hide_loops(text: str, hide: Callable[[str], str]) -> str:
    """A YAML text with `hide` applied to each loop that can be nothing else."""

    def replaced(brackets: re.Match[str]) -> str:
        if _is_loop(source := brackets[0]):
            return source if _WORDS_ALONE.fullmatch(source) else hide(source)
        return f"[{hide_loops(source[1:-1], hide)}]"

    return _BRACKETS.sub(replaced, text) if _FOR.search(text) else text


def intended_loop(items: list[str], known: Collection[str], *, in_words: bool) -> str | None:
    """The loop, perhaps mistyped, that YAML has cut into these items of a value under `given`.

    A list that starts `in_words` is a loop only if it reads as one with known names.
    """
    source = f"[{', '.join(items)}]"
    if _is_loop(source) and parse(source).names() <= set(known):
        return source
    loop = _FOR.search(source)
    if in_words or not loop or "$" in source or "{{" in source:
        return None
    return source if loop[1] in known or loop[2] else None
