"""Which files hold the banks and blueprints to load."""

from pathlib import Path

from examfit.engine.errors import InputError
from examfit.engine.locations import CONTENT, Home
from examfit.i18n import _

SUFFIXES = (".yaml", ".yml")


def bank_files(path: Path) -> list[Path]:
    """The file itself, or the YAML files below a folder in name order, without hidden ones."""
    if not path.exists():
        raise InputError(_("{path}: there is no such file or folder.").format(path=path))
    if not path.is_dir():
        return [path]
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
    return [built_in, *(bank_files(bank) for bank in sorted(home.banks.glob("[!.]*")))]
