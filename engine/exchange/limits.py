"""How much an import takes. Anything larger is refused before it is parsed."""

from pathlib import Path

from examfit.engine.base.errors import InputError
from examfit.engine.exchange.losses import Unfit
from examfit.i18n import _

_MB = 1_000_000
MAX_COLLECTION_BYTES = 200 * _MB  # unpacked, without its media
MAX_ATTACHED_BYTES = 200 * _MB  # pictures and tables, which is as much as `add` takes
MAX_TEXT_BYTES = 20 * _MB  # in the notes of a collection
MAX_XML_BYTES = 50 * _MB
MAX_XML_TAGS = 2_000_000
MAX_TABLE_BYTES = 5 * _MB
MAX_QUESTIONS = 10_000
# One text as HTML, not counting the pictures in it.
MAX_HTML_CHARACTERS = 100_000
MAX_HTML_TAGS = 5000


def too_long() -> Unfit:
    message = _("One of its texts has more than {characters} characters or {tags} HTML tags.")
    return Unfit(message.format(characters=MAX_HTML_CHARACTERS, tags=MAX_HTML_TAGS))


def too_large(path: Path, limit: int) -> InputError:
    message = _("{file} holds more than the {limit} MB that can be imported. Export it in parts.")
    return InputError(message.format(file=path, limit=limit // _MB))


def read_limited(path: Path, limit: int) -> bytes:
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise too_large(path, limit)
    return data


def check_count(path: Path, count: int) -> None:
    if count > MAX_QUESTIONS:
        message = _("{file} has {count} questions, and a bank takes {limit}. Export it in parts.")
        raise InputError(message.format(file=path, count=count, limit=MAX_QUESTIONS))
