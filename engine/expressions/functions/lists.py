"""Lists

Positions start at 0.
"""

import math
from collections import Counter

from examfit.engine.expressions.functions.registry import (
    as_number,
    as_vector,
    function,
    same_length,
)
from examfit.engine.expressions.operators import as_list, equal, itemwise, snapped, truth
from examfit.engine.expressions.values import (
    Matrix,
    Value,
    Vector,
    check_length,
    denoised,
    round_half_up,
)


def total(numbers: Vector) -> float:
    if all(isinstance(number, int) for number in numbers):
        return sum(numbers)
    return snapped(math.fsum(numbers), max(map(abs, numbers)))


@function()
def len_(items: list[Value]) -> int:
    """How many items there are.

    >>> len([4, 7, 1])
    3
    """
    return len(items)


@function()
def sum_(items: list[Value]) -> float:
    """The sum. True counts as 1, so a sum of comparisons is a count.

    >>> sum([4, 7, 1] > 2)
    2
    """
    return total([as_number(item) for item in items])


@function()
def product(x: Vector) -> float:
    """The product.

    >>> product([2, 3, 4])
    24
    """
    return math.prod(x, start=1.0)


@function(per_item=2)
def cumsum(x: Vector) -> Vector:
    """The running totals.

    >>> cumsum([1, 2, 3])
    (1, 3, 6)
    """
    totals: Vector = []
    for number in x:
        totals.append(total([*totals[-1:], number]))
    return totals


@function()
def min_(*x: Value) -> float:
    """The least of a list, or of several numbers.

    >>> min(3, 8)
    3
    """
    return min(as_vector(x[0] if len(x) == 1 else list(x)))


@function()
def max_(*x: Value) -> float:
    """The greatest of a list, or of several numbers.

    >>> max([3, 8, 5])
    8
    """
    return max(as_vector(x[0] if len(x) == 1 else list(x)))


@function()
def argmin(x: Vector) -> int:
    """The position of the least number.

    >>> argmin([3, 8, 5])
    0
    """
    return x.index(min(x))


@function()
def argmax(x: Vector) -> int:
    """The position of the greatest number.

    >>> argmax([3, 8, 5])
    1
    """
    return x.index(max(x))


@function()
def range_(low: float, high: float, step: float = 1) -> Vector:
    """The numbers from `low` to `high`, both included, as in `integers`.

    >>> range(1, 4)
    (1, 2, 3, 4)
    """
    count = math.floor(denoised((high - low) / step)) + 1
    check_length(count)
    numbers = [low + i * step for i in range(count)]
    return [x if isinstance(x, int) else round_half_up(x, 12) for x in numbers]


@function()
def repeat(item: Value, times: int) -> list[Value]:
    """A list that holds `item` several times.

    >>> repeat(0, 3)
    (0, 0, 0)
    """
    check_length(times)
    return [item] * times


@function()
def concat(*lists: Value) -> list[Value]:
    """Lists and single values, one after the other.

    >>> concat([1, 2], 9, [3])
    (1, 2, 9, 3)
    """
    return [item for each in lists for item in (each if isinstance(each, list) else [each])]


@function()
def zip_(*lists: list[Value]) -> list[Value]:
    """The first items of the lists together, then the second ones, and so on.

    >>> [a * b for a, b in zip([1, 2], [10, 20])]
    (10, 40)
    """
    same_length(*lists)
    return [list(row) for row in zip(*lists, strict=True)]


@function()
def transpose(rows: list[Value]) -> list[Value]:
    """Rows as columns.

    >>> transpose([[1, 2], [3, 4]])
    ((1, 3), (2, 4))
    """
    if isinstance(rows, Matrix):
        return Matrix(zip_(*(row if isinstance(row, list) else [row] for row in rows)))
    return zip_(*map(as_list, rows))


@function()
def sort(items: list[Value], by: Vector | None = None, descending: bool = False) -> list[Value]:
    """Numbers in rising order, or any items in the order of the numbers in `by`.

    >>> sort(['a', 'b', 'c'], by=[2, 9, 4], descending=true)
    b, c, a
    """
    keys = by or [as_number(item) for item in items]
    same_length(items, keys)
    return [items[i] for i in sorted(range(len(keys)), key=keys.__getitem__, reverse=descending)]


@function()
def reverse(items: list[Value]) -> list[Value]:
    """The items from last to first.

    >>> reverse([1, 2, 3])
    (3, 2, 1)
    """
    return items[::-1]


@function()
def unique(items: list[Value]) -> list[Value]:
    """The numbers or texts without repeats.

    >>> unique([3, 1, 3])
    (3, 1)
    """
    return list(dict(zip(denoised(items), items, strict=True)).values())


@function()
def distinct(items: list[Value]) -> bool:
    """Whether no number or text stands twice.

    >>> distinct([3, 1, 3])
    no
    """
    return len(unique(items)) == len(items)


@function()
def count(items: list[Value], item: Value) -> int:
    """How often `item` stands in the list.

    >>> count(['spam', 'ham', 'spam'], 'spam')
    2
    """
    return sum(equal(each, item) for each in items)


@function()
def position(items: list[Value], item: Value) -> int:
    """Where `item` first stands.

    >>> position([5, 7, 9], 7)
    1
    """
    return [equal(each, item) for each in items].index(True)


@function()
def mode(items: list[Value]) -> Value:
    """The most frequent item. It is undefined where two are equally frequent.

    >>> mode([2, 5, 5, 7])
    5
    """
    first, *second = Counter(items).most_common(2)
    if second and second[0][1] == first[1]:
        raise ValueError
    return first[0]


@function()
def replace(items: list[Value], position: int, item: Value) -> list[Value]:
    """The list with another item at `position`.

    >>> replace([1, 2, 3], 2, 30)
    (1, 2, 30)
    """
    changed = list(items)
    changed[position] = item
    return changed


@function()
def where(condition: Value, then: Value, otherwise: Value) -> Value:
    """`then` where the condition holds and `otherwise` elsewhere, item by item.

    >>> where([0.2, 0.7] >= 0.5, 1, 0)
    (0, 1)
    """
    return itemwise(lambda test, yes, no: yes if truth(test) else no, condition, then, otherwise)


@function()
def all_(conditions: list[Value]) -> bool:
    """Whether every condition holds.

    >>> all([3, 5] > 4)
    no
    """
    return all(map(truth, conditions))


@function()
def any_(conditions: list[Value]) -> bool:
    """Whether at least one condition holds.

    >>> any([3, 5] > 4)
    yes
    """
    return any(map(truth, conditions))
