"""The names of one question, and all the ways to spell them."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache

from msgspec import Struct

from examfit.graders.maths.source import ACCENTS, GREEK

_GREEK_NAMES = {letter: name for name, letter in GREEK.items()}
_ACCENT = "|".join(ACCENTS)
# Words that stand for an accent or a mark after a name: y_pred, y-dach, x quer.
_ACCENT_WORDS = {
    "hat": "hat dach hut pred predicted geschätzt prognose",
    "bar": "bar quer strich mean avg mittel mw",
    "": "true obs observed actual test ist",  # beside a prediction
}
_MEANS = ("mean_{}", "Ø{}", "Ø {}", "ø{}", "⌀{}", "E[{}]")
_JOINTS = ("{}", "_{}", "-{}", " {}", "_{{{}}}", "({})")
_SQUARES = ("R2", "r2", "s2", "sigma2", "chi2")


class Symbol(Struct, frozen=True):
    name: str
    domain: str = "real"  # of each element: see domains.py; or length
    length: str | None = None  # of a vector: a name, or digits
    mean_of: str | None = None
    defined: bool = False  # under `where`
    members: tuple[str, ...] = ()  # of a family: the scalars b1, b2 and b3, taken as a vector b
    columns: str | None = None  # of a matrix, whose `length` counts its rows


class Anatomy(Struct, frozen=True):
    """How a name is written in mathematics: `betahat1` is β with a hat and the subscript 1."""

    base: str
    accents: tuple[str, ...]
    subscript: str


@lru_cache(maxsize=2048)
def anatomy(name: str) -> Anatomy:
    accents: list[str] = []
    while found := re.fullmatch(rf"(.+?)_?({_ACCENT})((?:_|\d).*)?", name):
        accents.insert(0, found[2])
        name = found[1] + (found[3] or "")
    base, _mark, subscript = name.partition("_")
    if not subscript and (
        found := re.fullmatch(r"(\D+)(\d+)", name) or re.fullmatch(r"([Ss])([xyz]{1,2})", name)
    ):
        base, subscript = found.groups()
    return Anatomy(_GREEK_NAMES.get(base, base), tuple(accents), subscript)


class Vocabulary:
    """`declared` is the part of it that the author wrote, if there is more."""

    def __init__(
        self,
        symbols: Mapping[str, Symbol],
        declared: "Vocabulary | None" = None,
        aliases: Mapping[str, str] = {},
    ) -> None:
        self.symbols = symbols
        self.declared: Vocabulary = declared or self
        self.aliases = aliases
        own = self.declared.symbols.values()
        self.lengths = list(dict.fromkeys(n for s in own for n in (s.length, s.columns) if n))
        self.has_matrices = any(symbol.columns for symbol in own)
        self.has_counts = any(symbol.domain in ("integer", "count") for symbol in own)
        self.has_vectors = any(symbol.length for symbol in symbols.values())

    @cached_property
    def spellings(self) -> dict[str, list[Symbol]]:
        """Each spelling, with its symbols. A name as declared always means itself."""
        table: dict[str, list[Symbol]] = {}
        for symbol in self.symbols.values():
            for spelling in dict.fromkeys(self._spell(symbol.name)):
                table.setdefault(spelling, []).append(symbol)
        for alias, name in self.aliases.items():
            for spelling in self._spell(alias):
                table.setdefault(spelling, [self.symbols[name]])
        return table | {name: [symbol] for name, symbol in self.symbols.items()}

    @cached_property
    def _folded(self) -> dict[str, Symbol | None]:
        table: dict[str, Symbol | None] = {}
        lowered = {name.lower() for name in self.symbols}
        for spelling, (symbol, *_others) in self.spellings.items():
            base, power, _exponent = spelling.lower().partition("^")
            if power and base in lowered:  # beside R2, r^2 is still the square of r
                continue
            if table.setdefault(spelling.lower(), symbol) != symbol:
                table[spelling.lower()] = None
        return table

    @cached_property
    def sizes(self) -> set[int]:
        return set(map(len, self.spellings))

    def find(self, spelling: str) -> Symbol | None:
        """Letter case is forgiven unless two symbols differ by it."""
        exact = self.spellings.get(spelling)
        return exact[0] if exact else self._folded.get(spelling.lower())

    def ending(self, text: str) -> Symbol | None:
        """The symbol with the longest spelling that the text ends in."""
        sizes = sorted((size for size in self.sizes if size <= len(text)), reverse=True)
        return next(filter(None, (self.find(text[-size:]) for size in sizes)), None)

    def is_square(self, name: str) -> bool:
        """Whether the 2 in a name such as R2 is written as an exponent."""
        return name in _SQUARES and not any(name[:-1] + end in self.symbols for end in ("", "1"))

    def is_length(self, name: str) -> bool:
        return name in self.symbols and self.symbols[name].domain == "length"

    def is_count(self, name: str) -> bool:
        return name in self.symbols and self.symbols[name].domain in ("length", "integer")

    def index_letters(self) -> list[str]:
        """Letters that can be an index without hiding a name, the usual ones first."""
        taken = self.declared.symbols
        return [letter for letter in "ijklmtuvwqrhgfdcoszyxba" if letter not in taken]

    def index_letter(self, length: str) -> str:
        letters = self.index_letters() or ["i"]
        return letters[[*self.lengths, length].index(length) % len(letters)]

    def _spell(self, name: str) -> Iterator[str]:
        parts = anatomy(name)
        words = "".join(parts.accents)
        is_word = name not in self.declared.symbols and not name[:2].isupper()
        marks = "".join(ACCENTS[accent] for accent in parts.accents)
        accents = [words, f"_{words}", f"_{{{words}}}", marks] if words else [""]
        if name in self.symbols and (words or name + "hat" in self.symbols):
            said = _ACCENT_WORDS.get(words, "").split()
            accents += (joint.format(word) for word in said for joint in _JOINTS)
        subscripts = [""]
        if parts.subscript:
            written = (parts.subscript, GREEK.get(parts.subscript, parts.subscript))
            subscripts = [form.format(s) for s in written for form in ("{}", "_{}", "_{{{}}}")]
            if parts.base == "Delta":  # \Delta x cannot do without its space
                subscripts += [f" {s}" for s in written]
            if len(parts.subscript) == 2 and parts.subscript.isalpha():
                subscripts.append("_{{{},{}}}".format(*parts.subscript))
        for base in (parts.base, GREEK.get(parts.base, parts.base)):
            for accent in accents:
                for subscript in subscripts:
                    yield base + accent + subscript
                    yield base + subscript + accent
            if self.is_square(name):
                yield from (f"{base}^2", f"{base}^{{2}}")
            if words == "bar" and not parts.subscript:
                yield from (form.format(base) for form in _MEANS)
        if (
            name.isalpha() and not words and name not in GREEK and not is_word
        ):  # SSres is also SS_res
            for cut in range(1, len(name)):
                head, tail = name[:cut], name[cut:]
                if not (head in self.symbols and self.symbols[head].length):
                    for base in (head, GREEK.get(head, head)):
                        yield from (base + tail, f"{base}_{tail}", f"{base}_{{{tail}}}")


NO_NAMES = Vocabulary({})
