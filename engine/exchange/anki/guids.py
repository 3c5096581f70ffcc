"""Anki knows a note by its guid and examfit a question by its id. Each follows from the other."""

import re
from urllib.parse import quote, unquote

from examfit.engine.exchange.drafts import digest
from examfit.engine.exchange.exports import numbered_id

_OURS = "examfit"


def guid(course: str, question: str, draw: int) -> str:
    """The guid of a question's first, second, … variant. Wording and topic have no part in it."""
    return "/".join([_OURS, quote(course, safe=""), quote(question, safe=""), str(draw)])


def question_id(guid: str, card: int) -> str:
    """The id for a note's first, second, … card. An exported question gets its own id back."""
    match guid.split("/"):
        case [ours, _course, question, draw] if ours == _OURS and re.fullmatch("[0-9]{1,6}", draw):
            name = numbered_id(unquote(question), int(draw))
        case _:
            name = f"anki-{digest(guid)}"
    return name if card == 1 else f"{name}-{card}"
