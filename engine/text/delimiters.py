"""LaTeX's own ways to open a formula, rewritten with the dollar signs that all outputs read.

To Markdown, `\\[` and `\\(` are escaped brackets, so they open a formula only where one follows.
"""

import re
from collections.abc import Callable

_BODY = r"(?:\\[^{}]|[^\\\n]|\n(?![ \t]*\n)){{1,4000}}+"
_FORMULA = re.compile(
    rf"\\\((?P<inline>{_BODY.format('()')})\\\)"
    rf"|\\\[(?P<display>{_BODY.format(r'][')})\\\]"
    r"|(?P<bare>\\begin\{(?P<name>[A-Za-z]+\*?)\}.{0,4000}?\\end\{(?P=name)\})"
    r"|\\.",
    re.DOTALL,
)
_WRAPPER = re.compile(r"\\(?:begin|end)\{(?:display)?math\}")
_ESCAPED = re.compile(r"\\[^A-Za-z]")
_LATEX = re.compile(r"\\[A-Za-z]|[_{]")  # what an escaped text never holds
_WORDS = re.compile(r"(?=.*(?:[a-zäöü]{4}|\w\w \w\w))(?:[^\W_]|[\s,.;:?!-])+", re.DOTALL)


def with_dollars(text: str, masked: str, is_prose: Callable[[int], bool]) -> str:
    """`masked` is the text with its values blanked. Code and `$…$` are not prose."""
    result, position = "", 0
    for found in _FORMULA.finditer(masked):
        kind, (start, end) = found.lastgroup, found.span()
        if not kind or not is_prose(start) or not _is_maths(kind, found, text):
            continue
        latex = " ".join(_WRAPPER.sub("", text[slice(*found.span(kind))]).split())
        fence = "$" if kind == "inline" else "$$"
        result += text[position:start]
        # Beside a digit, a dollar sign would be read as a price.
        result += " " * (result[-1:].isdigit() or result.endswith("$"))
        result += f"{fence}{latex}{fence}" + " " * text[end : end + 1].isdigit()
        position = end
    return result + text[position:]


def _is_maths(kind: str, found: re.Match[str], text: str) -> bool:
    body = _ESCAPED.sub("…", found[kind])
    if kind == "bare" or _LATEX.search(body):
        return True
    if kind == "inline":
        return bool(body.strip()) and not _WORDS.fullmatch(text[slice(*found.span(kind))])
    before = text[: found.start()].rpartition("\n")[2]
    after = text[found.end() :].partition("\n")[0]
    is_set_off = not (before + after).strip(" .,") or (body[0] + body[-1]).isspace()
    return is_set_off and bool(re.search("[=^<>]", body))
