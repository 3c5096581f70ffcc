import os
import signal
import subprocess
import sys
from concurrent.futures import CancelledError

import pytest

from examfit.engine.base.locations import Home
from examfit.engine.model.variant import Part, Variant
from examfit.engine.session.desk import Desk
from examfit.engine.worker import client, jobs, timed_grading
from examfit.engine.worker.client import Worker
from examfit.graders.keys import FormulaKey, NumberKey
from support.students import BANK

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals")
SQUARE = FormulaKey("x^2", {"x": "real"})


def question(*parts):
    return Variant("c", "t", "q", 0, "en", "?", parts or (Part(SQUARE),))


@pytest.fixture
def worker():
    with Worker() as worker:
        assert timed_grading.grade(worker, question(), "x*x").verdict == "correct"
        yield worker


@posix
def test_a_worker_that_died_is_replaced_unnoticed(worker):
    os.kill(worker.pid, signal.SIGKILL)
    assert timed_grading.grade(worker, question(), "x*x").verdict == "correct"


@posix
def test_a_worker_that_hangs_gives_undecided_and_is_replaced(worker):
    hung = worker.pid
    os.kill(hung, signal.SIGSTOP)
    assert timed_grading.grade(worker, question(), "x*x").verdict == "undecided"
    assert timed_grading.grade(worker, question(), "2x").verdict == "wrong"
    assert worker.pid != hung


@posix
def test_a_stopped_check_leaves_the_other_parts_their_verdicts(worker):
    variant = question(Part(NumberKey(3), "n"), Part(SQUARE, "f"))
    os.kill(worker.pid, signal.SIGSTOP)
    result = timed_grading.grade(worker, variant, {"n": "3", "f": "2x"})
    assert [part.verdict for part in result.parts.values()] == ["correct", "wrong"]


def test_a_crash_is_logged_and_not_blamed_on_the_answer(monkeypatch):
    program = (
        "from examfit.engine.worker import __main__, jobs\n"
        "jobs.LoadChecker.run = lambda job: 1 / 0\n"
        "__main__.main()\n"
    )
    monkeypatch.setattr(client, "COMMAND", (sys.executable, "-c", program))
    with Worker() as worker:
        result = timed_grading.grade(worker, question(), "x*x")
    assert result.verdict == "undecided"
    assert "crashes.log" in result.feedback and "simpler" not in result.feedback
    assert "ZeroDivisionError" in Home.find().crash_log.read_text("utf-8")


def test_a_check_has_two_seconds():
    assert jobs.GradeAnswer(question(), "x").limit == 2


@posix
def test_no_worker_outlives_a_killed_program():
    # The worker inherits this pipe as its only link to us, so its end shows as the pipe's end.
    program = (
        "import functools, os, subprocess, time\n"
        "from examfit.engine.worker import client, jobs\n"
        "subprocess.Popen = functools.partial(subprocess.Popen, pass_fds=[os.dup(1)])\n"
        "client.Worker().submit(jobs.LoadChecker()).result()\n"
        "print('ready', flush=True)\n"
        "time.sleep(60)\n"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"ready\n"
        process.kill()
        assert process.communicate(timeout=20)[0] == b""


def test_a_module_in_the_working_directory_is_not_run(tmp_path, monkeypatch):
    (tmp_path / "msgspec.py").write_text("raise SystemExit", "utf-8")
    monkeypatch.chdir(tmp_path)
    with Worker() as worker:
        assert worker.submit(jobs.LoadChecker()).result()


def test_no_plan_is_begun_once_the_work_has_stopped():
    with Desk(Home.find(), (BANK,)) as desk:
        course = desk.load().course()
        desk.stop_working()
        with pytest.raises(CancelledError):
            desk.forecast(course)
