"""Control characters in text that comes from a bank, a file or a student."""

import re

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """`text` without the characters that a terminal would obey instead of show."""
    return _CONTROL.sub("\ufffd", text.replace("\r\n", "\n"))
