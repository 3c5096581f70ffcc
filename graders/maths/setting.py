"""What an author declared for one question: its symbols and its definitions."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import count, takewhile

from examfit.graders.errors import KeyFault, TooHard, Unreadable
from examfit.graders.maths import dimensions, domains, indices, lines
from examfit.graders.maths.derivative import differentiated
from examfit.graders.maths.lines import Sides
from examfit.graders.maths.names import Symbol, Vocabulary, anatomy
from examfit.graders.maths.source import ACCENTS, normalised
from examfit.graders.maths.tree import (
    ONE,
    Element,
    Expression,
    Index,
    Node,
    Sum,
    length_node,
    names,
)
from examfit.i18n import _

_NAME = re.compile(r"[^\W\d_][^\W_]*(?:_[^\W_]+)*")
_MAX_SYMBOLS = 60
Pairs = tuple[tuple[str, str], ...]


def setting_of(
    symbols: Mapping[str, str],
    where: Mapping[str, str],
    customary: Mapping[str, str] = {},
    aliases: Mapping[str, str] = {},
) -> "Setting":
    return _setting(*(tuple(each.items()) for each in (symbols, where, customary, aliases)))


@lru_cache(maxsize=256)
def _setting(symbols: Pairs, where: Pairs, customary: Pairs, aliases: Pairs) -> "Setting":
    return Setting(symbols, where, customary, aliases)


class Setting:
    """Compared by identity, so that what is worked out for it can be cached cheaply."""

    def __init__(self, symbols: Pairs, where: Pairs, customary: Pairs, aliases: Pairs) -> None:
        if len(symbols) + len(where) > _MAX_SYMBOLS:
            message = _("A question may have at most {limit} symbols.")
            raise KeyFault(message.format(limit=_MAX_SYMBOLS), "symbols")
        self.definitions: dict[str, Expression] = {}
        self.stated: list[str] = []  # the names under `where`
        self.clashes: list[str] = []  # declared names that a vector's mean has taken over
        self._symbols: dict[str, Symbol] = {}
        defined = {_name(name, f"where.{name}") for name, _text in where}
        defined |= {name[:-2] for name in defined if re.search(r"_[ijk]$", name)}
        declared = [_declared(name, domain) for name, domain in symbols]
        for symbol in declared:
            if symbol.name not in defined:
                self._symbols[symbol.name] = symbol
        for symbol in declared:
            for length in (symbol.length, symbol.columns):
                self._add_length(symbol, length)
            if symbol.length and symbol.name not in defined:
                self._add_mean(symbol, defined)
        self.variables = [s for s in self._symbols.values() if s.mean_of is None]
        self.vocabulary = Vocabulary(dict(self._symbols))
        for name, text in where:
            self._define(name, text, defined)
        self._add_customs(customary, aliases)

    def written(self, text: str, field: str, labelled: bool = True) -> Sides:
        """An author's line as it stands."""
        try:
            return _author_line(self.vocabulary.declared, text, labelled)
        except Unreadable as problem:
            message = _("The formula “{formula}” cannot be read. {problem}")
            raise KeyFault(message.format(formula=text[:80], problem=problem), field) from None

    def worked(self, text: str, field: str, labelled: bool = True) -> Sides:
        """An author's line with each diff(…) worked out."""
        sides = self.written(text, field, labelled)
        if "diff" not in text.lower():
            return sides
        trees = (differentiated(side.tree, self.definitions, self.vocabulary) for side in sides)
        try:
            return tuple(self.expression(tree) for tree in trees)
        except TooHard:
            raise KeyFault(_("This derivative cannot be worked out."), field) from None

    def expression(self, tree: Node) -> Expression:
        return indices.expression(tree, self.vocabulary)

    def reach(self, tree: Node) -> set[str]:
        """The names in a tree, and in the definitions of those names."""
        found, pending = set[str](), names(tree)
        while pending:
            found.add(name := pending.pop())
            if name in self.definitions:
                pending |= names(self.definitions[name].tree) - found
        return found

    def _add_length(self, vector: Symbol, length: str | None) -> None:
        if length is None or length.isdigit():
            return
        if self._symbols.get(length, Symbol("")).length:
            message = _("{name} cannot be both a vector and a length.").format(name=length)
            raise KeyFault(message, f"symbols.{vector.name}")
        self._symbols[length] = Symbol(length, "length")

    def _add_mean(self, vector: Symbol, defined: set[str]) -> None:
        name = vector.name + "bar"
        if name in defined or vector.length is None or vector.columns:
            return
        self.clashes += [name] * (name in self._symbols)
        self._symbols[name] = Symbol(name, mean_of=vector.name)
        element, high = Element(vector.name, Index("i")), length_node(vector.length)
        self.definitions[name] = Expression(Sum(element, "i", ONE, high, mean=True, whole=True))

    def _define(self, written: str, text: str, defined: set[str]) -> None:
        field = f"where.{written}"
        name, body = _name(written, field), self.worked(text, field)[-1]
        if len(body.free) > 1:
            raise KeyFault(_("A definition may have one index at most."), field)
        length = body.free[0][1] if body.free else None
        if length:
            name = re.sub(r"_[a-z]$", "", name) if name[-1] in "ijk" + body.free[0][0] else name
        if name in self._symbols:
            raise KeyFault(_("{name} already has a meaning.").format(name=name), field)
        rows, columns = size = dimensions.size_of(body.tree, self.vocabulary)
        if size != dimensions.NUMBER and (length or not rows):
            raise KeyFault(_("A defined vector or matrix has no index, and a known size."), field)
        length = length if size == dimensions.NUMBER else rows
        width = None if columns == "1" else columns
        self._symbols[name] = Symbol(name, length=length, defined=True, columns=width)
        self.definitions[name] = body
        self.stated.append(name)
        self._add_mean(self._symbols[name], defined)
        self.vocabulary = Vocabulary(dict(self._symbols))

    def _add_customs(self, customary: Pairs, aliases: Pairs) -> None:
        """What students may use besides. It gives way to whatever the author declared."""
        declared = self.vocabulary
        symbols = dict(self._symbols) | _families(declared)
        wanted = {written.removesuffix("_i"): text for written, text in customary}
        wanted = {
            n: t for n, t in wanted.items() if n not in declared.spellings and n not in symbols
        }
        # One vocabulary for all of them, since spelling each out anew is most of the cost.
        known = _vocabulary((*symbols.values(), *map(Symbol, wanted)))
        for name, text in wanted.items():
            if (body := _customary(known, text)) and names(body.tree) <= symbols.keys():
                self.definitions[name] = body
                symbols[name] = Symbol(name, length=body.free[0][1] if body.free else None)
        # Beside R and P, RP is their product.
        product = re.compile(f"(?:{'|'.join(declared.symbols)})+")
        meanings = {name: name for name in symbols}
        meanings |= {spelling: found[0].name for spelling, found in declared.spellings.items()}
        kept = {a: meanings[n] for a, n in aliases if n in meanings and not product.fullmatch(a)}
        if kept or len(symbols) > len(declared.symbols):
            self.vocabulary = Vocabulary(symbols, declared, kept)


