"""Copying a bank and the files that it names out of a file, folder or zip, within limits."""

import re
import shutil
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from examfit.engine.base.bank_folder import stamp
from examfit.engine.base.errors import InputError
from examfit.engine.catalog import sources
from examfit.i18n import _

MAX_BYTES = 20_000_000  # of a bank's YAML files together
MAX_BYTES_IN_ALL = 200_000_000  # of a zip, and of a bank's other files together
MAX_FILES = 500  # of YAML
MAX_MEMBERS = 10_000  # in a zip, of any kind
_IS_UTF8 = 0x800  # a flag of a zip's entry
_MAX_PATH, _MAX_DEPTH = 200, 10
# Also what Windows would take for a drive or a stream.
_UNSAFE = re.compile(r"^/|(^|/)\.\.[. ]*(/|$)|(^|/)[A-Za-z]:")
_UNPORTABLE = re.compile(r'[\x00-\x1f\x7f<>:"|?*]')


class _File(NamedTuple):
    name: PurePosixPath
    size: int
    open: Callable[[], IO[bytes]]


# The pictures and tables that a YAML file names, relative to its folder.
NamedBy = Callable[[Path], Iterable[str]]


def unpack(source: Path, target: Path, named_by: NamedBy = lambda path: ()) -> dict[Path, Path]:
    """Copy a bank to `target`. Gives each YAML file's copy, and what its author would call it.

    A named file that is missing is left for the check to report.
    """
    found = sources.bank_files(source)
    if source.is_dir():
        copies = _copy_yaml(source, [_in_folder(source, file) for file in found], target)
        _copy_named(source, _beside(source, _named(copies, target, named_by)), target)
        return copies
    if not source.is_file():
        raise _refusal(source, _("it is not a file, a folder or a zip."))
    _check_size(source, source.stat().st_size, MAX_BYTES_IN_ALL)
    if source.suffix.lower() != ".zip" and not zipfile.is_zipfile(source):
        copies = _copy_yaml(source, [_on_disk(PurePosixPath("bank.yaml"), source)], target)
        _copy_named(source, _beside(source.parent, _named(copies, target, named_by)), target)
        return dict.fromkeys(copies, source)
    try:
        with zipfile.ZipFile(source) as archive:
            yaml = _in_zip(source, archive, lambda name: name.suffix.lower() in sources.SUFFIXES)
            copies = _copy_yaml(source, yaml, target)
            named = _named(copies, target, named_by)
            _copy_named(source, _in_zip(source, archive, named.__contains__), target)
            return copies
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise _refusal(source, _("the zip is damaged. Download it again.")) from error


def _refusal(source: Path, reason: str) -> InputError:
    return InputError(_("{path} was not added: {reason}").format(path=source, reason=reason))


def _link(source: Path, name: object) -> InputError:
    return _refusal(source, _("{name} is a link. Put the file in its place.").format(name=name))


def _check_size(source: Path, size: int, limit: int) -> None:
    if size > limit:
        reason = _("a bank may have at most {limit} MB, packed or unpacked.")
        raise _refusal(source, reason.format(limit=limit // 1_000_000))


def _on_disk(name: PurePosixPath, file: Path) -> _File:
    return _File(name, file.stat().st_size, lambda: file.open("rb"))


def _in_folder(folder: Path, file: Path) -> _File:
    name = PurePosixPath(file.relative_to(folder).as_posix())
    if not file.resolve().is_relative_to(folder.resolve()):
        raise _link(folder, name)
    return _on_disk(name, file)


def _named(copies: Iterable[Path], target: Path, named_by: NamedBy) -> set[PurePosixPath]:
    return {
        PurePosixPath(copy.parent.relative_to(target).as_posix(), name)
        for copy in copies
        for name in named_by(copy)
    }


def _beside(folder: Path, names: set[PurePosixPath]) -> Iterator[_File]:
    return (
        _in_folder(folder, folder / name)
        for name in names
        if stamp(folder / name) and (folder / name).is_file()
    )


def _name_in_zip(member: zipfile.ZipInfo) -> str:
    """As a bank would write it. macOS packs UTF-8 without saying so, and takes an ö apart."""
    name = member.filename
    if not member.flag_bits & _IS_UTF8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _in_zip(
    source: Path, archive: zipfile.ZipFile, is_wanted: Callable[[PurePosixPath], bool]
) -> list[_File]:
    if len(archive.infolist()) > MAX_MEMBERS:
        reason = _("a zip may hold at most {limit} entries.").format(limit=MAX_MEMBERS)
        raise _refusal(source, reason)
    files = []
    for member in archive.infolist():
        written = _name_in_zip(member)
        name = PurePosixPath(written)
        if _UNSAFE.search(written):
            raise _refusal(source, _("{name} leads out of the zip.").format(name=written[:80]))
        hidden = any(part.startswith((".", "__MACOSX")) for part in name.parts)
        if hidden or written.endswith("/") or not is_wanted(name):
            continue
        if stat.S_ISLNK(member.external_attr >> 16):
            raise _link(source, name)
        if member.flag_bits & 1:
            raise _refusal(source, _("the zip has a password. Unpack it, and add the folder."))
        # Only these two are unpacked piece by piece, so that the stated size binds.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            reason = _("the zip is packed in an unusual way. Unpack it, and add the folder.")
            raise _refusal(source, reason)
        files.append(_File(name, member.file_size, partial(archive.open, member)))
    return files


def _copy_yaml(source: Path, files: list[_File], target: Path) -> dict[Path, Path]:
    if not files:
        raise _refusal(source, _("there is no .yaml or .yml file in it."))
    if len(files) > MAX_FILES:
        raise _refusal(source, _("a bank may have at most {limit} files.").format(limit=MAX_FILES))
    return _copy(source, files, target, MAX_BYTES)


def _copy_named(source: Path, files: Iterable[_File], target: Path) -> None:
    _copy(source, list(files), target, MAX_BYTES_IN_ALL)


def _copy(source: Path, files: list[_File], target: Path, limit: int) -> dict[Path, Path]:
    _check_size(source, sum(file.size for file in files), limit)
    copies = {}
    for file in sorted(files, key=lambda file: file.name):
        if len(str(file.name)) > _MAX_PATH or len(file.name.parts) > _MAX_DEPTH:
            reason = _("a path in it is longer than {length} characters or {depth} levels.")
            raise _refusal(source, reason.format(length=_MAX_PATH, depth=_MAX_DEPTH))
        copy = target / _UNPORTABLE.sub("_", str(file.name))
        try:
            copy.parent.mkdir(parents=True, exist_ok=True)
            with file.open() as reading, copy.open("xb") as writing:
                shutil.copyfileobj(reading, writing)
        except (FileExistsError, NotADirectoryError) as error:
            raise _refusal(source, _("it holds {name} twice.").format(name=file.name)) from error
        copies[copy] = source / file.name
    return copies
