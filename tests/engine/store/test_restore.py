"""`restore` brings back all that any sound row holds, and rotation leaves it something to find."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home
from examfit.engine.store import attempts, backups, database, exams, records, restoring
from examfit.engine.store.database import Store, Unusable, automatic_backups
from support.students import FIXTURES, START, attempt


@pytest.fixture
def home():
    """Two answers, of which the automatic backup has one."""
    home = Home.find()
    with closing(Store(home)) as store:
        attempts.add(store, attempt("one"))
        backups.back_up_automatically(home, START)
        attempts.add(store, attempt("two"))
    return home


def edit(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def answers(home):
    with closing(Store(home)) as store:
        records.of_course(store, "sample")
        return len(list(attempts.everything(store)))


def test_a_store_that_is_only_locked_stays(home, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0)
    with closing(sqlite3.connect(home.store)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        with pytest.raises(InputError, match="locked"):
            restoring.restore(home, START)
    assert answers(home) == 2


def study(home, count, day=None, *, anew=False):
    with closing(Store(home, anew=anew)) as store:
        for number in range(count):
            attempts.add(store, attempt(f"q{number}"))
    return None if day is None else backups.back_up_automatically(home, START + timedelta(day))


@pytest.mark.parametrize(
    ("damage", "name"),
    [
        ("UPDATE variants SET body = x'00' WHERE rowid = 1", "the wording of one"),
        ("UPDATE attempts SET result = '{' WHERE rowid = 1", "the answer to one of 2027-0"),
        ("UPDATE attempts SET rating = 1 WHERE rowid = 1", "the answer to one of 2027-0"),
        ("UPDATE attempts SET answer = CAST(x'22ff22' AS TEXT) WHERE rowid = 1", "answer to one"),
        ("UPDATE memory SET stability = -1", "has damage"),
        ("UPDATE memory SET stability = stability * 64", "has damage"),
    ],
)
def test_a_bad_row_is_named_and_its_sound_copy_outlasts_the_rotation(home, damage, name):
    with closing(Store(home)) as store:
        before = list(attempts.everything(store)), records.of_course(store, "sample")
    edit(home.store, damage)
    for day in range(7):
        (warning,) = study(home, 0, day)
        assert name in warning
    assert restoring.restore(home, START).losses == ()
    with closing(Store(home)) as store:
        assert sorted(attempts.everything(store), key=lambda a: a.variant.id) == before[0]
        assert records.of_course(store, "sample") == before[1]
    assert study(home, 0, 8) == []
    assert len(automatic_backups(home)) == 5


@pytest.mark.parametrize(
    ("damage", "left"),
    [("variants SET body = x'00'", 2), ("attempts SET result = '{'", 1)],
)
def test_a_row_that_is_bad_in_every_backup_costs_that_row_alone(home, damage, left):
    for path in (home.store, *home.backups.iterdir()):
        edit(path, f"UPDATE {damage} WHERE rowid = 1")
    (loss,) = restoring.restore(home, START).losses
    assert " one " in loss
    assert answers(home) == left
    assert study(home, 0, 1) == []


def test_the_next_answer_does_not_build_on_a_damaged_memory(home):
    edit(home.store, "UPDATE memory SET reviews = 65 WHERE question = 'one'")
    with closing(Store(home)) as store:
        attempts.add(store, attempt("one"))
        assert records.of_course(store, "sample")["one"].memory.reviews == 2
        assert backups.damage_in(store) == []


def test_changed_points_of_an_exam_are_named_and_restored():
    home = Home.find()
    shutil.copyfile(FIXTURES / "store-v1.sqlite", home.store)
    assert backups.back_up_automatically(home, START) == []
    edit(home.store, "UPDATE exams SET points = points + 1")
    assert "the exam “" in backups.back_up_automatically(home, START)[0]
    assert restoring.restore(home, START).losses == ()
    with closing(Store(home)) as store:
        assert [exam.points for exam in exams.summaries(store)] == [15]


def test_a_damaged_undo_is_missed_by_the_next_backup_and_restored(home):
    with closing(Store(home)) as store:
        attempts.undo(store, next(attempts.everything(store)))
    backups.back_up_automatically(home, START)
    edit(home.store, "UPDATE undone SET id = 'x' || substr(id, 2)")
    assert "examfit restore" in backups.back_up_automatically(home, START)[0]
    assert restoring.restore(home, START).answers == answers(home) == 1


def test_a_bad_page_costs_the_rows_on_it(home):
    study(home, 300)
    data = home.store.read_bytes()
    with closing(Store(home)) as store:
        middle = list(attempts.everything(store))[150].id.encode()
    page = data.index(middle + b"sample") // 4096 * 4096
    on_it = data[page : page + 4096].count(b'{"verdict"')
    home.store.write_bytes(data[:page] + bytes(4096) + data[page + 4096 :])
    restored = restoring.restore(home, START)
    assert 0 < on_it < 40
    assert (restored.answers, len(restored.losses)) == (302 - on_it, 1)


def test_a_damaged_store_that_is_open_elsewhere_is_not_moved(home):
    edit(home.store, "UPDATE variants SET body = x'00'")
    with closing(Store(home)), pytest.raises(InputError, match="locked"):
        restoring.restore(home, START)
    assert home.store.exists()


def test_an_exam_in_progress_survives_a_repair():
    home = Home.find()
    shutil.copyfile(FIXTURES / "store-v1.sqlite", home.store)
    edit(home.store, "UPDATE variants SET body = x'00' WHERE rowid = 1")
    assert restoring.restore(home, START).answers == 17
    with closing(Store(home)) as store:
        assert exams.unfinished(store)[1].answers[0] == "2,7"


def test_a_backup_from_a_clock_that_was_ahead_hides_no_other(home):
    study(home, 0, 365)
    ahead = (START + timedelta(36500)).timestamp()
    os.utime(automatic_backups(home)[0], (ahead, ahead))
    study(home, 27, 1)
    home.store.unlink()
    assert restoring.restore(home, START).answers == 29


def test_rotation_keeps_what_a_store_that_began_anew_lacks(home):
    study(home, 10, 0)
    home.store.unlink()
    (warning,) = study(home, 1, 0, anew=True)
    assert "examfit restore" in warning
    for day in range(1, 8):
        study(home, 1, day)
    assert len(automatic_backups(home)) == 6
    assert restoring.restore(home, START).answers == 12 + 8


@pytest.mark.parametrize(
    "change",
    [
        (b"CREATE TABLE undone", b"CREATE \xffABLE undone"),
        (b"first_day INTEGER", b"first_dax INTEGER"),
        (b"verdict TEXT", b"verd\xe9ct TEXT"),
    ],
)
def test_a_changed_letter_in_the_schema_is_damage(home, change):
    home.store.write_bytes(home.store.read_bytes().replace(*change))
    with pytest.raises(Unusable):
        answers(home)
    restoring.restore(home, START)
    assert answers(home) == 2


def test_a_deleted_store_comes_back(home):
    home.store.unlink()
    assert (restoring.restore(home, START).aside, answers(home)) == (None, 1)


def test_the_draft_of_an_interrupted_backup_is_cleared_away(home):
    (home.backups / ".progress-2027-02-01.sqlite.0a.tmp").touch()
    backups.back_up_automatically(home, START)
    assert [path.name for path in home.backups.iterdir()] == ["progress-2027-03-01.sqlite"]
