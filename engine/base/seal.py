"""A last line that shows a file to be examfit's own and unedited, and so safe to replace."""

import hashlib
import re
from pathlib import Path

_SEAL = re.compile(r"Written by examfit, checksum ([0-9a-f]+)[^\n]*\n\Z")


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def sealed(text: str, comment: str) -> str:
    """`comment` is the format's comment, with {} for its text."""
    return text + comment.format(f"Written by examfit, checksum {checksum(text.encode())}") + "\n"


def is_sealed(path: Path) -> bool:
    text = path.read_bytes().decode("utf-8", "replace").replace("\r\n", "\n")
    start = text.rfind("\n", 0, -1) + 1
    seal = _SEAL.search(text, start)
    return seal is not None and seal[1] == checksum(text[:start].encode())
