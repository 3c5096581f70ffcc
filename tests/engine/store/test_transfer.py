import csv
import random
import sqlite3
import sys
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home
from examfit.engine.model.entries import Entry
from examfit.engine.planning.model import Goal
from examfit.engine.session.history import export_history
from examfit.engine.store import attempts, backups, database, records, settings, transfer, writings
from examfit.engine.store.database import Store, automatic_backups
from support.students import START, attempt

ENTRY = Entry("sample", "sample", "q", "number", None, (), "", False, False, 0, 1)


@pytest.fixture
def machine(tmp_path):
    stores = []

    def made(name):
        stores.append(Store(Home.at(tmp_path / name)))
        return stores[-1]

    yield made
    for store in stores:
        store.close()


def state(store):
    return (
        sorted(a.id for a in attempts.everything(store)),
        records.of_course(store, "sample"),
        settings.goal(store, "sample"),
        writings.notes(store, "sample"),
    )


def send(source, target):
    # Characters that mean something in a URI. Windows allows no ? in a name.
    path = source.home.data / f"backup {'' if sys.platform == 'win32' else '?'}#%41.examfit"
    backups.back_up(source, path)
    return transfer.merge(target, path)


@pytest.mark.parametrize("seed", range(5))
def test_merging_in_any_order_any_number_of_times_gives_one_state(machine, seed):
    rng, stores, kept = random.Random(seed), [machine(name) for name in "abc"], set()
    for step in range(80):
        store = rng.choice(stores)
        at = START + timedelta(hours=step * 5 + rng.randint(-30, 30))  # the clocks disagree
        action = rng.random()
        if action < 0.7:
            attempts.add(store, new := attempt(f"q{rng.randrange(4)}", at, rng.random() < 0.7))
            kept.add(new.id)
        elif action < 0.78 and (given := list(attempts.everything(store))):
            attempts.undo(store, old := rng.choice(given))
            kept.discard(old.id)
        elif action < 0.86:
            settings.set_goal(store, "sample", Goal(minutes=step + 1), at)
            writings.set_note(store, ENTRY, f"note {step}", at)
        else:
            send(store, rng.choice(stores))
    a, b, c = stores
    for source, target in ((a, b), (b, c), (c, a), (c, b)):
        send(source, target)
    assert state(a) == state(b) == state(c)
    assert sorted(state(a)[0]) == sorted(kept)
    assert attempts.count(a) == len(kept)
    assert send(a, b) == transfer.Merged(0, 0)


def test_two_machines_that_change_different_fields_of_a_goal_keep_both(machine):
    a, b = machine("a"), machine("b")
    settings.set_goal(a, "sample", Goal(exam_day=740100), START)
    settings.set_goal(b, "sample", Goal(minutes=45), START + timedelta(1))
    send(a, b)
    send(b, a)
    assert settings.goal(a, "sample") == settings.goal(b, "sample") == Goal(740100, 45)
    settings.set_goal(b, "sample", Goal(minutes=45), START + timedelta(2))
    send(b, a)
    assert settings.goal(a, "sample") == Goal(minutes=45)


@pytest.fixture
def backup(machine, tmp_path):
    """The answers to `one` and `two`, and a goal."""
    source, path = machine("source"), tmp_path / "backup"
    attempts.add(source, attempt("one"))
    attempts.add(source, attempt("two"))
    settings.set_goal(source, "sample", Goal(minutes=45), START)
    backups.back_up(source, path)
    return path


def edit(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("text", "not an examfit backup"),
        ("PRAGMA user_version = 3", "newer version"),
        ("PRAGMA application_id = 0", "does not hold examfit progress"),
    ],
)
def test_a_file_that_is_no_backup_changes_nothing(machine, backup, damage, cause):
    backup.write_bytes(b"hello" * 100) if damage == "text" else edit(backup, damage)
    with pytest.raises(InputError, match=cause):
        transfer.merge(target := machine("b"), backup)
    assert list(attempts.everything(target)) == []


