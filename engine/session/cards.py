"""Writing, deleting and exporting the student's own cards."""

import os
from pathlib import Path

from msgspec.structs import replace

from examfit.engine.base.errors import InputError
from examfit.engine.base.files import protect, replacing
from examfit.engine.base.seal import sealed
from examfit.engine.catalog import cards as own_cards
from examfit.engine.catalog.sources import SUFFIXES
from examfit.engine.model.cards import Card
from examfit.engine.model.entries import Entry
from examfit.engine.session.desk import Desk
from examfit.engine.store import writings
from examfit.i18n import _


def blank(course: str) -> Card:
    return Card(course, f"own-{os.urandom(5).hex()}")


def of(desk: Desk, course: str) -> dict[Entry, Card]:
    """The course's cards as they are stored now, the oldest first."""
    desk.catalog.put_cards(writings.cards(desk.store))
    return {entry: card for entry, card in desk.catalog.cards.items() if card.course == course}


def save(desk: Desk, card: Card) -> Entry:
    if card.fault:
        raise InputError(card.fault)
    _store(desk, replace(card, front=card.front.strip(), back=card.back.strip()))
    return desk.catalog.find(card.id, card.course)


def delete(desk: Desk, card: Card) -> None:
    _store(desk, replace(card, front="", back=""))


def _store(desk: Desk, card: Card) -> None:
    writings.set_card(desk.store, card, desk.clock())
    desk.catalog.put_cards(writings.cards(desk.store))


def export(desk: Desk, course: str, path: Path, *, force: bool = False) -> int:
    """Write the course's cards as a bank, and return their number."""
    from examfit.engine.base.yaml_text import as_yaml

    if path.suffix.lower() not in SUFFIXES:
        raise InputError(_("{path}: A bank is a file that ends in .yaml.").format(path=path))
    if not (cards := list(of(desk, course).values())):
        raise InputError(_("You have no cards of your own in this course."))
    text = sealed(as_yaml(own_cards.bank(course, cards)), "# {}").encode()
    if not force:
        # An earlier export may be somebody else's, or hold cards that have since been deleted.
        protect([path], lambda old: old.read_bytes() == text)
    with replacing(path) as draft:
        draft.write_bytes(text)
    return len(cards)
