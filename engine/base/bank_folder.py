"""The files that a bank file names. They lie in its folder or below, and nothing else is read."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from examfit.i18n import _

# By the name of a file within the folder, what changes whenever that file does.
Stamps = dict[str, str]

_ELSEWHERE = re.compile(r"^/|:|(^|/)\.\.[. ]*(/|$)")  # with `:`, an address or a Windows drive


class UnusableFile(Exception):
    """A picture or CSV file that cannot be used: why, and what to do about it."""

    def __init__(self, message: str, suggestion: str = "") -> None:
        super().__init__(message)
        self.message, self.suggestion = message, suggestion


def stamp(path: Path) -> str:
    """Empty for a file that is not there."""
    try:
        stat = path.stat()
    except (OSError, ValueError):
        return ""
    return f"{stat.st_ino} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}"


def stamps(folder: Path, names: Iterable[str]) -> Stamps:
    return {name: stamp(folder / name) for name in names}


def are_current(folder: Path, known: Stamps) -> bool:
    return stamps(folder, known) == known


class BankFolder:
    """The folder of a bank file. `named` lists the files that were asked for, found or not."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.named: Stamps = {}

    def read(self, written: str, megabytes: int) -> bytes:
        name = inner_name(written)
        self.named.setdefault(name, stamp(self._path / name))
        try:
            path = (self._path / name).resolve()
            if not path.is_relative_to(self._path.resolve()):
                raise _outside()
            if not path.is_file():
                advice = _("Put it beside the bank's file, or correct the name.")
                raise UnusableFile(_("There is no such file."), advice)
            with path.open("rb") as file:
                content = file.read(megabytes * 1_000_000 + 1)
        except (OSError, RuntimeError, ValueError) as error:
            message = _("The file cannot be read: {reason}.")
            raise UnusableFile(message.format(reason=getattr(error, "strerror", error))) from None
        if len(content) > megabytes * 1_000_000:
            message = _("The file is larger than {limit} MB.").format(limit=megabytes)
            raise UnusableFile(message, _("Make it smaller."))
        return content


def inner_name(written: str) -> str:
    """The name as a path within the folder, with `/` on every system."""
    name = written.strip().replace("\\", "/")
    if _ELSEWHERE.search(name):
        raise _outside()
    return str(PurePosixPath(name))


def _outside() -> UnusableFile:
    return UnusableFile(
        _("A bank reads only files in its own folder, and fetches nothing."),
        _("Put the file itself beside the bank's file, or in a folder below it."),
    )
