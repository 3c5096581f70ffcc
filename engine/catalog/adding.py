"""Installing a bank, in place of the installed one that shares its ids if there is one."""

import re
import tempfile
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain, count
from pathlib import Path

from examfit.engine.base import preferences
from examfit.engine.base.cache import Cache
from examfit.engine.base.counting import Progress
from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home
from examfit.engine.catalog.catalog import Catalog
from examfit.engine.catalog.check.run import check
from examfit.engine.catalog.edits import gists, is_light_edit
from examfit.engine.catalog.installed import BUILT_IN, Installed, installed
from examfit.engine.catalog.removed import note_removed, reused_ids
from examfit.engine.catalog.trust import Trust, is_agreed, record_trust
from examfit.engine.catalog.unpacking import unpack
from examfit.engine.model.entries import Entry
from examfit.i18n import _

_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # no folder's name on Windows
_MOST_FAULTS, _MOST_IDS = 20, 5  # that a message lists


@dataclass(frozen=True)
class Addition:
    """What installing a bank changes."""

    name: str
    course: str
    is_update: bool
    count: int
    new: int
    removed: list[str]  # ids
    different: list[str]  # ids that come to stand for another question
    removed_exams: list[str]
    left_out: tuple[str, ...] = ()  # the ids of its code questions, unless they are trusted

    @property
    def losses(self) -> list[str]:
        """A sentence for each kind of change that needs the student's consent."""
        kinds = [
            (_("Questions removed: {count} ({ids})."), self.removed),
            (
                _("Different questions under old ids, which get their progress: {count} ({ids})."),
                self.different,
            ),
            (_("Exams removed: {count} ({ids})."), self.removed_exams),
        ]
        return [message.format(count=len(ids), ids=_listed(ids)) for message, ids in kinds if ids]


def add_bank(
    home: Home,
    source: Path,
    name: str | None = None,
    progress: Progress = lambda done, total: None,
    consent: Callable[[Addition], bool] = lambda addition: False,
    trusts: Callable[[int], bool] = lambda code_questions: False,
) -> Addition:
    """Install a sound bank. An update with losses needs a `name` to replace, or else `consent`.

    `trusts` is asked about Python that the user has not agreed to before.
    """
    home.banks.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory(prefix=".adding-", dir=home.banks) as scratch,
        closing(Cache(home.cache)) as cache,
    ):
        draft = Path(scratch) / "new"
        copies = unpack(source, draft, Catalog([], cache).named_by)
        banks = installed(home)
        new = Catalog([list(copies)], cache).load()
        if new.faults or not new.entries:
            _require_sound(source, copies, banks, cache, progress, Trust(home))
        place = _chosen_name(name, banks) if name else _own_name(source, new, banks)
        coded = [entry for entry in new.entries if entry.programs]
        is_trusted = bool(coded) and (is_agreed(home, place, coded) or trusts(len(coded)))
        _require_sound(source, copies, banks, cache, progress, Trust(home, everything=is_trusted))
        for bank in banks:
            if bank.name != place and (taken := bank.ids & _ids(new)):
                raise _taken(source, bank, taken)
        old = Catalog([bank.files for bank in banks if bank.name == place], cache).load()
        addition = _addition(home, place, old, new, is_update=any(b.name == place for b in banks))
        if addition.losses and not name and not consent(addition):
            raise _refused(source, addition)
        note_removed(home, old, _only_in(old, new))
        _swap(draft, home.banks / place, Path(scratch) / "old")
    record_trust(home, place, coded if is_trusted else ())
    preferences.change(home, course=addition.course)
    return replace(addition, left_out=() if is_trusted else tuple(entry.id for entry in coded))


