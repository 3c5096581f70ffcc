"""A sum in its two forms: b₁x₁ + … + bₖxₖ is read as a Σ, and a Σ over b1, b2, b3 term by term."""

import re

from examfit.graders.errors import Unreadable
from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.source import Source
from examfit.graders.maths.tree import (
    STEPS,
    Element,
    Index,
    Name,
    Node,
    Number,
    Sum,
    number,
    op,
    rebuilt,
    walk,
)
from examfit.i18n import _

_MOST_TERMS = 60
_DOTS = re.compile(r"\+ *(?:\.{2,}|…|⋯|\*{3}|\^\*) *\+? *")


def without_dots(source: Source, names: Vocabulary) -> Source:
    while dots := _DOTS.search(source.text):
        source = _summed(source, dots, names)
    return source


def _summed(source: Source, dots: re.Match[str], names: Vocabulary) -> Source:
    text, end = source.text, source.term_end(dots.end())
    start = source.term_start(dots.start())
    model, final = text[start : dots.start()], text[dots.end() : end]
    # Without vectors, the i of x_{1i} says nothing.
    filler = " *_{}," + "i" * (not names.lengths)
    places = [k for k, character in enumerate(model) if character not in filler]
    last = [character for character in final if character not in filler]
    counting = {k: c for k, c in zip(places, last, strict=False) if model[k] != c}
    steps = {(model[k], c) for k, c in counting.items()}
    if len(places) != len(last) or len(steps) != 1 or not re.match(r"\d\w", "".join(*steps)):
        message = _("Write the terms around the dots alike, as in {text}.")
        raise Unreadable(message, source.places[dots.start()], text="x_1 + … + x_n")
    [(first, high)] = steps

    def term(index: object) -> str:
        return "".join(
            c if k not in counting else "_" * model[k - 1 : k].isalpha() + str(index)
            for k, c in enumerate(model)
        )

    def bare(written: str) -> str:
        return "".join(c for c in written if c not in filler)

    low = int(first)
    while text[:start].endswith("+"):
        before = source.term_start(start - 1)
        if bare(text[before : start - 1]) != bare(term(low - 1)):
            break
        start, low = before, low - 1
    letter = next(i for i in (*names.index_letters(), "ι") if i not in "i" + model + high)
    return source.spliced(start, end, f"(∑_{{{letter}={low}}}^{{{high}}}({term(letter)}))")


def unrolled(node: Node, names: Vocabulary) -> Node:
    """A bound tree in which each element of a family is the scalar that it stands for."""
    if isinstance(node, Sum) and any(_is_member(part, names) for part in walk(node.body)):
        low, high = node.low, node.high
        if (
            isinstance(low, Number)
            and isinstance(high, Number)
            and low.value + 1 <= high.value <= _MOST_TERMS
            and not any(isinstance(part, Sum) for part in walk(node.body))
        ):
            places = range(int(low.value), int(high.value) + 1)
            terms = (unrolled(_at(node.body, node.letter, k), names) for k in places)
            total = op(STEPS[node.fold], *terms)
            return op("div", total, number(len(places))) if node.mean else total
    if isinstance(node, Element) and _is_member(node, names):
        place = node.index.value if isinstance(node.index, Number) else ""
        if symbol := names.declared.find(f"{node.vector}{place}"):
            return Name(symbol.name)
        members = ", ".join(names.symbols[node.vector].members)
        raise Unreadable(_("Say which of {names} you mean."), 0, names=members)
    return rebuilt(node, lambda child: unrolled(child, names))


def _is_member(node: Node, names: Vocabulary) -> bool:
    return isinstance(node, Element) and bool(names.symbols[node.vector].members)


def _at(node: Node, letter: str, place: int) -> Node:
    if node == Index(letter):
        return number(place)
    return rebuilt(node, lambda child: _at(child, letter, place))
