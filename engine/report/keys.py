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
from examfit.graders.forms import Options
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
    return replace(own, key=own.key.ordered_like(sat.key))


def _pattern(variant: Variant) -> object:
    """Which places hold the right options, which is the same in either language."""
    forms = (part.key.form for part in variant.parts)
    return [[o.correct for o in f.options] if isinstance(f, Options) else None for f in forms]


def _as_shown(variant: Variant) -> object:
    parts = [(p.id, p.prompt.split(), p.key.type, p.key.offered()) for p in variant.parts]
    return variant.prompt.split(), parts


def _solution(variant: Variant) -> object:
    return [(part.points, part.key.decisive()) for part in variant.parts]
