"""Which key grades an answer: the instructor's own, wherever it is for the question as shown."""

from collections import defaultdict
from functools import lru_cache

from msgspec.structs import replace

from examfit.engine.base.errors import InputError
from examfit.engine.catalog.catalog import Catalog
from examfit.engine.exams.sitting import PaperQuestion, checksum
from examfit.engine.model.entries import Entry
from examfit.engine.model.variant import Part, Variant
from examfit.engine.report.model import KeySource
from examfit.graders.keys import (
    CardKey,
    ChoiceKey,
    DerivationKey,
    FormulaKey,
    Key,
    MatchKey,
    NumberKey,
    TextKey,
)
from examfit.i18n import Lang

# Drawing takes milliseconds, which is minutes for a large class with its own seeds. So once this
# many draws of a question have matched the files, a file's checksum stands in for the draw. To
# forge one would gain nothing over copying the key, which the file holds, into the answer.
SPOT_CHECKS = 5


class Keys:
    def __init__(self, catalog: Catalog, *, redraw_all: bool) -> None:
        self._catalog = catalog
        self._redraw_all = redraw_all
        self._drawn = lru_cache(maxsize=4096)(self._draw)
        self._confirmed: defaultdict[Entry, set[int]] = defaultdict(set)  # seeds
        # Unedited questions that still come out differently, as under another examfit version.
        self._unstable: set[Entry] = set()

    def trusted(self, question: PaperQuestion) -> tuple[Variant, KeySource]:
        """The variant to grade with, in place of the one in a student's file."""
        sat = question.variant
        entry = self._catalog.entry(sat.course, sat.id)
        if entry is None:
            return sat, "missing"
        if self._redraw_all or not entry.random or question.checksum != checksum(entry, sat):
            return self._redrawn(entry, sat)
        if len(self._confirmed[entry]) >= SPOT_CHECKS and entry not in self._unstable:
            return sat, "bank"
        variant, source = self._redrawn(entry, sat)
        if source == "bank":
            self._confirmed[entry].add(sat.seed)
        else:
            self._unstable.add(entry)
        return variant, source

    def _redrawn(self, entry: Entry, sat: Variant) -> tuple[Variant, KeySource]:
        # Without random data the seed only shuffles, so one draw serves the whole class.
        own = self._drawn(entry, sat.seed if entry.random else 0, sat.lang)
        if own is None or _as_shown(own) != _as_shown(sat):
            return sat, "changed"
        own = replace(own, parts=tuple(map(_in_order_shown, own.parts, sat.parts)))
        return own, "bank" if _solution(own) == _solution(sat) else "corrected"

    def translated(self, own: Variant, lang: Lang) -> Variant:
        """The same draw of one of the bank's variants, to count both languages as one."""
        entry = self._catalog.entry(own.course, own.id)
        twin = self._drawn(entry, own.seed, lang) if entry else None
        return twin if twin and _pattern(twin) == _pattern(own) else own

    def _draw(self, entry: Entry, seed: int, lang: Lang) -> Variant | None:
        try:
            return self._catalog.variant(entry, seed, lang)
        except InputError:
            return None


def _in_order_shown(own: Part, sat: Part) -> Part:
    """Answers name options by their text, but follow a match's items in the order shown."""
    if not (isinstance(own.key, MatchKey) and isinstance(sat.key, MatchKey)):
        return own
    option_of = dict(zip(own.key.items, own.key.solution, strict=True))
    solution = tuple(option_of[item] for item in sat.key.items)
    return replace(own, key=replace(own.key, items=sat.key.items, solution=solution))


def _pattern(variant: Variant) -> object:
    """Which places hold the right options, which is the same in either language."""
    keys = (part.key for part in variant.parts)
    return [
        [o.correct for o in key.options] if isinstance(key, ChoiceKey) else None for key in keys
    ]


def _as_shown(variant: Variant) -> object:
    parts = [(p.id, p.prompt.split(), p.key.type, _offered(p.key)) for p in variant.parts]
    return variant.prompt.split(), parts


def _offered(key: Key) -> object:
    """What the input shows of a key."""
    match key:
        case ChoiceKey():
            return sorted(option.text for option in key.options), key.multiple
        case MatchKey():
            return sorted(key.items), sorted(key.options)
        case NumberKey():
            return key.decimals, key.unit
        case FormulaKey():
            return set(key.symbols), key.where
        case DerivationKey():
            return set(key.symbols), key.where, key.start, key.solve_for
        case TextKey() | CardKey():
            return None


def _solution(variant: Variant) -> object:
    return [(part.points, _accepted(part.key)) for part in variant.parts]


def _accepted(key: Key) -> object:
    """What decides between right and wrong, without the wording of any feedback."""
    match key:
        case ChoiceKey():
            return {option.text for option in key.options if option.correct}
        case MatchKey():
            return [key.options[index] for index in key.solution]
        case NumberKey():
            # The last digits of a computed key differ between machines.
            value = f"{key.value:.10g}" if isinstance(key.value, float) else key.value
            return value, key.tolerance, key.relative
        case FormulaKey() | DerivationKey():
            return key.answer, key.symbols
        case TextKey():
            return set(key.accepted)
        case CardKey():
            return key.text
