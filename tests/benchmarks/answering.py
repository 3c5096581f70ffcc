"""Storing an answer and choosing the next question at 10,000 cards, against the anki package.

Usage: python tests/benchmarks/answering.py
"""

import tempfile
import time
from pathlib import Path
from statistics import median

from anki.collection import AddNoteRequest, Collection
from anki.scheduler.v3 import CardAnswer

from examfit.engine.base.locations import Home
from examfit.engine.session.desk import Desk
from examfit.engine.session.study import Sitting
from examfit.graders.result import Result

CARDS, ANSWERS = 10_000, 1000


def anki_answers(folder):
    collection = Collection(str(folder / "collection.anki2"))
    collection.set_config("fsrs", True)
    config = collection.decks.config_dict_for_deck_id(1)
    config["new"]["perDay"] = config["rev"]["perDay"] = 9999
    collection.decks.update_config(config)
    notes = [collection.new_note(collection.models.by_name("Basic")) for _ in range(CARDS)]
    for number, note in enumerate(notes):
        note.fields = [f"Question {number}", f"Answer {number}"]
    collection.add_notes([AddNoteRequest(note, 1) for note in notes])
    yield [collection.db.scalar(f"PRAGMA {name}") for name in ("journal_mode", "synchronous")]
    queued = collection.sched.get_queued_cards().cards[0]
    while True:
        card = collection.get_card(queued.card.id)
        card.start_timer()
        began = time.perf_counter()
        answer = collection.sched.build_answer(
            card=card, states=queued.states, rating=CardAnswer.GOOD
        )
        collection.sched.answer_card(answer)
        queued = collection.sched.get_queued_cards().cards[0]
        yield time.perf_counter() - began


def examfit_answers(folder):
    cards = (
        f"  - {{id: q{n}, type: card, prompt: Question {n}, answer: Answer {n}}}\n"
        for n in range(CARDS)
    )
    (folder / "bank.yaml").write_text("topic: cards\nquestions:\n" + "".join(cards), "utf-8")
    with Desk(Home.at(folder / "home"), (folder / "bank.yaml",)) as desk:
        sitting = Sitting(desk, desk.load().catalog.entries, [])
        desk.stock.fill(sitting.queue[: ANSWERS + 1], "en")
        with desk.store.reading() as db:
            yield [
                db.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("journal_mode", "synchronous")
            ]
        answering = sitting.ask_if_ready()
        while True:
            began = time.perf_counter()
            sitting.record(answering, "good", Result("correct", 1))
            answering = sitting.ask_if_ready()
            yield time.perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as folder:
        sides = {"anki": anki_answers(Path(folder)), "examfit": examfit_answers(Path(folder))}
        durability = {name: next(side) for name, side in sides.items()}
        times = {name: [] for name in sides}
        for _ in range(ANSWERS):
            for name, side in sides.items():
                time.sleep(0.005)  # a student is slower than this, and background work gets done
                times[name].append(1000 * next(side))
        sides["examfit"].close()
    for name, taken in times.items():
        journal, synchronous = durability[name]
        print(
            f"{name:<8} median {median(taken):.2f} ms  {median(taken) / median(times['anki']):.2f}x"
            f"  journal_mode={journal} synchronous={synchronous}"
        )


if __name__ == "__main__":
    main()
