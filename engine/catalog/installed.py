"""The banks on this machine. Each but the built-in one is a folder in `Home.banks`."""

import shutil
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from examfit.engine.base.cache import Cache
from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home
from examfit.engine.catalog import sources
from examfit.engine.catalog.catalog import Catalog, unknown
from examfit.engine.catalog.removed import note_removed
from examfit.engine.catalog.trust import record_trust
from examfit.i18n import _

BUILT_IN = "built-in"


@dataclass(frozen=True)
class Installed:
    """A bank on this machine, with what it holds."""

    name: str
    files: list[Path]
    ids: set[tuple[str, str]]  # with their course
    courses: list[str]
    exams: int
    faults: int

    @property
    def built_in(self) -> bool:
        return self.name == BUILT_IN


def installed(home: Home) -> list[Installed]:
    """The built-in course, and then the added banks by name."""
    names = (BUILT_IN, *(folder.name for folder in sources.added_banks(home)))
    banks = []
    with closing(Cache(home.cache)) as cache:
        for name, files in zip(names, sources.groups(home, ()), strict=True):
            catalog = Catalog([files], cache).load()
            banks.append(
                Installed(
                    name,
                    files,
                    {(entry.course, entry.id) for entry in catalog.entries},
                    catalog.courses,
                    len(catalog.blueprints),
                    len(catalog.faults),
                )
            )
    return banks


def remove_bank(home: Home, name: str) -> str:
    """Remove the bank of that name, or the only one of that course, and give its name."""
    folders = {folder.name: folder for folder in sources.added_banks(home)}
    if name not in folders:
        holders = [b.name for b in installed(home) if name in (b.name, *b.courses)]
        if holders == [BUILT_IN]:
            raise InputError(_("The built-in course cannot be removed."))
        if len(holders) != 1:
            raise unknown(_("There is no installed bank {name}."), name, folders)
        (name,) = holders
    folder = folders[name]
    # A bank that cannot be read must still be removable.
    with closing(Cache(home.cache)) as cache, suppress(InputError):
        catalog = Catalog([sources.bank_files(folder)], cache).load()
        note_removed(home, catalog, catalog.entries)
    # One that was put there by hand may be a file, or a link to its author's folder.
    folder.unlink() if folder.is_symlink() or folder.is_file() else shutil.rmtree(folder)
    record_trust(home, name, ())
    return name
