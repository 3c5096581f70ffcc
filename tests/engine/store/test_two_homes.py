"""Random use of two machines, with accidents, loses no answer that a sound file still holds."""

import os
import random
import sqlite3
from contextlib import closing, suppress
from datetime import timedelta

import pytest

from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home
from examfit.engine.catalog.adding import add_bank
from examfit.engine.planning.model import Goal
from examfit.engine.store import attempts, backups, restoring, settings, transfer
from examfit.engine.store.database import APPLICATION_ID, VERSION, Store
from support.students import START, attempt

CLOCK_ERRORS = [timedelta(0), timedelta(0), timedelta(365), timedelta(-3), timedelta(-20879)]


class World:
    """What a file holds is judged here against the rows as first written, not by the program."""

    def __init__(self, root, seed):
        self.root, self.rng = root, random.Random(seed)
        self.homes = [Home.at(root / name) for name in ("laptop", "desktop")]
        self.stick = [root / "stick" / name for name in ("a.examfit", "b.examfit")]
        self.day, self.clock_error = START, dict.fromkeys(self.homes, timedelta(0))
        self.given = set()  # every row of the log, as it was written

    def now(self, home):
        return self.day + self.clock_error[home]

    def files(self, home):
        return [
            path for path in (home.store, *sorted(home.backups.glob("*.sqlite"))) if path.exists()
        ]

    def rows(self, path):
        found = set()
        target = f"{path.as_uri()}?mode=ro"
        with (
            suppress(sqlite3.Error, UnicodeError),
            closing(sqlite3.connect(target, uri=True)) as db,
        ):
            db.text_factory = lambda text: text.decode(errors="replace")
            marks = db.execute("SELECT * FROM pragma_application_id, pragma_user_version")
            if marks.fetchone() == (APPLICATION_ID, VERSION):
                found.update(db.execute("SELECT * FROM attempts"))
        return found

    def held(self, paths):
        return self.given & set().union(*map(self.rows, paths))

    def everywhere(self):
        return self.held([*self.stick, *(path for home in self.homes for path in self.files(home))])

    def study(self, home):
        # A student whose store is gone may have merged a backup in its place.
        with closing(Store(home, anew=self.rng.random() < 0.5)) as store:
            for _answer in range(self.rng.randint(1, 4)):
                question, right = f"q{self.rng.randrange(5)}", self.rng.random() < 0.7
                new = attempt(question, self.now(home), right)
                attempts.add(store, new)
                with store.reading() as db:
                    self.given.update(db.execute("SELECT * FROM attempts WHERE id = ?", [new.id]))
            settings.set_goal(
                store, "sample", Goal(minutes=self.rng.randint(5, 90)), self.now(home)
            )
        backups.back_up_automatically(home, self.now(home))
        moment = max(self.now(home).timestamp(), 0)
        with suppress(FileNotFoundError):
            os.utime(home.backups / f"progress-{self.now(home):%Y-%m-%d}.sqlite", (moment, moment))
        self.day += timedelta(self.rng.randrange(2))

    def backup(self, home):
        with closing(Store(home, create=False)) as store:
            backups.back_up(store, path := self.rng.choice(self.stick))
        assert self.held([home.store]) <= self.held([path])

    def merge(self, home):
        with closing(Store(home, anew=True)) as store:
            transfer.merge(store, path := self.rng.choice(self.stick))
        assert self.held([path]) <= self.held([home.store])

    def restore(self, home):
        before = self.held(self.files(home))
        try:
            restoring.restore(home, self.now(home))
        except InputError as refusal:
            assert "is sound" in str(refusal) or not self.files(home)
        assert before <= self.rows(home.store) <= self.given

    def add(self, home):
        ids = self.rng.sample(range(5), 3)
        cards = ", ".join(f"{{id: q{n}, type: card, prompt: p{n}, answer: a}}" for n in ids)
        (bank := self.root / "bank.yaml").write_text(
            f"topic: sample\nquestions: [{cards}]", "utf-8"
        )
        add_bank(home, bank, "sample")

    def set_clock(self, home):
        self.clock_error[home] = self.rng.choice(CLOCK_ERRORS)

    def delete(self, home):
        if files := self.files(home):
            path = self.rng.choice([files[0], self.rng.choice(files)])
            for suffix in ("", "-wal", "-shm"):
                path.with_name(path.name + suffix).unlink(missing_ok=True)

    def damage(self, home):
        files = [*self.files(home), *(path for path in self.stick if path.exists())]
        if not files:
            return
        path = self.rng.choice([files[0], self.rng.choice(files)])
        data = bytearray(path.read_bytes())
        place = self.rng.choice([index for index, byte in enumerate(data) if byte] or [0])
        if (kind := self.rng.random()) < 0.7 and data:
            data[place] ^= 1 << self.rng.randrange(8)
        elif kind < 0.9:
            data[place // 4096 * 4096 : place // 4096 * 4096 + 4096] = bytes(4096)
        else:
            del data[place:]
        path.write_bytes(data)


def settled(home):
    with closing(Store(home)) as store:
        assert backups.damage_in(store) == []
        return {answer.id for answer in attempts.everything(store)}, settings.goal(store, "sample")


@pytest.mark.parametrize("seed", range(int(os.environ.get("EXAMFIT_TEST_SEEDS", "5"))))
def test_no_answer_is_lost_that_a_sound_file_holds(tmp_path, seed):
    world = World(tmp_path, seed)
    uses = [world.study] * 10 + [world.backup, world.merge, world.restore, world.set_clock] * 2
    accidents = [world.delete, world.damage, world.damage]
    steps = world.rng.choices(uses + accidents, k=60)
    if seed % 5 == 0:  # adding a bank starts processes, and takes longer than all the rest
        steps.insert(world.rng.randrange(len(steps)), world.add)
    held = set()
    for step in steps:
        with suppress(InputError):  # a refusal is fine, a traceback is not
            step(world.rng.choice(world.homes))
        before, held = held, world.everywhere()
        assert step in accidents or before <= held, step.__name__

    for home in world.homes:
        world.restore(home)
    for home in world.homes * 2:
        with closing(Store(home)) as store:
            for path in [*world.stick, *tmp_path.glob("*.final")]:
                with suppress(InputError):
                    transfer.merge(store, path)
            backups.back_up(store, tmp_path / f"{home.data.name}.final")
    laptop, desktop = world.homes
    assert held <= world.rows(laptop.store) == world.rows(desktop.store) <= world.given
    assert settled(laptop) == settled(desktop)
