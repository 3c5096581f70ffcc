"""What the conversion of a text needs to know of the place that it comes from."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from msgspec import Struct

from examfit.engine.base.bank_folder import BankFolder, UnusableFile
from examfit.engine.exchange.attachments import Attachments
from examfit.engine.pictures.checking import MAX_MEGABYTES

# What a text is to its question. A remark, such as feedback, is all that it can do without.
Purpose = Literal["question", "answer", "remark"]
# Gives the content of the file with that name, if the source has it.
Find = Callable[[str], bytes | None]


class Origin(Struct, frozen=True):
    attachments: Attachments
    find: Find = lambda name: None
    dollars: bool = False  # whether dollar signs set off formulas
    stylesheet: str = ""


def beside(source: Path) -> Find:
    """For the formats that hold no files: the pictures in their folder, or below it."""

    def find(name: str) -> bytes | None:
        with suppress(UnusableFile):
            return BankFolder(source.parent).read(name, MAX_MEGABYTES)
        return None

    return find
