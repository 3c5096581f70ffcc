"""Variants drawn ahead of time, so that a question never waits for the science stack."""

import random
import threading
from collections.abc import Iterable
from concurrent.futures import CancelledError, Future
from contextlib import suppress

from examfit.engine.base.cache import Cache
from examfit.engine.base.errors import InputError
from examfit.engine.catalog.catalog import Catalog
from examfit.engine.model.entries import Entry
from examfit.engine.model.variant import Variant
from examfit.engine.worker.client import IDLE, NOW, SOON, Worker
from examfit.engine.worker.jobs import DrawForStudent
from examfit.i18n import Lang


class Stock:
    """Keeps one unseen variant of each question in the cache. It is replaced once answered."""

    def __init__(self, catalog: Catalog, cache: Cache, worker: Worker) -> None:
        self._catalog, self._cache, self._worker = catalog, cache, worker
        self._lock = threading.Lock()
        self._coming: dict[str, Future[Variant]] = {}

    def ready(self, entry: Entry, lang: Lang, seed: int | None = None) -> Variant | None:
        """That seed's variant, or without a seed an unseen one, if it needs no waiting."""
        return self._cache.get(_key(entry, lang, seed), Variant)

    def fetch(self, entry: Entry, lang: Lang, seed: int | None = None) -> Variant:
        """That seed's variant, or the next unseen one, drawn now if none is cached."""
        with self._lock:
            coming = self._coming.get(_key(entry, lang, seed))
        if coming:
            return coming.result()
        return self.ready(entry, lang, seed) or self._draw(entry, lang, seed, NOW).result()

    def spend(self, entry: Entry, variant: Variant) -> None:
        """Mark `variant` as seen, and have the question's next one drawn."""
        self._cache.put({_key(entry, variant.lang, None): None})
        with suppress(InputError):  # it is reported when the question is next asked
            self._draw(entry, variant.lang, None, SOON, variant.wording if entry.random else None)

    def fill(self, entries: Iterable[Entry], lang: Lang) -> None:
        """Draw what is missing while the worker is idle. Returns when done or closed."""
        with suppress(CancelledError):
            for entry in entries:
                if _key(entry, lang, None) not in self._coming and not self.ready(entry, lang):
                    with suppress(InputError):
                        self._draw(entry, lang, None, IDLE).result()

    def _draw(
        self, entry: Entry, lang: Lang, seed: int | None, priority: int, unlike: str | None = None
    ) -> Future[Variant]:
        key = _key(entry, lang, seed)
        chosen = random.randrange(1_000_000) if seed is None else seed
        job = DrawForStudent(self._catalog.source(entry), chosen, lang, (unlike,) if unlike else ())
        kept: Future[Variant] = Future()

        # Whoever waits is woken only once the variant is in the cache, as it may spend it at once.
        def keep(drawn: Future[Variant]) -> None:
            error = CancelledError() if drawn.cancelled() else drawn.exception()
            if error is None:
                self._cache.put({key: drawn.result()})
            with self._lock:
                if self._coming.get(key) is kept:
                    del self._coming[key]
            if error is None:
                kept.set_result(drawn.result())
            else:
                kept.set_exception(error)

        with self._lock:
            self._coming[key] = kept
        self._worker.submit(job, priority).add_done_callback(keep)
        return kept


def _key(entry: Entry, lang: Lang, seed: int | None) -> str:
    return f"variant:{entry.digest}:{lang}:{'next' if seed is None else seed}"
