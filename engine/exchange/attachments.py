"""The pictures and CSV tables that an import puts in a folder beside its bank."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from examfit.engine.banks.data import tables
from examfit.engine.banks.data.columns import read_columns
from examfit.engine.banks.data.rows import read_sheet
from examfit.engine.base.bank_folder import UnusableFile
from examfit.engine.base.files import replacing
from examfit.engine.catalog.sources import SUFFIXES
from examfit.engine.exchange.drafts import slug
from examfit.engine.exchange.limits import MAX_ATTACHED_BYTES
from examfit.engine.pictures.checking import MAX_MEGABYTES, MAX_MEGAPIXELS, checked
from examfit.engine.pictures.names import name_of, suffix_of
from examfit.i18n import _


class Attachments:
    """A file gets a name that nothing else in the folder has, so none is ever overwritten."""

    def __init__(self, bank: Path) -> None:
        self._beside = bank.parent
        self._folder = f"{slug(bank.stem)}-files"
        self._contents: dict[str, bytes] = {}  # by address
        self._pictures: dict[bytes, str] = {}
        self.tables: dict[str, str] = {}  # the bank's `data`

    def picture(self, name: str, content: bytes) -> str:
        """The address for the bank's text. Raises UnusableFile."""
        if content not in self._pictures:
            picture = checked(_within(_in_bank_format(content), MAX_MEGABYTES))
            self._pictures[content] = self._add(name, suffix_of(picture), picture)
        return self._pictures[content]

    def table(self, name: str, content: bytes) -> str:
        """The placeholder that hands the table to the student. Raises UnusableFile."""
        if PurePosixPath(name).suffix.lower() not in tables.SUFFIXES:
            raise UnusableFile(_("A bank holds only pictures and CSV tables."))
        read_columns(read_sheet(_within(content, tables.MAX_MEGABYTES)))
        address = self._add(name, "csv", content)
        stem = PurePosixPath(address).stem
        value = f"data_{stem.replace('-', '_')}"
        self.tables[value] = address
        return f"{{{{ attach({value}, '{stem}') }}}}"

    def _add(self, name: str, suffix: str, content: bytes) -> str:
        if sum(map(len, self._contents.values())) + len(content) > MAX_ATTACHED_BYTES:
            message = _("The files of a bank may have {limit} MB together.")
            raise UnusableFile(message.format(limit=MAX_ATTACHED_BYTES // 1_000_000))
        stem = slug(PurePosixPath(name).stem, 30)
        address = f"{self._folder}/{stem}.{suffix}"
        path = self._beside / address
        taken = self._contents.get(address) or (path.is_file() and path.read_bytes())
        # By the hash in its name, a later import knows a picture to be ours and unedited.
        if suffix != "csv" or (taken and taken != content):
            address = f"{self._folder}/{stem}-{_hash(content)}.{suffix}"
        self._contents[address] = content
        return address

    @contextmanager
    def written(self, bank: Path) -> Iterator[None]:
        """The files are there within the block. New ones stay if `bank` then names them."""
        new = [address for address in self._contents if not (self._beside / address).exists()]
        try:
            for address in new:
                with replacing(self._beside / address) as draft:
                    draft.write_bytes(self._contents[address])
            yield
        finally:
            if new:
                text = bank.read_text("utf-8", "replace") if bank.is_file() else ""
                with suppress(OSError):
                    for address in (address for address in new if address not in text):
                        (self._beside / address).unlink(missing_ok=True)
                    (self._beside / self._folder).rmdir()  # only if it is empty

    def remove_unused(self) -> None:
        """What an earlier import wrote, if it is unedited and no bank nearby names it."""
        with suppress(OSError):
            folder = self._beside / self._folder
            unused = {path for path in folder.iterdir() if path.is_file()}
            for bank in self._beside.iterdir():
                if unused and bank.suffix.lower() in SUFFIXES and bank.is_file():
                    text = bank.read_text("utf-8", "replace")
                    unused = {path for path in unused if path.name not in text}
            for path in unused:
                if path.stem.endswith(f"-{_hash(path.read_bytes())}"):
                    path.unlink()
            folder.rmdir()  # only if it is empty


def _hash(content: bytes) -> str:
    return name_of(content)[:9]


def _within(content: bytes, megabytes: int) -> bytes:
    if len(content) > megabytes * 1_000_000:
        raise UnusableFile(_("The file is larger than {limit} MB.").format(limit=megabytes))
    return content


def _in_bank_format(content: bytes) -> bytes:
    """GIF, WebP and BMP as PNG. Anything else is left for the check of pictures to judge."""
    from PIL import Image

    with (
        suppress(OSError, SyntaxError, ValueError, Image.DecompressionBombError),
        warnings.catch_warnings(action="ignore"),
        Image.open(io.BytesIO(content), formats=["GIF", "WEBP", "BMP"]) as image,
    ):
        if getattr(image, "is_animated", False):
            raise UnusableFile(_("It is an animation."))
        if image.width * image.height <= MAX_MEGAPIXELS * 1_000_000:
            image.save(converted := io.BytesIO(), "PNG")
            return converted.getvalue()
    return content
