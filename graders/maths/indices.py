"""Which index each sum runs over, and how far, where the text does not say."""

from msgspec.structs import replace

from examfit.graders.errors import Unreadable
from examfit.graders.maths import dimensions
from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.tree import (
    ONE,
    ZERO,
    Element,
    Expression,
    Index,
    Name,
    Node,
    Op,
    Sum,
    children,
    length_node,
    names,
    op,
    rebuilt,
    walk,
)
from examfit.i18n import _

_BARE = ""  # stands for the index of a vector that is written without one
Uses = dict[str, set[str]]  # for each index letter, the lengths of the vectors that it indexes


def bind(tree: Node, vocabulary: Vocabulary) -> Expression:
    if not vocabulary.has_vectors and not any(isinstance(part, Sum) for part in walk(tree)):
        return Expression(tree)
    tree = _Binder(vocabulary).bound(dimensions.checked(tree, vocabulary), frozenset(), 0)
    tree = _counts_named(tree, vocabulary, frozenset())
    uses = _uses(tree, vocabulary)
    if _BARE in uses:
        letters = sorted(set(uses) - {_BARE})
        default = vocabulary.index_letter(min(uses[_BARE]))
        tree = _indexed(tree, letters[0] if letters else default)
    return expression(tree, vocabulary)


def expression(tree: Node, vocabulary: Vocabulary) -> Expression:
    """A tree that is already bound, with its free indices."""
    uses = _uses(tree, vocabulary)
    return Expression(tree, tuple((i, _length(i, uses[i], 0)) for i in sorted(uses)))


def uses_index(tree: Node, letter: str, vocabulary: Vocabulary) -> bool:
    return letter in _uses(tree, vocabulary)


def _uses(node: Node, vocabulary: Vocabulary, into_sums: bool = True) -> Uses:
    if isinstance(node, Index):
        return {node.letter: set()}
    uses: Uses = {}
    if isinstance(node, Sum) and not into_sums:
        return uses
    for child in children(node):
        for letter, lengths in _uses(child, vocabulary, into_sums).items():
            if not (isinstance(node, Sum) and child is node.body and letter == node.letter):
                uses.setdefault(letter, set()).update(lengths)
    if isinstance(node, Element):
        length = {vocabulary.symbols[node.vector].length or ""}
        return dict.fromkeys([_BARE] if node.index is None else uses, length)
    if isinstance(node, Op) and node.op == "entry" and isinstance(index := node.args[1], Index):
        uses[index.letter] |= set(dimensions.size_of(node.args[0], vocabulary)) - {"1"}
    return uses


def _length(letter: str, lengths: set[str], position: int) -> str:
    if len(lengths) > 1:
        message = _("The index {text} cannot run over vectors of different lengths.")
        raise Unreadable(message, position, text=letter)
    if not lengths:
        raise Unreadable(_("Say how far the sum runs, as in {text}."), position, text="sum_{i=1}^n")
    return next(iter(lengths))


def _indexed(node: Node, letter: str) -> Node:
    if isinstance(node, Element) and node.index is None:
        return Element(node.vector, Index(letter))
    return rebuilt(node, lambda child: _indexed(child, letter))


def _counts_named(node: Node, vocabulary: Vocabulary, bound: frozenset[str]) -> Node:
    """Where no sum runs over n, y_n is the last element."""
    if isinstance(node, Index) and node.letter not in bound and vocabulary.is_count(node.letter):
        return Name(node.letter)
    inner = bound | {node.letter} if isinstance(node, Sum) else bound
    return rebuilt(node, lambda child: _counts_named(child, vocabulary, inner))


class _Binder:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    def bound(self, node: Node, outer: frozenset[str], undecided: int) -> Node:
        """`outer` are the letters of the sums around; `undecided` more sums have none yet."""
        if not isinstance(node, Sum):
            return rebuilt(node, lambda child: self.bound(child, outer, undecided))
        own = {node.letter} if node.letter else set(_uses(node.body, self.vocabulary, False))
        body = self.bound(node.body, outer | own, undecided + (not own))
        letter = node.letter or self._letter(node, body, outer, undecided)
        body = _indexed(body, letter)
        low, high = (limit and self.bound(limit, outer, 0) for limit in (node.low, node.high))
        if high is None:
            lengths = _uses(body, self.vocabulary).get(letter) or self._implied_lengths(body)
            high = length_node(_length(letter, lengths, node.position))
        whole = node.low is None and node.high is None
        if low == ZERO and (length := self._counted_from_zero(body, letter, high)):
            low, high = ONE, length
        result = Sum(body, letter, low or ONE, high, node.mean, whole, fold=node.fold)
        return self._narrowed(result) if node.bare else result

    def _counted_from_zero(self, body: Node, letter: str, high: Node) -> Node | None:
        """The n of a sum over x_i from 0 to n - 1, which is how programmers write all of x."""
        index, parts = Index(letter), list(walk(body))
        vectors = [p.vector for p in parts if isinstance(p, Element) and p.index == index]
        lengths = {self.vocabulary.symbols[vector].length or "" for vector in vectors}
        if len(lengths) != 1 or len(vectors) != parts.count(index):
            return None
        length = length_node(lengths.pop())
        return length if high == op("add", length, op("neg", ONE)) else None

    def _letter(self, node: Sum, body: Node, outer: frozenset[str], undecided: int) -> str:
        uses = _uses(body, self.vocabulary)
        letters = [letter for letter in uses if letter != _BARE]
        if _BARE in uses and set(letters) <= outer:
            letters = []
        if len(letters) > 1:
            letters = [i for i in letters if not self.vocabulary.is_count(i)]
            letters = [i for i in letters if i not in outer] or letters
            if not letters or len(letters) > 1 + undecided:
                message = _("Say which index the sum runs over, as in {text}.")
                raise Unreadable(message, node.position, text="sum_i")
        if letters:
            return max(letters)
        usual = [self.vocabulary.index_letter(length) for length in sorted(uses.get(_BARE, ()))]
        spare = [*usual, *self.vocabulary.index_letters(), "ι"]
        return next(
            letter
            for letter in spare
            if (letter not in uses and letter not in outer) or letter == "ι"
        )

    def _implied_lengths(self, body: Node) -> set[str]:
        """A sum of something without an index runs over the only length that is in sight."""
        symbols = self.vocabulary.symbols
        near = {symbols[symbols[name].mean_of or name].length or "" for name in names(body)} - {""}
        lengths = near or set(self.vocabulary.lengths)
        return lengths if len(lengths) == 1 else set()

    def _narrowed(self, node: Sum) -> Node:
        """In Σxy/Σx², the second sum can stand outside the first: same value, read as meant."""
        body = node.body
        if isinstance(body, Op) and body.op in ("mul", "div"):
            *front, last = body.args
            folds = {part.fold for part in walk(last) if isinstance(part, Sum)}
            has_sum = bool(folds) if node.fold == "sum" else node.fold in folds
            if has_sum and not uses_index(last, node.letter, self.vocabulary):
                rest = front[0] if len(front) == 1 else Op("mul", tuple(front))
                return Op(body.op, (self._narrowed(replace(node, body=rest)), last))
        return node
