"""The pictures and attached tables of a question: finding them, keeping them, and opening them."""

import os
import subprocess
import sys
import threading
from functools import lru_cache
from pathlib import Path

from examfit.engine.base.bank_folder import UnusableFile
from examfit.engine.base.errors import InputError
from examfit.engine.base.files import replacing
from examfit.engine.exams.sitting import Paper
from examfit.engine.pictures.checking import checked
from examfit.engine.session.desk import Desk
from examfit.engine.store import pictures
from examfit.engine.text.blocks import files_in
from examfit.engine.text.files import Attachment, File, Picture
from examfit.i18n import _

_checked = lru_cache(maxsize=8)(checked)


def content_of(desk: Desk, file: File) -> bytes:
    """A picture comes from its bank, or else from the exam that has stored it."""
    if isinstance(file, Attachment):
        return file.content
    try:
        return desk.catalog.pictures.read(file.name)
    except InputError:
        if (stored := pictures.find(desk.store, file.name)) is None:
            raise
    try:
        return _checked(stored)  # it may have come with someone else's backup
    except UnusableFile as error:
        raise InputError(error.message) from error


def keep_pictures(desk: Desk, paper: Paper) -> None:
    if shown := [file for file in files_in(paper) if isinstance(file, Picture)]:
        pictures.keep(desk.store, {file.name: content_of(desk, file) for file in shown})


def saved(desk: Desk, file: File) -> Path:
    """A copy for other programs. A table that is already there may hold the student's work."""
    path = desk.home.cache / "files" / file.name
    if isinstance(file, Picture) or not path.exists():
        with replacing(path) as draft:
            draft.write_bytes(content_of(desk, file))
    return path.absolute()


def open_in_viewer(desk: Desk, file: File) -> str:
    """Says where the file is, since a remote terminal has no viewer that the student can see."""
    path = saved(desk, file)
    try:
        _start_viewer(path)
    except OSError:
        return _("No viewer could be started. The file is {path}").format(path=path)
    return _("Opening {path}").format(path=path)


def _start_viewer(path: Path) -> None:
    if sys.platform == "win32":
        os.startfile(path)
        return
    # Kept away from the terminal, in which a viewer for the console would draw.
    viewer = subprocess.Popen(
        ["open" if sys.platform == "darwin" else "xdg-open", path],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    threading.Thread(target=viewer.wait, daemon=True).start()
