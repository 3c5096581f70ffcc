"""The pictures and attached tables in finished texts."""

import hashlib
from collections.abc import Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from examfit.engine.base.spreadsheet import standard_csv
from examfit.i18n import _, ngettext


class Picture(Struct, frozen=True):
    name: str  # its hash and suffix
    description: str

    @property
    def caption(self) -> str:
        named = _("[Picture: {description}]").format(description=self.description)
        return named if self.description else _("[Picture]")


class Attachment(Struct, frozen=True):
    """A table that the student gets as a CSV file. In Markdown it is a fenced block of JSON."""

    stem: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_][A-Za-z0-9_-]{0,39}\Z")]
    header: tuple[str, ...]
    rows: tuple[tuple[str | int | float | bool | None, ...], ...]

    @property
    def content(self) -> bytes:
        return standard_csv(self.header, self.rows)

    @property
    def name(self) -> str:
        """Each draw has a name of its own, so that no student analyses another one's file."""
        return f"{self.stem}-{hashlib.blake2b(self.content, digest_size=4).hexdigest()}.csv"

    @property
    def caption(self) -> str:
        caption = ngettext(
            "[Data: {name}, {count} row]", "[Data: {name}, {count} rows]", len(self.rows)
        )
        return caption.format(name=self.name, count=len(self.rows))

    def markdown(self) -> str:
        return f"```attachment\n{msgspec.json.encode(self).decode()}\n```"


File = Picture | Attachment


def read_attachment(json: str) -> Attachment | None:
    try:
        return msgspec.json.decode(json, type=Attachment)
    except msgspec.DecodeError:
        return None


def texts_with_files(value: Any) -> Iterator[str]:
    """The strings in plain data that may hold a picture or an attachment."""
    if isinstance(value, str):
        yield from [value] if "![" in value or "```attachment" in value else ()
    elif isinstance(value, Struct):
        yield from texts_with_files(msgspec.structs.astuple(value))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from texts_with_files(item)
