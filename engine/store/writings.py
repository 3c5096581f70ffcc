"""What the student has written: notes on questions, and their own cards.

Each change is a row of `settings` that names the rows which it replaces. A row holds until it is
named, so two changes that knew nothing of each other both hold, whatever the clocks said.
"""

from collections import defaultdict
from contextlib import suppress
from datetime import datetime

from examfit.engine.model.cards import Card
from examfit.engine.model.entries import Entry
from examfit.engine.store import checksums
from examfit.engine.store.database import Store
from examfit.engine.store.settings import Revision, decoded, set_values

# By course and name, in the order of their making: the revisions by checksum, the latest first.
_Holding = dict[tuple[str, str], dict[int, Revision]]


def _holding(store: Store, kind: str) -> _Holding:
    """A damaged row is passed over here, and named by the next backup."""
    written: _Holding = defaultdict(dict)
    with store.reading() as db:
        rows = db.execute("SELECT * FROM settings WHERE kind = ? ORDER BY turn, value", [kind])
        for course, _kind, name, _turn, json, checksum in filter(checksums.is_unchanged, rows):
            with suppress(ValueError):
                revision, earlier = decoded(kind, name, json), written[course, name]
                if isinstance(revision, str):  # version 1 knew only that the latest holds
                    old = (number for number, each in earlier.items() if each.is_old)
                    revision = Revision(revision, replaces=tuple(old), is_old=True)
                earlier[checksum] = revision
    holding = {}
    for key, revisions in written.items():
        replaced = {checksum for revision in revisions.values() for checksum in revision.replaces}
        latest_first = reversed(revisions.items())
        holding[key] = {n: each for n, each in latest_first if each.text and n not in replaced}
    return holding


def _wordings(revisions: dict[int, Revision]) -> dict[tuple[str, str], list[int]]:
    """The same change on two machines is one change."""
    found: dict[tuple[str, str], list[int]] = {}
    for checksum, revision in revisions.items():
        found.setdefault((revision.text, revision.back), []).append(checksum)
    return found


def notes(store: Store, course: str) -> dict[str, str]:
    """By question. A note that two machines have changed holds both texts."""
    return {
        name: " / ".join(text for text, _back in _wordings(revisions))
        for (of, name), revisions in _holding(store, "note").items()
        if of == course and revisions
    }


def set_note(store: Store, entry: Entry, note: str, at: datetime) -> None:
    """A question is flagged while it has a note."""
    replaced = tuple(_holding(store, "note").get((entry.course, entry.id), ()))
    set_values(store, entry.course, "note", {entry.id: Revision(note, replaces=replaced)}, at)


def cards(store: Store) -> list[Card]:
    """Of all courses, the oldest first. The latest wording of a card has its id and progress."""
    found = []
    for (course, name), revisions in _holding(store, "card").items():
        wordings = _wordings(revisions)
        for place, ((front, back), rows) in enumerate(wordings.items()):
            id = f"{name}-{min(rows):08x}" if place else name
            found.append(Card(course, id, front, back, (name, tuple(rows)), len(wordings) > 1))
    return found


def set_card(store: Store, card: Card, at: datetime) -> None:
    """Store it in place of the wording that it was read from. Without a front it is deleted."""
    name, replaced = card.rows or (card.id, ())
    if name == card.id:
        changes = {name: Revision(card.front, card.back, replaced)}
    else:  # a second wording becomes a card of its own
        changes = {name: Revision(replaces=replaced), card.id: Revision(card.front, card.back)}
    set_values(store, card.course, "card", changes, at)


def doubled(store: Store) -> dict[tuple[object, ...], str]:
    """The latest text of each note and card that has several wordings, by what those are."""
    return {
        (kind, *key, *revisions): next(iter(revisions.values())).text
        for kind in ("note", "card")
        for key, revisions in _holding(store, kind).items()
        if len(_wordings(revisions)) > 1
    }