def _require_sound(
    source: Path,
    copies: dict[Path, Path],
    banks: list[Installed],
    cache: Cache,
    progress: Progress,
    trust: Trust,
) -> None:
    findings = check(
        [list(copies)],
        cache,
        trust=trust,
        elsewhere=lambda blueprint: [bank.files for bank in banks],
        progress=progress,
    )
    if faults := findings.in_order(findings.stopping):
        listed = "\n".join(map(str, faults[:_MOST_FAULTS]))
        for copy, original in copies.items():
            listed = listed.replace(str(copy), str(original))
        message = _("{path} was not added, and nothing has changed. Faults: {count}.")
        raise InputError(f"{listed}\n{message.format(path=source, count=len(faults))}")
    if not findings.entries:
        message = _(
            "{path} was not added: it has no questions. `examfit exam FILE` starts a blueprint."
        )
        raise InputError(message.format(path=source))


def _ids(catalog: Catalog) -> set[tuple[str, str]]:
    return {(entry.course, entry.id) for entry in catalog.entries}


def _only_in(catalog: Catalog, other: Catalog) -> list[Entry]:
    return [entry for entry in catalog.entries if not other.entry(entry.course, entry.id)]


def _addition(home: Home, name: str, old: Catalog, new: Catalog, *, is_update: bool) -> Addition:
    added, removed = _only_in(new, old), [entry.id for entry in _only_in(old, new)]
    different = [
        before.id
        for before in old.entries
        if (after := new.entry(before.course, before.id))
        and not is_light_edit(gists(old.source(before)), gists(new.source(after)))
    ]
    different += reused_ids(home, new, added)
    exams = {b.name for b in old.blueprints} - {b.name for b in new.blueprints}
    course = new.entries[0].course
    return Addition(
        name, course, is_update, len(new.entries), len(added), removed, different, sorted(exams)
    )


def _folder_name(name: str) -> str:
    plain = "-".join(re.findall(r"\w+", name.lower()))[:60] or "bank"
    return f"{plain}-bank" if plain == BUILT_IN or _DEVICE.fullmatch(plain) else plain


def _chosen_name(name: str, banks: list[Installed]) -> str:
    is_installed = any(bank.name == name and not bank.built_in for bank in banks)
    return name if is_installed else _folder_name(name)


def _own_name(source: Path, new: Catalog, banks: list[Installed]) -> str:
    """That of the installed bank with which it shares an id, or else a free one."""
    ids = _ids(new)
    if earlier := next((bank for bank in banks if bank.ids & ids and not bank.built_in), None):
        return earlier.name
    stem = _folder_name(source.resolve().name if source.is_dir() else source.stem)
    names = chain((stem, _folder_name(new.entries[0].course)), (f"{stem}-{n}" for n in count(2)))
    taken = {bank.name.lower() for bank in banks}
    return next(name for name in names if name not in taken)


def _listed(ids: list[str]) -> str:
    return ", ".join(ids[:_MOST_IDS]) + ", …" * (len(ids) > _MOST_IDS)


def _refused(source: Path, addition: Addition) -> InputError:
    message = _(
        "{path} was not added, and nothing has changed. To accept this, add it with "
        "`--name {bank}`. To avoid it, give the bank other ids or a `course` of its own."
    )
    return InputError(message.format(path=source, bank=addition.name))


def _taken(source: Path, bank: Installed, ids: set[tuple[str, str]]) -> InputError:
    if bank.built_in:
        message = _(
            "{path} was not added: the built-in course {course} already has the ids {ids}. "
            "Give the bank a `course` of its own."
        )
    else:
        message = _(
            "{path} was not added: the bank {bank} already has the ids {ids} in the course "
            "{course}. Remove that bank, or give the new one other ids or a `course` of its own."
        )
    listed = _listed([name for _course, name in sorted(ids)])
    return InputError(message.format(path=source, bank=bank.name, ids=listed, course=min(ids)[0]))


def _swap(draft: Path, place: Path, aside: Path) -> None:
    try:
        if place.exists():
            place.rename(aside)
        draft.rename(place)
    finally:
        if aside.exists() and not place.exists():
            aside.rename(place)
