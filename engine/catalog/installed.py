"""The banks on this machine. Each but the built-in one is a folder in `Home.banks`."""

import shutil
from contextlib import closing, suppress
from dataclasses import dataclass

from examfit.engine.base.cache import Cache
from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home
from examfit.engine.base.near_names import unknown
from examfit.engine.catalog import sources
from examfit.engine.catalog.adapting import Files, Name, entries_in, ids_in, originals
from examfit.engine.catalog.catalog import Catalog
from examfit.engine.catalog.removed import note_removed
from examfit.engine.catalog.trust import record_trust
from examfit.engine.model.entries import Entry
from examfit.i18n import _

BUILT_IN = "built-in"


@dataclass(frozen=True)
class Installed:
    """A bank as it is written, whatever other banks do to its course."""

    name: str
    files: Files

    @property
    def entries(self) -> list[Entry]:
        return entries_in(self.files)

    @property
    def ids(self) -> set[Name]:
        return ids_in(self.files)

    @property
    def courses(self) -> list[str]:
        files = self.files.values()
        named = [i.topic.course for i in files if i.topic]
        named += [b.course for i in files for b in i.blueprints if b.course]
        return list(dict.fromkeys(named))

    @property
    def exams(self) -> set[tuple[str | None, str]]:
        """Their names, after the course if they name one."""
        return {(b.course, b.name) for index in self.files.values() for b in index.blueprints}

    @property
    def faults(self) -> int:
        return sum(len(index.faults) for index in self.files.values())

    @property
    def only_adapts(self) -> bool:
        """Whether it has no questions outside of extensions."""
        return not entries_in(originals(self.files))

    @property
    def built_in(self) -> bool:
        return self.name == BUILT_IN


def installed(home: Home) -> list[Installed]:
    """The built-in course, and then the added banks by name."""
    names = (BUILT_IN, *(folder.name for folder in sources.added_banks(home)))
    with closing(Cache(home.cache)) as cache:
        files = map(Catalog([], cache).as_written, sources.groups(home, ()))
        return [Installed(*bank) for bank in zip(names, files, strict=True)]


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
        catalog = Catalog([], cache)
        note_removed(home, catalog, entries_in(catalog.as_written(sources.bank_files(folder))))
    # One that was put there by hand may be a file, or a link to its author's folder.
    folder.unlink() if folder.is_symlink() or folder.is_file() else shutil.rmtree(folder)
    record_trust(home, name, ())
    return name
