"""What Anki's fields hold besides HTML, also in tables: sound, LaTeX tags and cloze gaps."""

import re
from collections.abc import Callable
from functools import partial

from examfit.engine.exchange.anki import cloze
from examfit.engine.exchange.drafts import excerpt
from examfit.engine.exchange.from_html import from_html
from examfit.engine.exchange.losses import Unfit, Warn
from examfit.engine.exchange.markup.embeds import unplayable
from examfit.engine.exchange.markup.formulas import GAP_CLOSE, GAP_HINT, GAP_OPEN, delimiters
from examfit.engine.exchange.markup.origin import Origin, Purpose
from examfit.engine.text import gaps
from examfit.engine.text.plain import plain
from examfit.graders.keys import CardKey
from examfit.i18n import _

SOUND = re.compile(r'\[sound:([^\[\]"]+)\]')
_LATEX = re.compile(r"\[(\$\$?|latex)\]((?:[^\[]|\[(?!/?(?:\$\$?|latex)\]))*+)\[/\1\]", re.I)
_LATEX_MATHS = re.compile(r"(?<!\\)(\$\$?)([^$]+)\1")
_GAP = re.compile(f"{GAP_OPEN}([^{GAP_OPEN}{GAP_HINT}]*){GAP_HINT}([^{GAP_CLOSE}]*){GAP_CLOSE}")


def from_field(source: str, origin: Origin, warn: Warn, purpose: Purpose = "question") -> str:
    """Sound beside a word pronounces it. Beside a question, it is what is asked about."""
    silent = _LATEX.sub(partial(_as_mathjax, warn), SOUND.sub("", source))
    markdown = from_html(silent, origin, warn, purpose)
    for name in SOUND.findall(source):
        if purpose == "question" and (not markdown or "?" in plain(markdown)):
            raise Unfit(unplayable(name))
        warn(_("The sound “{name}” is left out.").format(name=excerpt(name)))
    return markdown


def _as_mathjax(warn: Warn, latex: re.Match[str]) -> str:
    """Anki's older LaTeX tags: `[$]…[/$]`, `[$$]…[/$$]` and `[latex]…[/latex]`."""

    def delimited(maths: re.Match[str]) -> str:
        return rf"\({maths[2]}\)" if maths[1] == "$" else rf"\[{maths[2]}\]"

    if latex[1].startswith("$"):
        return delimited(latex)
    text = _LATEX_MATHS.sub(delimited, latex[2])
    if "\\" in delimiters(text, False).sub("", text):
        warn(_("LaTeX commands outside of formulas are shown as they were typed."))
    return text


def revealed(text: str, hint: str) -> str:
    return f"<b>{text}</b>"


def blank(text: str, hint: str) -> str:
    return f"[{hint or '…'}]"


def _marked(text: str, hint: str) -> str:
    words = text.strip()
    before, _words, after = text.partition(words or " ")
    return f"{before}{GAP_OPEN}{words}{GAP_HINT}{hint.strip()}{GAP_CLOSE}{after}"


def cloze_card(side: Callable[[cloze.Show], str]) -> tuple[str, CardKey]:
    """A prompt with `[[gaps]]`, or else a front and a back. `side` gives the card's Markdown.

    Anki's gaps may also lie in code, or span paragraphs, where those of a bank cannot.
    """

    def shown(markdown: str) -> str:
        return "".join(plain(markdown).replace(r"\ldots", "…").split())

    front, back = side(blank), side(revealed)
    gapped = _GAP.sub(lambda g: f"[[{g[1]}::{g[2]}]]" if g[2] else f"[[{g[1]}]]", side(_marked))
    sides = gaps.cloze(gapped)
    if sides and list(map(shown, sides)) == [shown(front), shown(back)]:
        return gapped, CardKey("")
    return front, CardKey(back)
