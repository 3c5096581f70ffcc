"""A last line that shows a file to be examfit's own and unedited, and so safe to replace."""

import re
from collections.abc import Callable
from pathlib import Path

from examfit.engine.base.errors import InputError
from examfit.engine.exchange.drafts import digest
from examfit.i18n import _

_SEAL = re.compile(r"Written by examfit, checksum ([0-9a-f]+)[^\n]*\n\Z")


def sealed(text: str, comment: str) -> str:
    """`comment` is the format's comment, with {} for its text."""
    return text + comment.format(f"Written by examfit, checksum {digest(text)}") + "\n"


def is_sealed(content: bytes) -> bool:
    text = content.decode("utf-8", "replace").replace("\r\n", "\n")
    start = text.rfind("\n", 0, -1) + 1
    seal = _SEAL.search(text, start)
    return seal is not None and seal[1] == digest(text[:start])


def protect(path: Path, is_ours: Callable[[bytes], bool]) -> None:
    """Refuse to go on if writing to `path` could destroy someone's work."""
    try:
        safe = not path.exists() or not (content := path.read_bytes()) or is_ours(content)
    except OSError as error:
        message = _("Cannot write {path}: {reason}.")
        raise InputError(message.format(path=path, reason=error.strerror)) from error
    if not safe:
        message = _(
            "{path} exists, and holds other questions or changes made by hand. "
            "Choose another name, or give --force to replace it."
        )
        raise InputError(message.format(path=path))
