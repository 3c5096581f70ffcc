"""Which format a file's name stands for."""

from pathlib import Path
from typing import Literal

from examfit.engine.base.errors import InputError
from examfit.i18n import _

Format = Literal["anki", "moodle", "csv", "tsv"]
_FORMATS: dict[str, Format] = {
    ".apkg": "anki",
    ".xml": "moodle",
    ".csv": "csv",
    ".tsv": "tsv",
    ".txt": "tsv",
}


def format_of(path: Path) -> Format:
    if found := _FORMATS.get(path.suffix.lower()):
        return found
    message = _("{path}: The name must end in .apkg (Anki), .xml (Moodle), .csv, .tsv or .txt.")
    raise InputError(message.format(path=path))
