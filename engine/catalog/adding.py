"""Installing a bank, in place of its earlier version if there is one."""

import re
import tempfile
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

from examfit.engine.base import preferences
from examfit.engine.base.cache import Cache
from examfit.engine.base.counting import Progress
from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home
from examfit.engine.catalog.check.run import check
from examfit.engine.catalog.installed import BUILT_IN, ORIGIN, Installed, installed
from examfit.engine.catalog.unpacking import unpack
from examfit.engine.model.entries import Entry
from examfit.i18n import _

# What browsers and file managers put after the name of a second copy.
_COPY = re.compile(r"(\s*\(\d+\)|[ -]+(copy|kopie)( \d+)?)+$")
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # no folder's name on Windows
_MOST_SHOWN = 20


@dataclass(frozen=True)
class Added:
    name: str
    course: str
    is_update: bool
    count: int
    new: int
    gone: int


def add_bank(
    home: Home, source: Path, name: str | None = None, progress: Progress = lambda done, total: None
) -> Added:
    """Nothing changes unless the whole bank is fit for study."""
    home.banks.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".adding-", dir=home.banks) as scratch:
        draft, origin = Path(scratch) / "new", source.resolve()
        copies = unpack(source, draft)
        banks = installed(home)
        entries = _checked(home, source, copies, banks, progress)
        ids = {(entry.course, entry.id) for entry in entries}
        name = _name(name, origin, entries, banks)
        earlier = next((bank for bank in banks if bank.name == name), None)
        for bank in banks:
            if bank is not earlier and (taken := ids & bank.ids):
                raise _taken(source, bank, taken)
        (draft / ORIGIN).write_text(str(origin), "utf-8", "replace")
        _swap(draft, home.banks / name, Path(scratch) / "old")
    preferences.change(home, course=entries[0].course)
    before = earlier.ids if earlier else set()
    return Added(
        name, entries[0].course, bool(earlier), len(ids), len(ids - before), len(before - ids)
    )


def _checked(
    home: Home, source: Path, copies: dict[Path, Path], banks: list[Installed], progress: Progress
) -> list[Entry]:
    report = check(
        [list(copies)],
        Cache(home.cache),
        elsewhere=lambda blueprint: [bank.files for bank in banks],
        progress=progress,
    )
    if faults := report.in_order(report.stopping):
        listed = "\n".join(map(str, faults[:_MOST_SHOWN]))
        for copy, original in copies.items():
            listed = listed.replace(str(copy), str(original))
        message = _("{path} was not added, and nothing has changed. Faults: {count}.")
        raise InputError(f"{listed}\n{message.format(path=source, count=len(faults))}")
    if not report.entries:
        message = _(
            "{path} was not added: it has no questions. `examfit exam FILE` starts a blueprint."
        )
        raise InputError(message.format(path=source))
    return report.entries


def _plain(name: str) -> str:
    plain = "-".join(re.findall(r"\w+", name.lower()))[:60] or "bank"
    return f"{plain}-bank" if plain == BUILT_IN or _DEVICE.fullmatch(plain) else plain


def _stem(origin: Path) -> str:
    is_file = origin.suffix.lower() in (".zip", ".yaml", ".yml", ".txt")
    return _plain(_COPY.sub("", (origin.stem if is_file else origin.name).lower()))


def _name(chosen: str | None, origin: Path, entries: list[Entry], banks: list[Installed]) -> str:
    own = [bank for bank in banks if not bank.built_in]
    if chosen:
        return chosen if any(bank.name == chosen for bank in own) else _plain(chosen)
    if earlier := next((bank for bank in own if _is_earlier(bank, origin, entries)), None):
        return earlier.name
    stem, taken = _stem(origin), {bank.name.lower() for bank in banks}
    names = chain((stem, _plain(entries[0].course)), (f"{stem}-{n}" for n in count(2)))
    return next(name for name in names if name not in taken)


def _is_earlier(bank: Installed, origin: Path, entries: list[Entry]) -> bool:
    """A name alone proves nothing: downloads get renamed, and many are called bank.zip."""
    shared = len(bank.ids & {(entry.course, entry.id) for entry in entries})
    mostly = 2 * shared > len(bank.ids)
    named_alike = _stem(origin) == (_stem(bank.origin) if bank.origin else bank.name)
    if not bank.topics & {(entry.course, entry.topic) for entry in entries}:
        return named_alike and mostly
    return mostly or (named_alike and shared > 0) or origin == bank.origin


def _taken(source: Path, bank: Installed, ids: set[tuple[str, str]]) -> InputError:
    if bank.built_in:
        message = _(
            "{path} was not added: the built-in course {course} already has the ids {ids}. "
            "Give the bank a `course` of its own."
        )
    else:
        message = _(
            "{path} was not added: the bank {bank} already has the ids {ids} in the course "
            "{course}. To replace that bank, add this one with `--name {bank}`."
        )
    listed = ", ".join(name for _course, name in sorted(ids)[:5]) + ", …" * (len(ids) > 5)
    return InputError(message.format(path=source, bank=bank.name, ids=listed, course=min(ids)[0]))


def _swap(draft: Path, place: Path, aside: Path) -> None:
    try:
        if place.exists():
            place.rename(aside)
        draft.rename(place)
    finally:
        if aside.exists() and not place.exists():
            aside.rename(place)
