import csv
import random
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home
from examfit.engine.model.entries import Entry
from examfit.engine.planning.model import Goal
from examfit.engine.session import progress
from examfit.engine.store import attempts, records, settings, transfer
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
        records.evidence(store, "sample"),
        settings.goal(store, "sample"),
        settings.notes(store, "sample"),
    )


def send(source, target):
    path = source.home.data / "backup ?#%.examfit"
    transfer.back_up(source, path)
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
            settings.set_note(store, ENTRY, f"note {step}", at)
        else:
            send(store, rng.choice(stores))
    a, b, c = stores
    for source, target in ((a, b), (b, c), (c, a), (c, b)):
        send(source, target)
    assert state(a) == state(b) == state(c)
    assert sorted(state(a)[0]) == sorted(kept)
    assert attempts.count(a) == len(kept)
    assert send(a, b) == transfer.Merged(0, 0)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("cut", "damaged"),
        ("text", "not an examfit backup"),
        ("PRAGMA user_version = 2", "newer version"),
        ("PRAGMA application_id = 0", "does not hold examfit progress"),
        ("DROP TABLE settings", "damaged"),
        ("UPDATE attempts SET result = '{'", "damaged"),
        ("UPDATE attempts SET at = 'noon'", "damaged"),
        ("UPDATE variants SET body = x'00'", "damaged"),
        ("DELETE FROM variants", "damaged"),
        ("INSERT INTO settings VALUES ('sample', 'goal', '', 1, '[]')", "damaged"),
        ("INSERT INTO settings VALUES ('sample', 'goal', '', 1, '{\"retention\": 0}')", "damaged"),
        ("INSERT INTO exams VALUES ('e', 'c', 't', 1, 2, 0, 1, '', '', '', '')", "damaged"),
    ],
)
def test_a_bad_backup_changes_nothing(machine, tmp_path, damage, cause):
    source, target, path = machine("a"), machine("b"), tmp_path / "backup"
    attempts.add(source, attempt())
    transfer.back_up(source, path)
    if damage in ("cut", "text"):
        path.write_bytes(path.read_bytes()[:9000] if damage == "cut" else b"hello" * 100)
    else:
        with closing(sqlite3.connect(path)) as db:
            db.execute(damage)
            db.commit()
    with pytest.raises(InputError, match=cause):
        transfer.merge(target, path)
    assert list(attempts.everything(target)) == []


def test_a_backup_replaces_only_a_backup(machine, tmp_path):
    store, thesis = machine("a"), tmp_path / "thesis.txt"
    thesis.write_text("years of work", "utf-8")
    for path in (thesis, store.path, tmp_path):
        with pytest.raises(InputError, match="exists"):
            transfer.back_up(store, path)
    assert thesis.read_text("utf-8") == "years of work"


def test_automatic_backups_keep_the_last_five_days(machine):
    store = machine("a")
    attempts.add(store, attempt())
    for day in range(7):
        transfer.back_up_automatically(store.home, START + timedelta(day))
    names = [path.stem for path in automatic_backups(store.home)]
    assert names == [f"progress-2027-03-0{day}" for day in (7, 6, 5, 4, 3)]


def test_the_history_is_safe_in_a_spreadsheet(machine, tmp_path):
    store = machine("a")
    attempts.add(store, attempt(answer="=1+1"))
    assert progress.export_history(store, tmp_path / "history.csv") == 1
    with (tmp_path / "history.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["question"], row["answer"], row["verdict"]) == ("q", "'=1+1", "correct")


def test_the_history_replaces_only_a_history(machine, tmp_path):
    store, path = machine("a"), tmp_path / "marks.csv"
    assert progress.export_history(store, path) == progress.export_history(store, path) == 0
    path.write_text("name,mark", "utf-8")
    with pytest.raises(InputError, match="exists already"):
        progress.export_history(store, path)
