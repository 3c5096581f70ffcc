"""Writing the `memory` table, which holds all that the log says of each question."""

import sqlite3
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from examfit.engine.planning.evidence import NOTHING, Observation, Step, observe
from examfit.engine.planning.memory import Memory, Rating
from examfit.engine.store import checksums

COLUMNS = (
    "stability, difficulty, day, missed, reviews, lapses, shaky, own,"
    " first_day, timed, seconds, observed"
)
# The columns of `attempts` that make a `Step`.
STEP = (
    "rating, day, guess, score, CASE WHEN instr(result, 'self_score') AND json_valid(result)"
    " THEN json_extract(result, '$.self_score') END"
)
# Whether an attempt answers the question that has its id now, and not one that was replaced.
IS_CURRENT = (
    "NOT EXISTS (SELECT 1 FROM settings WHERE settings.course = log.course AND kind = 'replaced'"
    " AND name = log.question AND CAST(value AS INTEGER) >= log.turn)"
)
_DECODER = msgspec.msgpack.Decoder(list[Observation])


class QuestionHistory(Struct, frozen=True, gc=False):
    memory: Memory
    first_day: int
    # The number and the time of its answers, without the shorter repeats on the same day.
    timed: int
    seconds: float
    observed: bytes  # left encoded, since the first question does not need it

    @property
    def observations(self) -> list[Observation]:
        return _DECODER.decode(self.observed)


def from_row(row: tuple[Any, ...]) -> QuestionHistory:
    if not (isinstance(row[0], float) and row[0] > 0 and isinstance(row[11], bytes)):
        raise sqlite3.DataError("memory")
    memory = Memory(row[0], row[1], row[2], bool(row[3]), row[4], row[5], bool(row[6]), row[7])
    return QuestionHistory(memory, row[8], row[9], row[10], row[11])


def step(rating: int, day: int, guess: float, score: float, own: object) -> Step:
    # Rounded, so that it is the same whether or not it has been through the result's JSON.
    own = round(own, 6) if isinstance(own, float | int) else 0.0
    return Step(Rating(rating), day, guess, score, own)


def _advanced(record: QuestionHistory | None, step: Step, seconds: float) -> QuestionHistory:
    memory, seen = observe(record.memory if record else None, step)
    if record and not seen:
        return replace(record, memory=memory)
    assert seen
    tallies = {(o.state, o.band): o.tally for o in record.observations} if record else {}
    tallies[seen.state, seen.band] = tallies.get((seen.state, seen.band), NOTHING) + seen.tally
    observed = msgspec.msgpack.encode([Observation(*key, tally) for key, tally in tallies.items()])
    record = record or QuestionHistory(memory, step.day, 0, 0.0, b"")
    timed, seconds = record.timed + 1, record.seconds + seconds
    return QuestionHistory(memory, record.first_day, timed, seconds, observed)


def _save(db: sqlite3.Connection, name: tuple[str, str], record: QuestionHistory | None) -> None:
    if record is None:
        db.execute("DELETE FROM memory WHERE course = ? AND question = ?", name)
        return
    row = (*name, *astuple(record.memory), *astuple(record)[1:])
    checksums.insert(db, "memory", checksums.with_checksum(row), "REPLACE")


def advance(db: sqlite3.Connection, name: tuple[str, str], step: Step, seconds: float) -> None:
    """Take in the answer to the question (course, id) that was just added to the log."""
    row = db.execute("SELECT * FROM memory WHERE course = ? AND question = ?", name).fetchone()
    if row and not checksums.is_unchanged(row):
        replay(db, [name])  # or the damage would get a sound checksum
    else:
        _save(db, name, _advanced(from_row(row[2:]) if row else None, step, seconds))


def replay(db: sqlite3.Connection, names: Iterable[tuple[str, str]]) -> None:
    """Work these questions out again from the log, after an undo, a merge or an upgrade."""
    for name in names:
        record = None
        for seconds, *columns in db.execute(
            f"SELECT seconds, {STEP} FROM attempts log WHERE course = ? AND question = ?"
            f" AND id NOT IN undone AND {IS_CURRENT} ORDER BY turn, id",
            name,
        ):
            record = _advanced(record, step(*columns), seconds)
        _save(db, name, record)
