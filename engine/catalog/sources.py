"""Which files hold the banks and blueprints to load."""

from pathlib import Path

from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import CONTENT, Home
from examfit.i18n import _

SUFFIXES = (".yaml", ".yml")


def bank_files(path: Path) -> list[Path]:
    """The file itself, or the YAML files below a folder in name order, without hidden ones."""
    if not path.exists():
        raise InputError(_("{path}: there is no such file or folder.").format(path=path))
    files = _below(path) if path.is_dir() else [path]
    for file in files:
        # Unpacked from an old archive, a name may hold bytes that no cache or message can keep.
        if str(file.absolute()).encode(errors="replace").decode() != str(file.absolute()):
            raise InputError(_("{path}: the name is not in UTF-8. Rename it.").format(path=file))
    return files


def _below(path: Path) -> list[Path]:
    return sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in SUFFIXES
        and file.is_file()
        and not any(part.startswith((".", "__MACOSX")) for part in file.relative_to(path).parts)
    )


def groups(home: Home, banks: tuple[Path, ...]) -> list[list[Path]]:
    """The files to load, by bank. A blueprint that names no course draws from its own bank."""
    if banks:
        files = {file.resolve(): file for bank in banks for file in bank_files(bank)}
        if not files:
            names = ", ".join(map(str, banks))
            raise InputError(_("{path}: there is no .yaml or .yml file in it.").format(path=names))
        return [list(files.values())]
    built_in = bank_files(CONTENT / "course") + bank_files(CONTENT / "exams")
    return [built_in, *map(bank_files, added_banks(home))]


def besides(home: Home, banks: tuple[Path, ...]) -> list[list[Path]]:
    """The installed banks that `groups` leaves out. One of `banks` may extend their courses."""
    return groups(home, ()) if banks else []


def added_banks(home: Home) -> list[Path]:
    """The folder or file of each bank that the student has added, by name."""
    # Windows leaves files of its own in a folder, such as desktop.ini.
    return sorted(b for b in home.banks.glob("[!.]*") if b.is_dir() or b.suffix.lower() in SUFFIXES)
