"""What removed questions asked. Their history stays, and must not pass to other ones."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import msgspec

from examfit.engine.base.files import replacing
from examfit.engine.base.locations import Home
from examfit.engine.catalog.catalog import Catalog
from examfit.engine.catalog.edits import Gist, gists, is_light_edit
from examfit.engine.model.entries import Entry
from examfit.engine.store import records, settings
from examfit.engine.store.database import Store

_Removed = dict[str, dict[str, list[Gist]]]  # by course and id


def note_removed(home: Home, catalog: Catalog, entries: Iterable[Entry]) -> None:
    """Keep the gist of questions that are about to be removed."""
    removed = _load(home)
    for entry in entries:
        removed.setdefault(entry.course, {})[entry.id] = gists(catalog.source(entry))
    if removed:
        with replacing(_path(home)) as draft:
            draft.write_bytes(msgspec.json.encode(removed))


def with_reused_ids(home: Home, catalog: Catalog, entries: Iterable[Entry]) -> list[Entry]:
    """Those of `entries` under whose id the student has answered another, removed question."""
    removed = _load(home)
    different = [
        entry
        for entry in entries
        if (before := removed.get(entry.course, {}).get(entry.id))
        and not is_light_edit(before, gists(catalog.source(entry)))
    ]
    if not different:
        return []
    with closing(Store(home, create=False)) as store:
        answered = {c: records.of_course(store, c) for c in {entry.course for entry in different}}
    return [entry for entry in different if entry.id in answered[entry.course]]


def start_anew(home: Home, entries: list[Entry]) -> None:
    """Keep the progress under these questions' ids from counting for them."""
    if entries:
        with closing(Store(home, create=False)) as store:
            settings.set_replaced(store, entries)


def _path(home: Home) -> Path:
    return home.banks / ".removed.json"


def _load(home: Home) -> _Removed:
    try:
        return msgspec.json.decode(_path(home).read_bytes(), type=_Removed)
    except (FileNotFoundError, ValueError):
        return {}
