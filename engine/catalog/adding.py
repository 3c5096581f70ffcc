"""Installing a bank, in place of the installed one that shares its ids if there is one."""

import tempfile
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from examfit.engine.base import preferences
from examfit.engine.base.cache import Cache
from examfit.engine.base.counting import Progress, unwatched
from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home
from examfit.engine.catalog.adapting import adapted, bases, extended_courses, ids_in
from examfit.engine.catalog.catalog import Catalog
from examfit.engine.catalog.check.run import check
from examfit.engine.catalog.edits import gists, is_light_edit
from examfit.engine.catalog.identity import chosen_name, claims, own_name
from examfit.engine.catalog.installed import Installed, installed
from examfit.engine.catalog.removed import note_removed, start_anew, with_reused_ids
from examfit.engine.catalog.trust import Trust, is_agreed, record_trust
from examfit.engine.catalog.unpacking import unpack
from examfit.engine.model.entries import Entry
from examfit.i18n import _

_MOST_FAULTS, _MOST_IDS = 20, 5  # that a message lists


@dataclass(frozen=True)
class Addition:
    """What installing a bank changes."""

    name: str
    course: str | None  # None for a blueprint that names none
    is_update: bool
    count: int
    new: int
    removed: list[str]  # ids
    different: list[Entry]  # whose ids stood for other questions
    removed_exams: list[str]
    exams: list[str]
    replaced: int = 0  # questions of the course that it extends
    dropped: int = 0
    left_out: tuple[str, ...] = ()  # the ids of its code questions, unless they are trusted

    @property
    def losses(self) -> list[str]:
        """A sentence for each kind of change that needs the student's consent."""
        kinds = [
            (_("Questions removed: {count} ({ids})."), self.removed),
            (
                _("Different questions under old ids, which start anew: {count} ({ids})."),
                [entry.id for entry in self.different],
            ),
            (_("Exams removed: {count} ({ids})."), self.removed_exams),
        ]
        return [message.format(count=len(ids), ids=_listed(ids)) for message, ids in kinds if ids]


def add_bank(
    home: Home,
    source: Path,
    name: str | None = None,
    progress: Progress = unwatched,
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
        reader = Catalog([], cache)
        copies = unpack(source, draft, reader.named_by)
        banks = installed(home)
        new = Installed("", reader.as_written(copies))
        if new.faults:
            _require_sound(source, copies, banks, cache, progress, Trust(home))
        place = chosen_name(name, banks) if name else own_name(source, new, banks)
        others = [bank for bank in banks if bank.name != place]
        for bank in others:
            if taken := claims(bank) & claims(new):
                raise _taken(source, bank, {(course, id) for course, id, *_kind in taken})
        coded = [entry for entry in new.entries if entry.programs]
        is_trusted = bool(coded) and (is_agreed(home, place, coded) or trusts(len(coded)))
        _require_sound(source, copies, others, cache, progress, Trust(home, everything=is_trusted))
        old = Installed(
            place, reader.as_written(p for b in banks if b.name == place for p in b.files)
        )
        addition = _addition(home, reader, old, new, others)
        if addition.losses and not name and not consent(addition):
            raise _refused(source, addition)
        start_anew(home, addition.different)
        note_removed(home, reader, _only_in(old, new))
        _swap(draft, home.banks / place, Path(scratch) / "old")
    record_trust(home, place, coded if is_trusted else ())
    if addition.course:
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
        installed=[list(bank.files) for bank in banks],
        progress=progress,
    )
    if faults := findings.in_order(findings.stopping):
        listed = "\n".join(map(str, faults[:_MOST_FAULTS]))
        for copy, original in copies.items():
            listed = listed.replace(str(copy), str(original))
        message = _("{path} was not added, and nothing has changed. Faults: {count}.")
        raise InputError(f"{listed}\n{message.format(path=source, count=len(faults))}")


def _only_in(bank: Installed, other: Installed) -> list[Entry]:
    ids = other.ids
    return [entry for entry in bank.entries if (entry.course, entry.id) not in ids]


def _addition(
    home: Home, reader: Catalog, old: Installed, new: Installed, others: list[Installed]
) -> Addition:
    courses = extended_courses(old.files | new.files)
    extended = bases(new.files, courses, (bank.files for bank in others))
    base = {path: index for bank in extended for path, index in bank.items()}
    # A replacement is meant to take over a question's progress, and to give it back.
    theirs = ids_in(base)

    def own(entries: list[Entry]) -> list[Entry]:
        return [entry for entry in entries if (entry.course, entry.id) not in theirs]

    after = {(entry.course, entry.id): entry for entry in new.entries}
    different = [
        now
        for before in own(old.entries)
        if (now := after.get((before.course, before.id)))
        and not is_light_edit(gists(reader.source(before)), gists(reader.source(now)))
    ]
    added = _only_in(new, old)
    exams = [sorted({name for _course, name in bank.exams}) for bank in (old, new)]
    return Addition(
        name=old.name,
        course=next(iter([*(entry.course for entry in new.entries), *new.courses]), None),
        is_update=bool(old.files),
        count=len(new.entries),
        new=len(added),
        removed=[entry.id for entry in own(_only_in(old, new))],
        different=different + with_reused_ids(home, reader, own(added)),
        removed_exams=[name for name in exams[0] if name not in exams[1]],
        exams=exams[1],
        replaced=len(theirs & new.ids),
        dropped=len(theirs - ids_in(adapted(base | new.files))),
    )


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
            "To replace them, write `extends: {course}`. Or give the bank a `course` of its own."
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
