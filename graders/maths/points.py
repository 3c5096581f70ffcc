"""The seeded points at which formulas are compared."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import count, cycle, islice
from math import floor, log10
from random import Random
from typing import Any

from examfit.graders.maths import matrix
from examfit.graders.maths.domains import fitted, shares
from examfit.graders.maths.evaluate import Point, constant
from examfit.graders.maths.interval import OutOfReach, Undefined
from examfit.graders.maths.names import Symbol
from examfit.graders.maths.setting import Setting
from examfit.graders.maths.tree import Node, Op, children, is_constant

_SIMPLE_LENGTHS = (2, 2, 3, 2, 3, 4, 5, 1)
_LENGTHS = (3, 4, 2, 5, 1, 6, 3, 7, 2, 11)
# Powers of ten: of a whole point, and by how many its values may differ from each other.
_SCALES = ((3, 0), (-3, 0), (0, 3), (9, 0), (-9, 0), (0, 9), (30, 0), (-30, 0), (0, 2), (1, 1))
_STRIDES = (1, 2, 4, 1, 3, 5, 2)  # between the lengths of one point
# The highest power of ten, and the figures, of a point that is made easier to check by hand.
_ROUNDINGS = ((1, 1), (2, 1), (3, 1), (4, 1), (6, 1), (9, 1), (99, 1), (99, 2), (99, 3))
# In place of each length: the smallest side of a matrix, and how much more the next one has.
_MATRIX_LENGTHS = ((2, 2), (3, 1), (2, 0), (3, 0), (2, 1))
_TALL_TURNS = 40
_MOST_LANDMARKS = 8
_PRIME = 100_000_007  # as a denominator, it leaves no value a whole number


def _point(setting: Setting, length: int, turn: int, value: Callable[[Symbol], Any]) -> Point:
    lengths = _lengths(setting, length, turn)
    values: dict[str, Any] = {name: Fraction(size) for name, size in lengths.items()}
    for symbol in setting.variables:
        if symbol.name not in values:
            rows, columns = _size(symbol, lengths)
            drawn = [fitted(symbol, value(symbol)) for _k in range(rows * columns)]
            values[symbol.name] = _assembled(symbol, drawn, columns)
    return Point(values, setting.definitions, turn)


def _lengths(setting: Setting, length: int, turn: int) -> dict[str, int]:
    """Vectors of different declared lengths get different ones, in changing order."""
    names = [symbol.name for symbol in setting.variables if symbol.domain == "length"]
    if setting.vocabulary.has_matrices:
        # Small, as the work grows with the cube. Tall, like data, unless a key has no value then.
        rows = {symbol.length for symbol in setting.variables if symbol.columns}
        columns = {symbol.columns for symbol in setting.variables}
        names.sort(key=lambda name: (name in rows) - (name in columns), reverse=turn >= _TALL_TURNS)
        least, stride = _MATRIX_LENGTHS[length % len(_MATRIX_LENGTHS)]
        return {name: least + k + stride * bool(k) for k, name in enumerate(names)}
    length = max(length, 1 + any(symbol.domain == "share" for symbol in setting.variables))
    return {
        name: length + (k + turn) % len(names) * _STRIDES[turn % len(_STRIDES)]
        for k, name in enumerate(names)
    }


def _size(symbol: Symbol, lengths: Mapping[str, int]) -> tuple[int, int]:
    rows, columns = (
        lengths.get(n) or int(n) for n in (symbol.length or "1", symbol.columns or "1")
    )
    return rows, columns


def _assembled(symbol: Symbol, values: list[Fraction], columns: int) -> Any:
    if symbol.columns:
        return matrix.of([values[k : k + columns] for k in range(0, len(values), columns)])
    if symbol.domain == "share":
        return shares(values)
    return tuple(values) if symbol.length else values[0]


def _entries(value: Any) -> list[Fraction]:
    return list(value) if isinstance(value, tuple) else matrix.entries(value)


@lru_cache(maxsize=4096)
def simple(setting: Setting, turn: int) -> Point:
    """Small whole numbers for checking by hand; later ones are negative or halves too."""
    random = Random(turn)
    pool: list[int] = []

    def value(_symbol: Symbol) -> Fraction:
        if not pool:  # without repeats, which would make different formulas agree
            pool.extend(random.sample(range(1, 6 + turn // 4), 5))
        size = Fraction(pool.pop(), 10 if turn % 4 == 3 and turn > 4 else 1)
        return -size if turn > 1 and random.random() < 0.4 else size

    return _point(setting, _SIMPLE_LENGTHS[turn % len(_SIMPLE_LENGTHS)], turn, value)


@lru_cache(maxsize=4096)
def halves(setting: Setting, turn: int) -> Point:
    """Values at which a power of a negative number can be real, as (-3)^(2·½) is."""
    random = Random(5000 + turn)
    values = (Fraction(-3), Fraction(2), Fraction(1, 2))
    return _point(setting, 2, turn, lambda _symbol: random.choice(values))


def _signs(setting: Setting, turn: int, random: Random) -> Callable[[Symbol], int]:
    """Scalars go through their combinations of signs in turn. Elements mostly take any."""
    scalars = (symbol for symbol in setting.variables if not symbol.length)
    signed = [s.name for s in scalars if s.domain in ("real", "integer", "binary")]

    def sign(symbol: Symbol) -> int:
        if turn % 10 in (3, 6) and (symbol.length or len(signed) > 3):
            return 1 if turn % 10 == 3 else -1
        if symbol.name in signed[:5]:
            return -1 if turn >> signed.index(symbol.name) & 1 else 1
        return random.choice((1, -1))

    return sign


@lru_cache(maxsize=4096)
def moderate(setting: Setting, turn: int) -> Point:
    """Values up to 10, or up to 1, that stand in no special relation to each other."""
    random = Random(1000 + turn)
    sign, unit = _signs(setting, turn, random), 10_000 if turn % 3 == 0 else 1000

    def value(symbol: Symbol) -> Fraction:
        is_whole = symbol.domain in ("integer", "count")
        size = Fraction(random.randrange(101, 9999), 700 if is_whole else unit)
        return sign(symbol) * size

    return _point(setting, _LENGTHS[turn % len(_LENGTHS)], turn, value)


@lru_cache(maxsize=4096)
def extreme(setting: Setting, turn: int) -> Point:
    """Very large and very small values, alone and mixed."""
    random = Random(2000 + turn)
    # Each round goes through the same scales with other signs.
    sign = _signs(setting, turn + turn // len(_SCALES), random)
    centre, spread = _SCALES[turn // 2 % len(_SCALES)]

    def value(symbol: Symbol) -> Fraction:
        power = centre + random.randint(-spread, spread)
        return sign(symbol) * Fraction(random.randrange(101, 999), 100) * Fraction(10) ** power

    return _point(setting, 2 + turn % 3 // 2, turn, value)


def landmarks(setting: Setting, tree: Node) -> Iterator[Point]:
    """Points at and beyond the numbers in a formula: |x - 5000| changes course only there."""
    random = Random(3000)
    sizes = [size for size in dict.fromkeys(_constants(tree)) if size not in (0, 1, 2, 0.5)]
    turns = count()
    for size in sizes[:_MOST_LANDMARKS]:
        length = int(size) + 2 if 10 < size < 60 else 2
        for centre in (size, 1 / size):
            for sign in (1, -1):
                for low, high in ((99_900, 99_999), (100_001, 100_100), (200_000, 9_000_000)):

                    def value(
                        _symbol: Symbol,
                        at: Fraction = sign * centre,
                        low: int = low,
                        high: int = high,
                    ) -> Fraction:
                        return at * Fraction(random.randrange(low, high), 100_000)

                    yield _point(setting, length, next(turns), value)
                    length = 2


def _constants(node: Node) -> Iterator[Fraction]:
    if is_constant(node):
        try:
            yield abs(constant(node))
        except (Undefined, OutOfReach):
            return
    else:
        is_power = isinstance(node, Op) and node.op == "pow"
        for child in children(node)[: 1 if is_power else None]:
            yield from _constants(child)


def round_towards(setting: Setting, point: Point) -> Iterator[Point]:
    """Points like this one in round numbers: first of modest size, then ever closer to it."""

    def rounded(symbol: Symbol, value: Fraction, reach: int, figures: int) -> Fraction:
        if not value or symbol.domain == "length":
            return value
        power = floor(log10(abs(value.numerator)) - log10(value.denominator))
        digits = round(value / Fraction(10) ** power, figures - 1)
        return fitted(symbol, digits * Fraction(10) ** max(min(power, reach), -reach))

    for reach, figures in _ROUNDINGS:
        values: dict[str, Any] = {}
        for symbol in setting.variables:
            near = [rounded(symbol, v, reach, figures) for v in _entries(point.values[symbol.name])]
            values[symbol.name] = _assembled(symbol, near, point.length(symbol.columns or "1"))
        yield point.changed(values)


def nudged(setting: Setting, point: Point) -> Point:
    """A point of the same kind that no isolated gap shares: a little off, with longer vectors."""
    random = Random(4000)

    def moved(symbol: Symbol, value: Fraction, place: int) -> Fraction:
        if symbol.domain in ("integer", "count"):
            return 3 * value + (10 + place) * (-1 if value < 0 else 1)
        if symbol.domain == "binary":
            return Fraction(place % 2) if symbol.length else value
        step = Fraction(random.randrange(1, 9999), _PRIME)
        return value * (1 - step if symbol.domain == "probability" else 1 + step)

    lengths = {s.name: point.length(s.name) for s in setting.variables if s.domain == "length"}
    if setting.vocabulary.has_matrices:
        lengths = {n: lengths[n] + k for k, n in enumerate(sorted(lengths, key=point.length), 1)}
    else:
        lengths = {name: 3 * length for name, length in lengths.items()}
    values: dict[str, Any] = {name: Fraction(length) for name, length in lengths.items()}
    for start, symbol in enumerate(setting.variables):
        if symbol.name not in values:
            rows, columns = _size(symbol, lengths)
            old = islice(cycle(_entries(point.values[symbol.name])), rows * columns)
            new = [moved(symbol, value, place) for place, value in enumerate(old, start)]
            values[symbol.name] = _assembled(symbol, new, columns)
    return point.changed(values)
