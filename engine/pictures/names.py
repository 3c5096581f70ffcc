"""In a finished text, a picture's address is the hash of its content and its format's suffix."""

import hashlib
import re
from collections.abc import Callable

NAME = re.compile(r"[0-9a-f]{32}\.(?:png|jpg|svg)")
# Gives the picture of that name, or raises an InputError.
PictureSource = Callable[[str], bytes]


def name_of(content: bytes) -> str:
    return f"{hashlib.blake2b(content, digest_size=16).hexdigest()}.{suffix_of(content)}"


def suffix_of(content: bytes) -> str:
    """Of a picture that has been checked."""
    return "png" if content[:4] == b"\x89PNG" else "jpg" if content[:2] == b"\xff\xd8" else "svg"
