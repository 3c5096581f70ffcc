"""Files of every released format. They are never regenerated: each later version must open them."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from examfit.engine.banks import grading
from examfit.engine.base.locations import Home
from examfit.engine.planning.model import Goal
from examfit.engine.store import (
    attempts,
    backups,
    exams,
    records,
    restoring,
    settings,
    transfer,
    writings,
)
from examfit.engine.store.database import Store
from examfit.engine.text.blocks import files_in
from support.students import FIXTURES, START


@pytest.mark.parametrize("name", ["store-v1.sqlite", "backup-v1.examfit"])
def test_a_version_1_file_opens_whole(name):
    home, is_store = Home.find(), name.startswith("store")
    shutil.copyfile(FIXTURES / name, copy := home.store if is_store else home.data / name)
    with closing(Store(home)) as store:
        if not is_store:
            assert transfer.merge(store, copy).losses == ()
            assert copy.read_bytes() == (FIXTURES / name).read_bytes()
        assert backups.damage_in(store) == []
        answers = list(attempts.everything(store))
        assert len(answers) == attempts.count(store) == 17
        assert len({answer.variant.type for answer in answers}) == 8
        for answer in answers:
            if answer.answer:
                assert grading.grade(answer.variant, answer.answer).score == answer.result.score
        assert records.of_course(store, "sample")["rmse"].memory.reviews == 3
        assert settings.goal(store, "sample").days_off == (5, 6)
        assert writings.notes(store, "sample") == {"mae": "Warum Beträge?"}
        assert settings.suspended(store, "sample") == {"alpha"}
        (summary,) = exams.summaries(store)
        assert summary.points == exams.finished(store, summary.id).outcome.points == 15
        running = exams.unfinished(store)
        assert (running and running[1].answers[0]) == ("2,7" if is_store else None)


@pytest.mark.parametrize("name", ["store-v2.sqlite", "backup-v2.examfit"])
def test_a_version_2_file_opens_whole(name):
    home, is_store = Home.find(), name.startswith("store")
    shutil.copyfile(FIXTURES / name, copy := home.store if is_store else home.data / name)
    with closing(Store(home)) as store:
        if not is_store:
            assert transfer.merge(store, copy) == transfer.Merged(answers=20, exams=1)
        assert backups.damage_in(store) == []
        answers = list(attempts.everything(store))
        assert len(answers) == attempts.count(store) == 20
        assert len({answer.variant.type for answer in answers}) == 10
        for answer in answers:
            if not (answer.result.self_mark or answer.variant.has_code):
                assert grading.grade(answer.variant, answer.answer).score == answer.result.score
        assert [a.result.self_score for a in answers if a.result.self_mark] == [1, 0.25, 0.75]
        known = records.of_course(store, "sample")
        assert (known["rmse"].memory.reviews, "robust" in known) == (2, False)  # it was replaced
        assert settings.goal(store, "sample") == Goal(minutes=45, days_off=(5, 6))
        assert settings.suspended(store, "sample") == {"alpha"}
        assert settings.met(store, "sample") == {"mean-error", "colour"}
        assert writings.notes(store, "sample") == {"mae": "Warum Beträge?"}
        assert [card.back for card in writings.cards(store)] == ["Die erklärte Varianz"]
        (summary,) = exams.summaries(store)
        exam = exams.finished(store, summary.id)
        assert (summary.points, exam.outcome.points, summary.self_marked) == (20, 20, 3)
        with store.reading() as db:
            stored = [name for (name,) in db.execute("SELECT name FROM pictures")]
        assert stored == [picture.name for picture in files_in(exam.paper)] != []
        running = exams.unfinished(store)
        assert (running and running[1].answers[0]) == ("2,7" if is_store else None)


def test_an_upgraded_store_has_the_schema_of_a_new_one(tmp_path):
    def schema(home):
        with closing(Store(home)) as store, store.reading() as db:
            rows = db.execute("SELECT name FROM sqlite_master").fetchall()
            return {n: db.execute(f"PRAGMA table_info({n})").fetchall() for (n,) in rows}

    shutil.copyfile(FIXTURES / "store-v1.sqlite", Home.find().store)
    assert schema(Home.find()) == schema(Home.at(tmp_path))


def test_a_version_1_automatic_backup_is_restored_and_then_rotated_like_any_other():
    home = Home.find()
    home.backups.mkdir()
    shutil.copyfile(FIXTURES / "backup-v1.examfit", old := home.backups / "progress-old.sqlite")
    assert restoring.restore(home, START).answers == 17
    assert old.read_bytes() == (FIXTURES / "backup-v1.examfit").read_bytes()
    with closing(Store(home)) as store:
        assert backups.back_up(store, old) == []


def test_version_1_goals_merge_by_field(tmp_path):
    whole = '{"exam_day":%s,"minutes":%s,"days_off":[],"dates_off":[],"retention":0.9}'
    histories = {
        Home.find().store: [(1, whole % (740100, 30.0))],
        tmp_path / "other": [(2, whole % ("null", 40.0)), (3, whole % ("null", 45.0))],
    }
    for path, goals in histories.items():
        shutil.copyfile(FIXTURES / "backup-v1.examfit", path)
        with closing(sqlite3.connect(path)) as db, db:
            db.executemany("INSERT INTO settings VALUES ('c', 'goal', '', ?, ?)", goals)
    with closing(Store(Home.find())) as store:
        transfer.merge(store, tmp_path / "other")
        assert settings.goal(store, "c") == Goal(exam_day=740100, minutes=45)
