"""Formulas are set aside before HTML is parsed, and return as `$…$` when it is Markdown."""

import html
import re

from msgspec import Struct

from examfit.engine.exchange.losses import Warn
from examfit.engine.text.latex.parser import read_latex
from examfit.engine.text.latex.tree import LatexError
from examfit.i18n import _

# Unicode's noncharacters are set aside for such internal use, and `clean` takes them out of input.
GAP_OPEN, GAP_HINT, GAP_CLOSE, _SLOT = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
_GAP_MARKS = f"[{GAP_OPEN}{GAP_HINT}{GAP_CLOSE}]"
SLOTS = re.compile(f"{_SLOT}([0-9]+){_SLOT}")

# A formula ends at the next delimiter and stays within its element, so the search is linear.
_IN_ELEMENT = r"<(?!/?(?:code|pre|td|li|script|annotation)\b)"
_BODY = r"(?:[^\\<{stop}]|\\[^{pair}]|" + _IN_ELEMENT + ")*+"
_INLINE = rf"\\\((?P<inline>{_BODY.format(stop='', pair='()')})\\\)"
_DISPLAY = r"\\\[(?P<display>" + _BODY.format(stop="", pair=r"\[\]") + r")\\\]"
_DOLLARS = rf"\$\$(?P<dollars>{_BODY.format(stop='$', pair='<')})\$\$"
_BARE = (
    r"(?P<bare>\\begin ?\{(?P<name>[A-Za-z]+\*?)\}"
    rf"(?:(?!\\(?:begin|end) ?\{{(?P=name)\}})(?:[^<]|{_IN_ELEMENT})){{0,4000}}+"
    r"\\end ?\{(?P=name)\})"
)
_SINGLE = r"(?<![\w$\\])\$(?P<single>(?![\s$])(?:[^$\\\n]|\\.){1,1000}+)\$(?![\w$])"
_MATHJAX = re.compile(f"{_INLINE}|{_DISPLAY}|{_BARE}")
_WITH_DOLLARS = re.compile(f"{_MATHJAX.pattern}|{_DOLLARS}")
_WITH_SINGLE_DOLLARS = re.compile(f"{_WITH_DOLLARS.pattern}|{_SINGLE}")
_LINE_END = re.compile(r"<(?:br ?/?|/div|/p)>", re.IGNORECASE)
_TAG = re.compile(r"</?(?:br|div|p|span|b|i|u|em|strong|font)(?:\s+\w+=[^<>]*|\s*/)?>", re.I)
_WRAPPER = re.compile(r"\\(?:begin|end) ?\{(?:display)?math\}")


def delimiters(source: str, dollars: bool) -> re.Pattern[str]:
    """Single dollar signs count in a text where a pair of them holds what can only be LaTeX."""
    if not dollars:
        return _MATHJAX
    bodies = (found["single"] or "" for found in _WITH_SINGLE_DOLLARS.finditer(source))
    is_latex = any(re.search(r"\\[A-Za-z]|[_^=]", b) and not b.endswith(" ") for b in bodies)
    return _WITH_SINGLE_DOLLARS if is_latex else _WITH_DOLLARS


class Formula(Struct, frozen=True):
    latex: str
    display: bool = False
    written: str = ""  # with its delimiters


class Slots:
    """Formulas and finished Markdown, each of which has a numbered mark in the text."""

    def __init__(self) -> None:
        self._held: list[Formula | str] = []

    def hold(self, content: Formula | str) -> str:
        self._held.append(content)
        return f"{_SLOT}{len(self._held) - 1}{_SLOT}"

    def set_aside(self, source: str, dollars: bool) -> str:
        def held(found: re.Match[str]) -> str:
            latex = _unmarked(found[found.lastgroup or 0])
            display = found.lastgroup not in ("inline", "single")
            return self.hold(Formula(latex, display, _unmarked(found[0])))

        return delimiters(source, dollars).sub(held, source)

    def as_written(self, text: str) -> str:
        """For code and attributes, where MathJax does not look."""

        def written(slot: re.Match[str]) -> str:
            held = self._held[int(slot[1])]
            return held if isinstance(held, str) else held.written

        return SLOTS.sub(written, text)

    def filled(self, markdown: str, warn: Warn) -> str:
        def line_filled(line: str) -> str:
            bar = r"\|" if line.lstrip(" >").startswith("|") else "|"  # it would end a table's cell
            return SLOTS.sub(lambda slot: shown(self._held[int(slot[1])]).replace("|", bar), line)

        def shown(held: Formula | str) -> str:
            return held if isinstance(held, str) else _dollars(held, warn)

        # Beside a digit, a dollar sign would be read as a price, and beside another as a pair.
        markdown = re.sub(f"{SLOTS.pattern}|[0-9](?={_SLOT})", _spaced, markdown)
        return "\n".join(map(line_filled, markdown.split("\n")))


def _spaced(found: re.Match[str]) -> str:
    after = found.string[found.end() : found.end() + 1]
    return found[0] + (" " if not found[1] or after.isdigit() or after == _SLOT else "")


def _unmarked(source: str) -> str:
    return html.unescape(_TAG.sub(" ", _LINE_END.sub("\n", source)))


def _without_comment(found: re.Match[str]) -> str:
    """On a formula's last line, the sign in `5%` and `\\text{in %}` is meant as a per cent."""
    comment = found["comment"]
    if comment is None:
        return found[0]
    is_last_line = not found.string[found.end() :].strip()
    after_digit = found.string[: found.start()].rstrip()[-1:].isdigit()
    is_words = re.match(r" *[^\W\d]{3}", comment) and found.string[found.start() - 1] == " "
    is_per_cent = is_last_line and (not comment.strip() or (after_digit and not is_words))
    if is_per_cent or comment.count("}") > comment.count("{"):
        return "\\%" + re.sub(r"(?<!\\)%", r"\\%", comment)
    return ""


def why_unreadable(latex: str) -> str:
    """Empty for a formula that can be shown."""
    try:
        read_latex(re.sub(_GAP_MARKS, " ", latex))
    except LatexError as error:
        return str(error)
    return ""


def _dollars(formula: Formula, warn: Warn) -> str:
    latex = re.sub(r"\\.|%(?P<comment>.*)", _without_comment, formula.latex)
    latex = " ".join(_WRAPPER.sub("", latex).split())
    # A formula within a formula's `\text` would end the outer one.
    latex = re.sub(r"(\\text\w*)\{([^{}$]*)\$((?:[^$\\]|\\.)+)\$", r"\1{\2} \3 \1{", latex)
    latex = re.sub(r"(\\.)|\$", lambda found: found[1] or r"\$", latex)
    # LaTeX ignores the space, and a bank no longer sees a value or a gap.
    latex = re.sub(r"([{\[])(?=\1)", r"\1 ", latex)
    if (len(latex) - len(latex.rstrip("\\"))) % 2:
        latex = latex[:-1].rstrip()  # what is left of a closing "\ "
    if reason := why_unreadable(latex):
        warn(_("A formula is shown as its LaTeX source: “{reason}”").format(reason=reason))
        return f"`{latex.replace('`', chr(39))}`"
    fence = "$$" if formula.display else "$"
    return f"{fence}{latex}{fence}" if latex else ""
