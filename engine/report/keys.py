"""Which key grades an answer: the instructor's own, wherever it is for the question as shown."""

from functools import lru_cache

from examfit.engine.catalog import Catalog
from examfit.engine.errors import InputError
from examfit.engine.index import Entry
from examfit.engine.report.model import KeySource
from examfit.engine.variant import Variant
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


class Keys:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._drawn = lru_cache(maxsize=4096)(self._draw)

    def trusted(self, sat: Variant) -> tuple[Variant, KeySource]:
        """The variant to grade with, in place of the one in a student's file."""
        entry = self._catalog.entry(sat.course, sat.id)
        if entry is None:
            return sat, "missing"
        # Without random data the seed only shuffles options, and answers name those by their text.
        for seed in (sat.seed,) if entry.random else (0, sat.seed):
            own = self._drawn(entry, seed, sat.lang)
            if own is not None and _as_shown(own) == _as_shown(sat):
                return own, "bank" if _solution(own) == _solution(sat) else "corrected"
        return sat, "changed"

    def translated(self, own: Variant, lang: Lang) -> Variant:
        """The same draw of one of the bank's variants, to count both languages as one."""
        entry = self._catalog.entry(own.course, own.id)
        return (self._drawn(entry, own.seed, lang) if entry else None) or own

    def _draw(self, entry: Entry, seed: int, lang: Lang) -> Variant | None:
        try:
            return self._catalog.variant(entry, seed, lang)
        except InputError:
            return None


def _as_shown(variant: Variant) -> object:
    parts = [(p.id, p.prompt.split(), p.key.type, _offered(p.key)) for p in variant.parts]
    return variant.prompt.split(), parts


def _offered(key: Key) -> object:
    """What the input shows of a key."""
    match key:
        case ChoiceKey():
            return sorted(option.text for option in key.options), key.multiple
        case MatchKey():
            return key.items, sorted(key.options)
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
