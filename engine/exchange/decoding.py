"""The text of a table, GIFT or Aiken file."""

import re
from pathlib import Path

from bs4 import UnicodeDammit

from examfit.engine.base.errors import InputError
from examfit.engine.exchange import limits
from examfit.engine.exchange.losses import Losses
from examfit.i18n import _


def read_text(path: Path, encoding: str | None, losses: Losses) -> str:
    data = limits.read_limited(path, limits.MAX_TABLE_BYTES)
    if not data:
        return ""
    tried = [encoding] if encoding else ["utf-8", "windows-1252"]
    guess = UnicodeDammit(data, user_encodings=tried)
    text, used = guess.unicode_markup or "", str(guess.original_encoding)
    if "\0" in text or not (used in map(str.lower, tried) or used.startswith("utf")):
        message = _("{file} is not text in {encoding}. Save it as “CSV UTF-8”, or give --encoding.")
        raise InputError(message.format(file=path, encoding=encoding or "UTF-8"))
    if not encoding and used == "windows-1252":
        losses.add("", _("Read as Windows-1252. If letters look wrong, give --encoding."))
    text = re.sub(r"\r\n?", "\n", text)
    # Text that is copied from a chat often comes in a code fence.
    fenced = re.fullmatch(r"\s*```\w*\n(.*\n)```\s*", text, re.DOTALL)
    return fenced[1] if fenced else text
