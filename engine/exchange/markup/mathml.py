"""The LaTeX of a MathML formula."""

import re
from xml.parsers.expat import ExpatError

from bs4 import Tag
from mathml_to_latex.converter import MathMLToLaTeX
from mathml_to_latex.el_to_tex.protocols import InvalidNumberOfChildrenError

from examfit.engine.exchange.markup.formulas import why_unreadable

# The library passes over an element that it does not know, which would change the formula.
_KNOWN = re.compile(
    "m(i|n|o|text|space|row|style|padded|sqrt|root|frac|fenced|sub|sup|subsup|over|under|underover"
    "|table|tr|td|enclose)|semantics"
)
# What the library writes, and the LaTeX that it stands for.
_REPAIRS = (
    (r"[\u2061-\u2064]", " "),
    (r"\\left\{", r"\\left\\{"),
    (r"\\right\}", r"\\right\\}"),
    (r"\\overset\{\\(?:over|under)line\}", r"\\overline"),
)


def latex_of(math: Tag) -> str:
    """Its author's own LaTeX if it has that, and "" if it cannot be told for sure."""
    annotation = math.select_one('annotation[encoding*="tex" i]:not([encoding^="text"])')
    if own := (annotation.get_text() if annotation else str(math.get("alttext", ""))).strip():
        return own
    for note in math.find_all(["annotation", "annotation-xml"]):
        note.extract()
    if not all(_KNOWN.fullmatch(tag.name) for tag in math.find_all(True)):
        return ""
    if math.select_one('mfrac[linethickness^="0"]'):  # a binomial, which would get a bar
        return ""
    try:
        latex: str = MathMLToLaTeX().convert(str(math))
    except (ExpatError, InvalidNumberOfChildrenError, IndexError):
        return ""
    for written, meant in _REPAIRS:
        latex = re.sub(written, meant, latex)
    return "" if why_unreadable(latex) else latex
