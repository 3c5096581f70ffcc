"""Questions as the readers of other formats hand them to the writer of banks."""

import hashlib
import re
import textwrap
import unicodedata
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from examfit.engine.model.variant import Part
from examfit.engine.text.markdown import escape
from examfit.graders import faults, grade
from examfit.graders.keys import Mistake, TextKey

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Draft(Struct, frozen=True):
    """Its texts are the Markdown of a bank, so a cloze card still has its `[[gaps]]`."""

    id: str
    label: str  # how the user finds it in the imported file
    prompt: str
    parts: tuple[Part, ...]  # as in a Variant; a cloze card has one, with an empty CardKey
    group: tuple[str, ...] = ()  # the deck or category, outermost first
    tags: tuple[str, ...] = ()
    hint: str = ""
    explanation: str = ""
    shuffle: bool = True
    # The file gave no id, so this one comes from wording that may change.
    guessed_id: bool = False


class Imported(Struct, frozen=True):
    drafts: tuple[Draft, ...]
    title: str = ""


def term_key(typed: Iterable[str], mistakes: Iterable[Mistake] = ()) -> TextKey:
    """The key for terms and mistakes that are plain text, as a student would type them."""
    terms = list(dict.fromkeys(typed))
    key = TextKey(tuple(map(escape, terms)))
    # The grader skips the backslashes of Markdown, except in a term that is all signs.
    key = TextKey((*key.accepted, *(t for t in terms if grade(key, t).verdict != "correct")))
    escaped = (replace(mistake, answer=escape(str(mistake.answer))) for mistake in mistakes)
    distinct = (m for m in escaped if not faults(replace(key, mistakes=(m,))))
    return replace(key, mistakes=tuple(distinct))


def digest(text: str, length: int = 10) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:length]


def slug(text: str, length: int = 40) -> str:
    """A readable id: `groesse-des-fehlers`. A text without Latin letters gives its digest."""
    lower = unicodedata.normalize("NFC", text).casefold().translate(_UMLAUTS)
    latin = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", lower))
    return "-".join(re.findall(r"[a-z0-9]+", latin))[:length].rstrip("-") or digest(text)


def excerpt(text: str) -> str:
    """The start of a text, on one line, to name it in a message."""
    lines = textwrap.wrap(" ".join(text[:200].split()), 48) or [""]
    return lines[0] + ("…" if len(lines) > 1 else "")
