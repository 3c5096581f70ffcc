"""The pictures in an Anki package, which are numbered files beside a list of their names."""

import unicodedata
import zipfile
from contextlib import suppress

import msgspec
import zstandard

from examfit.engine.exchange.anki.package import DAMAGE
from examfit.engine.exchange.anki.protobuf import read_fields, read_message
from examfit.engine.exchange.limits import MAX_TEXT_BYTES
from examfit.engine.exchange.markup.origin import Find

_ZSTD = b"\x28\xb5\x2f\xfd"


def media_in(archive: zipfile.ZipFile) -> Find:
    members: dict[str, str] = {}
    with suppress(*DAMAGE):
        members = {unicodedata.normalize("NFC", name): n for n, name in _names(archive).items()}

    def find(name: str) -> bytes | None:
        with suppress(*DAMAGE):
            return _read(archive, members[name])
        return None

    return find


def _names(archive: zipfile.ZipFile) -> dict[str, str]:
    """JSON in older packages. Today's have the MediaEntries of import_export.proto, in order."""
    listing = _read(archive, "media")
    if listing.lstrip(b" ").startswith(b"{"):
        return msgspec.json.decode(listing, type=dict[str, str])
    entries = (read_message(msgspec.convert(entry, bytes)) for _n, entry in read_fields(listing))
    return {str(n): msgspec.convert(entry[1], bytes).decode() for n, entry in enumerate(entries)}


def _read(archive: zipfile.ZipFile, member: str) -> bytes:
    """No more than the limit, which is above that of any picture."""
    with archive.open(member) as file:
        content = file.read(MAX_TEXT_BYTES)
    if content.startswith(_ZSTD):
        return zstandard.ZstdDecompressor().stream_reader(content).read(MAX_TEXT_BYTES)
    return content
