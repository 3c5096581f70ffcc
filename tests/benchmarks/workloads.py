"""Banks and histories of any size for the benchmarks, made from the built-in course."""

import random
import sys
from contextlib import closing
from datetime import timedelta
from itertools import count
from pathlib import Path

import msgspec

from examfit.engine.banks import grading
from examfit.engine.base import days, preferences
from examfit.engine.base.locations import CONTENT, Home
from examfit.engine.catalog import sources
from examfit.engine.model.entries import Entry
from examfit.engine.planning.memory import Rating
from examfit.engine.session.desk import Desk
from examfit.engine.store import attempts, checksums
from examfit.engine.store.database import Store
from examfit.graders.result import Result

sys.path.insert(0, str(Path(__file__).parent.parent))

EXAMFIT = Path(sys.executable).with_name("examfit")
SIZES = {"built-in": (0, 0), "1000": (1000, 20_000), "10000": (10_000, 200_000)}


def bank(folder: Path, questions: int) -> Path:
    """Copies of the built-in topics under new ids, up to that many questions."""
    folder.mkdir(parents=True)
    texts = [p.read_text(encoding="utf-8") for p in sources.bank_files(CONTENT / "course")]
    for blueprint in sources.bank_files(CONTENT / "exams"):
        (folder / f"exam-{blueprint.name}").write_bytes(blueprint.read_bytes())
    for copy in count():
        for index, text in enumerate(texts):
            if not questions:
                return folder
            head, *all_of_them = text.split("\n  - id: ")
            if copy and not all_of_them:
                continue  # lessons, which a course has only once
            kept = [f"{copy}-{question}" for question in all_of_them[:questions]]
            questions -= len(kept)
            path = folder / f"{copy:03}-{index:02}.yaml"
            path.write_text("\n  - id: ".join([head, *kept]), encoding="utf-8")


def history(home: Home, banks: tuple[Path, ...], answers: int) -> None:
    """That many answers over the past 100 days, to nine questions in ten."""
    rng, now = random.Random(answers), days.now()
    with Desk(home, banks) as desk:
        entries = desk.load().catalog.entries
        shown = [desk.catalog.variant(entry, 0, "en") for entry in entries[:300]]
    with closing(Store(home)) as store, store.writing() as db:
        for number in range(answers):
            index = rng.randrange(len(entries) * 9 // 10)
            entry, right = entries[index], rng.random() < 0.8
            seed = number if entry.random else number % 24
            variant = msgspec.structs.replace(shown[index % len(shown)], id=entry.id, seed=seed)
            mistake = None if right else rng.choice([None, "no-root", "signed", "as-recall"])
            attempt = attempts.Attempt(
                attempts.new_id(),
                now - timedelta(days=101 - 100 * number / answers),
                variant,
                grading.model_answer(variant) if number < 300 else "0.75",
                Result("correct", 1) if right else Result("wrong", 0, mistake, "Not so."),
                Rating.GOOD if right else Rating.AGAIN,
                entry.guess,
                entry.seconds,
            )
            attempts.insert(db, attempt)


def workload(scratch: Path, size: str) -> tuple[Home, tuple[Path, ...]]:
    questions, answers = SIZES[size]
    home = Home.at(scratch / size)
    banks = (bank(scratch / f"bank-{size}", questions),) if questions else ()
    preferences.change(home, lang="en", welcomed=True)
    if answers:
        history(home, banks, answers)
    return home, banks


def suspend(desk: Desk, entries: list[Entry]) -> None:
    with desk.store.writing() as db:
        for entry in entries:
            row = checksums.with_checksum((entry.course, "suspended", entry.id, 1, "true"))
            checksums.insert(db, "settings", row)


def options(banks: tuple[Path, ...]) -> list[str]:
    return [word for path in banks for word in ("--bank", str(path))]
