"""Kills, second copies, full disks and damaged files: a clear message, and nothing lost."""

import os
import random
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from examfit.engine.base.locations import Home
from examfit.engine.store import attempts, backups, records, restoring
from examfit.engine.store.database import Store, StoreError
from support.students import BANK, START, attempt, examfit

posix = pytest.mark.skipif(os.name != "posix", reason="needs fork, signals and limits")
TESTS = str(Path(__file__).parents[2])

# Forks a writer for each delay on standard input. Each prints the id of every answer it stored.
KILLER = """
import os, signal, sys, time
import fsrs
from examfit.engine.base.locations import Home
from examfit.engine.store import attempts
from examfit.engine.store.database import Store
from support.students import attempt

for round, delay in enumerate(sys.stdin.read().split()):
    writing, has_written = os.pipe()
    if not (pid := os.fork()):
        store = Store(Home.find())
        for number in range(10**6):
            attempts.add(store, new := attempt(f"q{number % 7}"))
            os.write(1, f"{new.id}\\n".encode())
            os.write(has_written, b".")
    os.close(has_written)
    if round % 4:  # the others may hit the opening of the store
        os.read(writing, 1)
    time.sleep(float(delay))
    os.kill(pid, signal.SIGKILL)
    os.waitpid(pid, 0)
    os.close(writing)
"""
WRITER = """
from examfit.engine.base.locations import Home
from examfit.engine.store import attempts
from examfit.engine.store.database import Store
from support.students import attempt

input()
store = Store(Home.find())
for number in range(150):
    attempts.add(store, attempt(f"q{number % 3}"))
"""


def python(program):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    env = os.environ | {"PYTHONPATH": TESTS}
    return subprocess.Popen([sys.executable, "-c", program], text=True, env=env, **pipes)


def stored():
    """The ids in the log, once the derived memory is seen to agree with it."""
    with closing(Store(Home.find())) as store:
        known = records.of_course(store, "sample")
        with store.writing() as db:
            assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            records.replay(db, [("sample", name) for name in known])
        assert records.of_course(store, "sample") == known
        return {answer.id for answer in attempts.everything(store)}


def fill(count=200):
    with closing(Store(Home.find())) as store:
        for number in range(count):
            attempts.add(store, attempt(f"q{number}"))
    return Home.find()


@posix
def test_200_kills_lose_no_acknowledged_answer():
    rng = random.Random(0)
    delays = " ".join(str(rng.uniform(0, 0.01)) for _ in range(200))
    out, errors = python(KILLER).communicate(delays)
    assert errors == ""
    assert out.split()
    assert set(out.split()) <= stored()


def test_copies_that_start_and_write_at_once_lose_nothing():
    writers = [python(WRITER) for _ in range(3)]
    for writer in writers:
        writer.stdin.write("\n")
        writer.stdin.flush()
    assert [writer.communicate()[1] for writer in writers] == [""] * 3
    assert len(stored()) == 450


def test_a_full_disk_refuses_the_answer_and_takes_it_later():
    with closing(Store(fill(3))) as store:
        long = attempt(answer="9" * 50_000)
        with store.reading() as db:
            db.execute("PRAGMA max_page_count = 1")
        with pytest.raises(StoreError, match="disk is full"):
            attempts.add(store, long)
        with store.reading() as db:
            db.execute("PRAGMA max_page_count = 100000")
        attempts.add(store, long)
    assert len(stored()) == 4


