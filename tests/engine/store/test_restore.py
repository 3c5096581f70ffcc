"""`restore` replaces a store that cannot be used, and no other."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home
from examfit.engine.store import attempts, database, records, transfer
from examfit.engine.store.database import Store, Unusable
from support.students import START, attempt


@pytest.fixture
def home():
    """Two answers, of which the automatic backup has one."""
    home = Home.find()
    with closing(Store(home)) as store:
        attempts.add(store, attempt("one"))
        transfer.back_up_automatically(home, START)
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
            transfer.restore(home, START)
    assert answers(home) == 2


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE variants SET body = x'00'",
        "UPDATE attempts SET result = '{'",
        "UPDATE memory SET stability = -1",
    ],
)
def test_a_bad_row_on_a_sound_page_is_restored_from_before_it(home, damage):
    edit(home.store, damage)
    transfer.back_up_automatically(home, START + timedelta(days=1))
    with pytest.raises(Unusable):
        answers(home)
    transfer.restore(home, START)
    assert answers(home) == 1


def test_a_bad_row_in_every_backup_does_not_cost_all_progress(home):
    for path in (home.store, *home.backups.iterdir()):
        edit(path, "UPDATE attempts SET result = '{'")
    transfer.restore(home, START)
    with closing(Store(home)) as store:
        assert attempts.count(store) == 1


def test_a_schema_that_is_no_longer_text_is_damage(home):
    data = home.store.read_bytes()
    home.store.write_bytes(data.replace(b"CREATE TABLE undone", b"CREATE \xffABLE undone"))
    with pytest.raises(Unusable):
        answers(home)
    transfer.restore(home, START)
    assert answers(home) == 1


def test_a_deleted_store_comes_back(home):
    home.store.unlink()
    aside, _backup = transfer.restore(home, START)
    assert (aside, answers(home)) == (None, 1)


def test_the_draft_of_an_interrupted_backup_is_cleared_away(home):
    (home.backups / ".progress-2027-02-01.sqlite.0a.tmp").touch()
    transfer.back_up_automatically(home, START)
    assert [path.name for path in home.backups.iterdir()] == ["progress-2027-03-01.sqlite"]