@pytest.mark.parametrize(
    ("damage", "name", "answers"),
    [
        ("DROP TABLE settings", "a part of the file", 2),
        ("UPDATE attempts SET result = '{' WHERE rowid = 1", "the answer to one", 1),
        ("UPDATE attempts SET day = day + 1 WHERE rowid = 2", "the answer to two", 1),
        ("UPDATE attempts SET at = 'noon' WHERE rowid = 1", "a row of the table attempts", 1),
        ("UPDATE variants SET body = x'00' WHERE rowid = 2", "the wording of two", 2),
        ("UPDATE settings SET value = '55'", "“goal minutes” of sample", 2),
        ("INSERT INTO exams VALUES ('e', 'c', 't', 1, 2, 0, 1, '', '', '', '', 0)", "exam “t”", 2),
    ],
)
def test_a_bad_row_costs_that_row_alone(machine, backup, tmp_path, damage, name, answers):
    edit(backup, damage)
    (loss,) = transfer.merge(target := machine("b"), backup).losses
    assert name in loss
    assert attempts.count(target) == export_history(target, tmp_path / "all.csv") == answers
    assert backups.damage_in(target) == []


def test_a_merge_heals_a_damaged_row_of_the_store(machine, backup):
    transfer.merge(target := machine("b"), backup)
    before = state(target)
    edit(target.path, "UPDATE attempts SET rating = 1")
    transfer.merge(target, backup)
    assert state(target) == before


def test_an_answer_from_a_clock_that_had_lost_its_date_merges(machine):
    a, b = machine("a"), machine("b")
    attempts.add(a, given := attempt(at=datetime(1970, 1, 1, tzinfo=START.tzinfo)))
    assert send(a, b) == transfer.Merged(1, 0)
    assert list(attempts.everything(b)) == [given]


def test_a_merge_shows_progress_frees_the_lock_and_can_be_taken_up_again(machine, monkeypatch):
    a, b, path = machine("a"), machine("b"), machine("c").home.data / "backup"
    with a.writing() as db:
        for number in range(600):
            attempts.insert(db, attempt(f"q{number % 200}", START + timedelta(number // 200)))
    backups.back_up(a, path)
    monkeypatch.setattr(database, "TURN", 0.005)
    monkeypatch.setattr(database, "PATIENCE", 0)
    other, shown = machine("b"), []

    def type_meanwhile(done, total):
        shown.append(done)
        writings.set_note(other, ENTRY, "", START)
        if done > 60:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        transfer.merge(b, path, type_meanwhile)
    assert shown == sorted(shown)
    assert 0 < len(records.of_course(b, "sample")) < 200
    transfer.merge(b, path)
    assert state(b) == state(a)


def test_a_backup_that_holds_more_is_replaced_only_once_it_is_merged(machine, backup):
    new, before = machine("new"), backup.read_bytes()
    for number in range(5):
        attempts.add(new, attempt(f"q{number}"))
    with pytest.raises(InputError, match=r"this machine lacks.*examfit merge"):
        backups.back_up(new, backup)
    assert backup.read_bytes() == before
    transfer.merge(new, backup)
    backups.back_up(new, backup)
    assert transfer.merge(machine("third"), backup).answers == 7


def test_a_backup_replaces_only_a_backup(machine, tmp_path):
    store, thesis = machine("a"), tmp_path / "thesis.txt"
    thesis.write_text("years of work", "utf-8")
    for path in (thesis, store.path, tmp_path):
        with pytest.raises(InputError, match="exists"):
            backups.back_up(store, path)
    assert thesis.read_text("utf-8") == "years of work"


def test_automatic_backups_keep_the_last_five_days(machine):
    store = machine("a")
    attempts.add(store, attempt())
    for day in range(7):
        backups.back_up_automatically(store.home, START + timedelta(day))
    names = [path.stem for path in automatic_backups(store.home)]
    assert names == [f"progress-2027-03-0{day}" for day in (7, 6, 5, 4, 3)]


def test_the_history_is_safe_in_a_spreadsheet(machine, tmp_path):
    store = machine("a")
    attempts.add(store, attempt(answer="=1+1"))
    assert export_history(store, tmp_path / "history.csv") == 1
    with (tmp_path / "history.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["question"], row["answer"], row["verdict"]) == ("q", "'=1+1", "correct")


def test_the_history_replaces_only_what_it_contains(machine, tmp_path):
    a, b, path = machine("a"), machine("b"), tmp_path / "answers.csv"
    for count in (1, 2):
        attempts.add(a, attempt(f"q{count}"))
        assert export_history(a, path) == count
    with pytest.raises(InputError, match="would be lost"):
        export_history(b, path)
    path.write_bytes(commented := path.read_bytes() + b"ask about q2")
    with pytest.raises(InputError, match="would be lost"):
        export_history(a, path)
    assert path.read_bytes() == commented
    assert export_history(a, path, force=True) == 2