@posix
def test_a_disk_that_takes_no_byte_gives_a_message():
    import resource

    fill(3)
    done = examfit(
        *("study", "--plain", "--bank", BANK),
        typed="1\n",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "Cannot save" in done.stderr
    assert len(stored()) == 3


@posix
def test_a_read_only_folder_gives_a_message():
    # Permissions do not bind root, so root first becomes someone else.
    program = """
import os, sys
from examfit.engine.base.locations import Home
from examfit.engine.store import attempts
from examfit.engine.store.database import Store, StoreError
from examfit.i18n import _
from support.students import attempt

home = Home.at(__import__("pathlib").Path(input()))
attempts.add(store := Store(home), attempt())
store.close()
home.data.chmod(0o555)
_("Loads the catalog.")
if os.geteuid() == 0:
    os.setuid(65534)
try:
    attempts.add(Store(home), attempt())
except StoreError as error:
    print(error)
"""
    with tempfile.TemporaryDirectory() as folder:
        out, errors = python(program).communicate(folder)
        Path(folder).chmod(0o755)
        with closing(Store(Home.at(Path(folder)))) as store:
            assert attempts.count(store) == 1
    assert errors == ""
    assert "read-only" in out


@pytest.mark.parametrize("damage", ["half", "header", "empty", "garbage", "newer"])
def test_an_unusable_store_is_left_alone_and_the_backup_offered(damage):
    home = fill()
    backups.back_up_automatically(home, START)
    data = home.store.read_bytes()
    if damage == "newer":
        with closing(sqlite3.connect(home.store)) as db:
            db.execute("PRAGMA user_version = 3")
    else:
        cuts = {"half": data[: len(data) // 2], "header": data[:60], "empty": b""}
        home.store.write_bytes(cuts.get(damage, b"not a database" * 500))
    damaged = home.store.read_bytes()

    done = examfit("study", "--plain", "--bank", BANK)
    assert done.returncode == 1
    assert ("newer version" in done.stderr) == (damage == "newer")
    assert "examfit restore" in done.stderr
    assert "Traceback" not in done.stderr
    assert home.store.read_bytes() == damaged

    assert restoring.restore(home, START).aside.read_bytes() == damaged
    assert len(stored()) == 200


def test_a_damaged_store_never_replaces_a_sound_backup():
    home = fill()
    backups.back_up_automatically(home, START)
    (backup,) = home.backups.iterdir()
    sound, data = backup.read_bytes(), home.store.read_bytes()
    home.store.write_bytes(data[:-8192] + b"\xff" * 8192)
    (warning,) = backups.back_up_automatically(home, START)
    assert "examfit restore" in warning
    assert sound in [path.read_bytes() for path in home.backups.iterdir()]


def test_restore_leaves_a_sound_store_alone():
    fill(2)
    done = examfit("restore")
    assert (done.returncode, len(stored())) == (1, 2)


def test_the_drive_is_asked_to_flush_its_cache():
    with closing(Store(fill(1))) as store, store.reading() as db:
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)
        assert db.execute("PRAGMA synchronous").fetchone() == (2,)


def test_an_automatic_backup_that_cannot_be_written_says_so():
    fill(1).backups.write_text("a file in the folder's place", "utf-8")
    done = examfit("study", "--plain", "--bank", BANK)
    assert "No automatic backup was made. Cannot write" in done.stderr


def test_a_deleted_store_is_noticed_before_anything_is_written():
    home = fill(12)
    backups.back_up_automatically(home, START)
    home.store.unlink()
    done = examfit("study", "--plain", "--bank", BANK, typed="1\n")
    assert (done.returncode, home.store.exists()) == (1, False)
    assert "is gone" in done.stderr and "examfit restore" in done.stderr
    assert "Answers: 12." in examfit("restore").stdout


@posix
@pytest.mark.parametrize(("reply", "answers"), [(b"\n", 12), (b"n\n", 0)])
def test_in_a_terminal_the_deleted_store_is_offered_back(tmp_path, reply, answers):
    home = fill(12)
    backups.back_up_automatically(home, START)
    home.store.unlink()
    keyboard, terminal = os.openpty()
    os.write(keyboard, reply)
    done = examfit("backup", tmp_path / "copy", typed=None, stdin=terminal)
    os.close(keyboard)
    os.close(terminal)
    assert "Bring it back?" in done.stderr
    assert f"copy. Answers: {answers}." in done.stdout
    assert len(list(home.data.glob("backups*/progress-*.sqlite"))) == 1