def _families(declared: Vocabulary) -> dict[str, Symbol]:
    families = {}
    for base in dict.fromkeys(anatomy(name).base for name in declared.symbols):
        found = takewhile(bool, (declared.spellings.get(f"{base}{k}") for k in count(1)))
        members = tuple(each[0].name for each in found if each and not each[0].length)
        if len(members) > 1 and base not in declared.spellings:
            families[base] = Symbol(base, length=str(len(members)), members=members)
    return families


@lru_cache(maxsize=128)
def _vocabulary(symbols: tuple[Symbol, ...]) -> Vocabulary:
    return Vocabulary({symbol.name: symbol for symbol in symbols})


def _customary(known: Vocabulary, text: str) -> Expression | None:
    """None if the question uses one of its names for something else."""
    try:
        return _author_line(known, text, True)[-1]
    except Unreadable:
        return None


@lru_cache(maxsize=1024)
def _author_line(vocabulary: Vocabulary, text: str, labelled: bool) -> Sides:
    return lines.readings(text, vocabulary, labelled=labelled, author=True)[0]


def _name(written: str, field: str) -> str:
    name = re.sub(r"[{}]", "", normalised(written[:100]).text.strip())
    for word, mark in ACCENTS.items():
        name = name.replace(mark, word)
    if not _NAME.fullmatch(name) or len(name) > 40 or not anatomy(name).base:
        message = _("“{name}” is not a name. Use letters, digits and _, starting with a letter.")
        raise KeyFault(message.format(name=written[:40]), field)
    return name


def _declared(written: str, domain: str) -> Symbol:
    field = f"symbols.{written}"
    if not (symbol := domains.declared(_name(written, field), domain)):
        message = _("A symbol is one of these: {domains}.")
        raise KeyFault(message.format(domains=", ".join(domains.EXAMPLES)), field)
    return symbol
