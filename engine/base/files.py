"""Writing a file: when it may take another's place, and so that it is whole or not there."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from examfit.engine.base.errors import InputError
from examfit.i18n import _


def may_replace(path: Path, is_redundant: Callable[[Path], bool]) -> bool:
    """The rule of every command: a file is replaced only if nothing in it would be lost.

    `is_redundant` knows the format. It holds where the new file has all that the old one has, or
    where examfit made the old one from sources that it does not touch, and nobody has edited it.
    """
    try:
        if not path.exists():
            return True
        return path.is_file() and (not path.stat().st_size or is_redundant(path))
    except OSError:
        return False


def protect(paths: Iterable[Path], is_redundant: Callable[[Path], bool]) -> None:
    """Refuse unless all these files may be replaced. For the commands that have `--force`."""
    if kept := [str(path) for path in paths if not may_replace(path, is_redundant)]:
        message = _(
            "Nothing was written, because what is in {paths} would be lost. "
            "Choose another name, or add --force."
        )
        raise InputError(message.format(paths=", ".join(kept)))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a path to write to, which takes the place of `path` once the block has succeeded."""
    draft = path.parent / f".{path.name}.{os.urandom(4).hex()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield draft
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        message = _("Cannot write {path}: {reason}.")
        raise InputError(message.format(path=path, reason=error.strerror or error)) from error
