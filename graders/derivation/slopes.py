"""A derivative as students write it, ∂/∂a u or du/da, in the notation of keys: diff(u; a)."""

import re
from itertools import islice

from examfit.graders.derivation import notes
from examfit.graders.derivation.labels import NAME
from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.source import Source

_MOST_DERIVATIVES = 12  # in one chain of equations
_FRACTION = rf"\\frac *\{{ *([∂dδ](?:[^{{}}]|\{{[^{{}}]*\}})*)\}} *\{{ *([∂dδ] *{NAME}) *\}}"


def as_calls(source: Source, names: Vocabulary, variables: Vocabulary) -> Source:
    """Only where u can be read and a is one of the `variables`. Anything else is a label."""
    sign = "[∂δ]" if names.find("d") else "[∂dδ]"
    by = rf" */ *{sign} *([^\W\d_][^\WΣ]*)"
    source = source.rewritten(_FRACTION, lambda found: [1, "/", 2, " "])
    source = source.rewritten(rf"\(({sign}{by})\)", lambda found: [1, " "])
    written = re.finditer(rf"(?<![^\W\dΣ]){sign}([^=∂]*?){by}", source.text)
    for found in reversed(list(islice(written, _MOST_DERIVATIVES))):
        start, end, operand = found.start(), found.end(), source[slice(*found.span(1))]
        if not operand.text.strip():
            operand = _first_product(source[end:])
            end += len(operand.text)
        variable = variables.find(found[2])
        is_formula = "diff(" in operand.text or notes.is_readable(operand.text, names)
        if variable and not variable.length and is_formula:
            opening, closing, places = " diff(", f"; {variable.name}) ", source.places
            text = source.text[:start] + opening + operand.text + closing + source.text[end:]
            head = places[:start] + (places[start],) * len(opening) + operand.places[:-1]
            source = Source(text, head + (places[end],) * len(closing) + places[end:])
    return source


def _first_product(source: Source) -> Source:
    """Up to the next term, or to the end of the bracket that it stands in."""
    depths = notes.depth_at(f"({source.text}")[1:]
    for place, character in enumerate(source.text):
        if not depths[place] or (depths[place] == 1 and character in "+-="):
            return source[:place]
    return source
