"""Whether two computed values agree, and if not, how they differ."""

import math
from collections.abc import Iterator
from typing import Any

from examfit.graders.errors import quotable
from examfit.i18n import _

TOLERANCE = 1e-6  # relative
_NOISE = 1e-12  # of the largest number in the data: what rounding leaves of a zero


def shape(value: Any) -> tuple[int, ...]:
    """As numpy has it, down to where the lists differ in length."""
    if not isinstance(value, list):
        return ()
    inner = {shape(item) for item in value}
    return (len(value), *(inner.pop() if len(inner) == 1 else ()))


def noise_of(data: Any) -> float:
    """The size below which a result computed from this data stands for zero."""
    sizes = (abs(item) for item in _items(data) if _is_number(item) and math.isfinite(item))
    return _NOISE * max(1.0, max(sizes, default=0.0))


def agree(found: Any, wanted: Any, noise: float) -> bool:
    """A column is as good as a flat list, and a list of one as good as its item."""
    found, wanted = _squeezed(found), _squeezed(wanted)
    if isinstance(found, list) and isinstance(wanted, list):
        pairs = zip(found, wanted, strict=False)
        return len(found) == len(wanted) and all(agree(*pair, noise) for pair in pairs)
    if isinstance(found, dict) and isinstance(wanted, dict):
        return found.keys() == wanted.keys() and all(
            agree(found[name], wanted[name], noise) for name in wanted
        )
    if not (_is_number(found) and _is_number(wanted)):
        return bool(found == wanted)
    if isinstance(found, int) and isinstance(wanted, int):
        return found == wanted  # a count of millions is not right when it is off by one
    return (
        math.isclose(found, wanted, rel_tol=TOLERANCE)
        or (math.isnan(found) and math.isnan(wanted))
        or (abs(found) <= noise and abs(wanted) <= noise)
    )


def difference(name: str, found: Any, wanted: Any, noise: float) -> str:
    """What is wrong with a value that does not agree, as Markdown."""
    ours, theirs = list(_items(found)), list(_items(wanted))
    fields = {"name": name, "found": shown(found), "wanted": shown(wanted)}
    if class_of(found):
        message = _("`{name}` is an object of the class `{found}`, but should be `{wanted}`.")
        return message.format(**fields)
    if shape(_squeezed(found)) != shape(_squeezed(wanted)) or len(ours) != len(theirs):
        message = _("`{name}` is {found}, but should be {wanted}.")
        return message.format(name=name, found=_form(found), wanted=_form(wanted))
    if _is_transposed(found, wanted, noise):
        return _("`{name}` has its rows and columns swapped.").format(name=name)
    pairs = enumerate(zip(ours, theirs, strict=True))
    at = next((at for at, pair in pairs if not agree(*pair, noise)), None)
    if at is not None and shape(wanted) and len(theirs) == math.prod(shape(wanted)):
        place = f"{name}[{', '.join(map(str, _index(at, shape(wanted))))}]"
        fields = {"name": place, "found": shown(ours[at]), "wanted": shown(theirs[at])}
    first = _("`{name}` is `{found}`, but should be `{wanted}`.").format(**fields)
    return f"{_pattern(ours, theirs, noise).format(name=name)} {first}".lstrip()


def class_of(value: Any) -> str:
    """The class of an object that is not data. Else empty."""
    return str(value[""]) if isinstance(value, dict) and value.keys() == {""} else ""


def shown(value: Any, width: int = 40) -> str:
    """As Python would print it, in about that many characters. Safe in a code span."""
    return quotable(_written(value, width), width)


def _written(value: Any, width: int, digits: int = 7) -> str:
    if isinstance(value, list):
        pieces: list[str] = []
        for item in value[:width]:
            pieces.append(_written(item, width, 5))
            if len(pieces) > 1 and len(", ".join(pieces)) > width - 5:
                pieces[-1] = "…"
                break
        return f"[{', '.join(pieces)}]"
    return class_of(value) or (f"{value:.{digits}g}" if isinstance(value, float) else repr(value))


def _pattern(ours: list[Any], theirs: list[Any], noise: float) -> str:
    """What all items have in common, with a gap for the name."""
    if not all(_is_number(item) and math.isfinite(item) for item in (*ours, *theirs)) or not ours:
        return ""
    if agree([-item for item in ours], theirs, noise):
        return _("`{name}` has the wrong sign.")
    if len(ours) > 1 and agree(sorted(ours), sorted(theirs), noise):
        return _("`{name}` has the right values in another order.")
    if any(ours == [round(item, places) for item in theirs] for places in range(1, 7)):
        return _("`{name}` is rounded. Leave all its digits.")
    at = max(range(len(theirs)), key=lambda i: abs(theirs[i]))
    factor = ours[at] / theirs[at] if theirs[at] else 0
    # Any single number is some multiple of another, so there only a round factor tells anything.
    telling = len(set(theirs) - {0}) > 1 or any(
        math.isclose(factor, whole**power, rel_tol=TOLERANCE)
        for whole in (*range(2, 101), 1000)
        for power in (1, -1)
    )
    if factor and telling and agree(ours, [factor * item for item in theirs], noise):
        scaled = _("`{name}` is off by a factor of {factor}.")
        return scaled.format(name="{name}", factor=f"{factor:.4g}")
    return ""


def _is_transposed(found: Any, wanted: Any, noise: float) -> bool:
    is_table = len(shape(found)) == 2
    return is_table and agree([list(row) for row in zip(*found, strict=True)], wanted, noise)


def _form(value: Any) -> str:
    if isinstance(value, list):
        return _("an array of the shape `{shape}`").format(shape=shape(value))
    return _("a single number") if _is_number(value) else f"`{shown(value)}`"


def _index(at: int, sizes: tuple[int, ...]) -> list[int]:
    return [at // math.prod(sizes[axis + 1 :]) % size for axis, size in enumerate(sizes)]


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float)


def _squeezed(value: Any) -> Any:
    while isinstance(value, list) and len(value) == 1:
        (value,) = value
    if isinstance(value, list) and all(isinstance(row, list) and len(row) == 1 for row in value):
        return [_squeezed(row) for row in value]
    return value


def _items(value: Any) -> Iterator[Any]:
    if isinstance(value, list):
        for item in value:
            yield from _items(item)
    else:
        yield value
