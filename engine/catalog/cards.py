"""The student's own cards as the questions of a bank."""

import re
from collections.abc import Sequence

import msgspec

from examfit.engine.base.cache import key_of
from examfit.engine.model.cards import Card
from examfit.engine.model.entries import Entry, Label, Topic
from examfit.engine.text.gaps import stretches
from examfit.engine.text.typed import as_markdown
from examfit.graders.card import CardKey

TOPIC = "own-cards"
_TITLE: Label = {"de": "Eigene Karten", "en": "Own cards"}


def topic(course: str) -> Topic:
    return Topic(course, TOPIC, _TITLE)


def entry(card: Card) -> Entry:
    return Entry(
        course=card.course,
        topic=TOPIC,
        id=card.id,
        type="card",
        objective=None,
        tags=(),
        digest=key_of((card.course, card.id, card.front, card.back)),
        random=False,
        self_rated=True,
        guess=0.0,
        seconds=float(CardKey.usual_seconds),
    )


def source(card: Card) -> str:
    """The question as JSON, for drawing."""
    return msgspec.json.encode(_question(card) | {"course": card.course, "topic": TOPIC}).decode()


def bank(course: str, cards: Sequence[Card]) -> dict[str, object]:
    """The fields of a bank file that adds these cards to the course."""
    questions = [_question(card) for card in cards]
    return {"topic": TOPIC, "title": _TITLE, "course": course, "questions": questions}


def _question(card: Card) -> dict[str, str]:
    fields = {"id": card.id, "type": "card", "prompt": _bank_text(card.front)}
    if back := _bank_text(card.back):
        fields["explanation" if card.has_gaps else "answer"] = back
    return fields


def _bank_text(typed: str) -> str:
    """A bank would take `{{` for the start of a value. In running text it is escaped already."""
    text = as_markdown(typed)
    pieces = []
    for start, end, context in stretches(text):
        piece = text[start:end]
        if context == "maths":
            piece = re.sub(r"(\\.)|\{(?=\{)", lambda found: found[1] or "{ ", piece)
        pieces.append(piece.replace("{{", r"\{\{") if context == "code" else piece)
    return "".join(pieces)
