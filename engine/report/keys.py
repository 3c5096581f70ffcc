"""Which key grades an answer: the instructor's own, wherever it is for the question as shown."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from examfit.engine.base.counting import Progress
from examfit.engine.catalog.catalog import Catalog
from examfit.engine.model.entries import Entry
from examfit.engine.model.variant import Part, Variant
from examfit.engine.report.model import KeySource
from examfit.engine.worker.jobs import DrawVariants
from examfit.engine.worker.pool import WorkerPool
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

_BATCH = 50  # draws in one job, so that progress shows and the cores finish together

_Wanted = tuple[int, Lang]  # a seed and a language


class Keys:
    """The bank's own variants. Nothing in a result file can stand in for drawing them again."""

    def __init__(self, catalog: Catalog, workers: WorkerPool) -> None:
        self._catalog, self._workers = catalog, workers
        self._variants: defaultdict[Entry, dict[_Wanted, Variant | None]] = defaultdict(dict)

    def draw_ahead(self, shown: Iterable[Variant], progress: Progress) -> None:
        """Draw the bank's counterparts of these variants, on all cores."""
        wanted: defaultdict[Entry, set[_Wanted]] = defaultdict(set)
        for sat in shown:
            if entry := self._catalog.entry(sat.course, sat.id):
                wanted[entry].add((_seed(entry, sat), sat.lang))
        batches = [
            (entry, DrawVariants(self._catalog.source(entry), tuple(draws[i : i + _BATCH])))
            for entry, draws in zip(wanted, map(sorted, wanted.values()), strict=True)
            for i in range(0, len(draws), _BATCH)
        ]
        done, total = 0, sum(map(len, wanted.values()))
        drawn = self._workers.map(self._workers.run, [job for _entry, job in batches], draws=total)
        for (entry, job), variants in zip(batches, drawn, strict=True):
            self._variants[entry].update(zip(job.wanted, variants, strict=True))
            progress(done := done + len(variants), total)

    def trusted(self, sat: Variant) -> tuple[Variant, KeySource]:
        """The variant to grade with, in place of the one in a student's file."""
        entry = self._catalog.entry(sat.course, sat.id)
        if entry is None:
            return sat, "missing"
        own = self._drawn(entry, _seed(entry, sat), sat.lang)
        if own is None or _as_shown(own) != _as_shown(sat):
            return sat, "changed"
        own = replace(own, parts=tuple(map(_in_order_shown, own.parts, sat.parts)))
        return own, "bank" if _solution(own) == _solution(sat) else "corrected"

    def translated(self, own: Variant, lang: Lang) -> Variant:
        """The same draw of one of the bank's variants, to count both languages as one."""
        entry = self._catalog.entry(own.course, own.id)
        twin = self._drawn(entry, own.seed, lang) if entry else None
        return twin if twin and _pattern(twin) == _pattern(own) else own

    def _drawn(self, entry: Entry, seed: int, lang: Lang) -> Variant | None:
        variants = self._variants[entry]
        if (seed, lang) not in variants:
            job = DrawVariants(self._catalog.source(entry), ((seed, lang),))
            (variants[seed, lang],) = self._workers.run(job)
        return variants[seed, lang]


def _seed(entry: Entry, sat: Variant) -> int:
    # Without random data the seed only shuffles, so one draw serves the whole class.
    return sat.seed if entry.random else 0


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
