"""Real processes: what a run may do, and what is left of it."""

import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from msgspec.structs import replace

from examfit import graders
from examfit.engine.banks.drawing import draw
from examfit.engine.banks.loading import load_file
from examfit.engine.running.interpreter import MAX_PRINTED, Interpreter
from examfit.engine.running.runner import Runner
from examfit.graders.python.runs import Execution
from support.students import BANK

(PART,) = draw(load_file(BANK.with_name("code") / "bank.yaml").questions[0], 0, "en").parts
RIGHT = "error = sum(abs(a - b) for a, b in zip(y, yhat)) / len(y)"


def wait_for_the_end_of(pid):
    end = time.monotonic() + 10
    with suppress(FileNotFoundError, ProcessLookupError):
        while Path(f"/proc/{int(pid)}/stat").read_text().split()[2] != "Z":
            assert time.monotonic() < end, "the child lives on"
            time.sleep(0.01)


@pytest.fixture
def runner():
    with Runner(lambda program: True) as running:
        yield running


@pytest.fixture(scope="module")
def graded():
    with Interpreter(seconds=60) as interpreter:
        execute = interpreter.execute
        yield lambda code: graders.grade_by_running(PART.key, code, execute, execute)


def test_names_with_an_underscore_stay_with_the_author_and_hidden_draws_differ():
    assert [variable.name for variable in PART.key.form.variables] == ["y", "yhat"]
    assert len({str(variables) for variables in PART.key.draws}) == 3


@pytest.mark.parametrize(
    "code",
    [
        RIGHT,
        f"    import math\r\n    {RIGHT}\r\n",
        "y -= yhat\nerror = [abs(y).mean()]",
        "from fractions import Fraction\nerror = Fraction(int(abs(y - yhat).sum()), len(y))",
        f"if __name__ == '__main__':\n    {RIGHT}",
        f"open('data.csv', 'x').close()\n{RIGHT}",
    ],
)
def test_a_right_program_passes(graded, code):
    assert graded(code).verdict == "correct"


@pytest.mark.parametrize(
    ("code", "line", "said"),
    [
        ("a = 1\nerror = (y - ", 2, "Line 2: `SyntaxError: '(' was never closed`"),
        ("def f():\n    return y.nope\n\nerror = f()", 2, "AttributeError"),
        ("import numpy as np\nerror = np.linalg.inv(y)", 2, "LinAlgError"),
        ("error = input()", 1, "EOFError"),
        ("exit()", 1, "SystemExit"),
        ("def f(): f()\nf()", 1, "RecursionError"),
        ("mae = 1", None, "The code does not set `error`."),
        ("#" * 20_001, None, "at most 20000 characters"),
    ],
    ids=range(8),
)
def test_an_error_gives_its_line_and_none_of_our_frames(graded, code, line, said):
    result = graded(code)
    assert (result.verdict, result.line) == ("unreadable", line)
    assert said in result.feedback and ".py" not in result.feedback


def test_wrong_programs(graded):
    y, yhat = (variable.data for variable in PART.key.form.variables)
    typed = graded(f"error = {sum(yhat) - sum(y)} / 6")
    assert typed.verdict == "wrong" and "not for other data" in typed.feedback
    assert graded("error = sum(yhat - y)").mistake == "summed"
    assert "wrong sign" in graded("error = (y - yhat).mean()").feedback
    assert "class `list`" in graded("error = []\nerror.append(error)").feedback
    assert graded("error = 10**5000").verdict == "wrong"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps to the limit")
def test_memory_is_limited(graded):
    assert "MemoryError" in graded("error = bytearray(3 * 2**30)").feedback


def test_nothing_survives_a_run(runner):
    leaving = "import builtins, os\nbuiltins.left = 1\nopen('left', 'w').close()\nos.getcwd()"
    folder = runner.run(PART.key.form, leaving).printed.strip()
    assert Path(folder).is_absolute() and not Path(folder).parent.exists()
    second = runner.run(PART.key.form, "import os\nprint(os.listdir())\nleft")
    assert (second.printed.strip(), second.line) == ("[]", 3)


def test_children_end_with_the_run(runner):
    with socket.create_server(("127.0.0.1", 0)) as server:
        child = (
            f"import socket, time; held = socket.create_connection({server.getsockname()})\n"
            "print(flush=True); time.sleep(60)"
        )
        program = (
            "import subprocess, sys\n"
            f"subprocess.Popen([sys.executable, '-c', {child!r}], stdout=-1).stdout.readline()"
        )
        assert runner.run(PART.key.form, program).ending == "done"
        with server.accept()[0] as connection, suppress(ConnectionResetError):
            connection.settimeout(10)
            assert connection.recv(1) == b""


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_run_cleans_up_when_examfit_is_killed(tmp_path):
    program = f"""
import os, subprocess
child = subprocess.Popen(['sleep', '60'])
open({str(tmp_path / "left")!r}, 'w').write(f'{{child.pid}} {{os.getcwd()}}')
os.kill(os.getppid(), 9)
while True: print()
"""
    examfit = (
        "from examfit.engine.running.interpreter import Execution, Interpreter\n"
        f"Interpreter().execute(Execution({program!r}, (), ()))"
    )
    subprocess.run([sys.executable, "-c", examfit])
    child, folder = (tmp_path / "left").read_text().split(" ", 1)
    wait_for_the_end_of(child)
    assert not Path(folder).parent.exists()


def test_an_endless_loop_is_stopped_and_its_output_is_cut():
    with Interpreter(seconds=0.5) as interpreter:
        run = interpreter.execute(Execution("while True: print('x' * 9999)", (), ()))
    assert run.ending == "overran" and interpreter.is_closed
    assert len(interpreter.printed) < MAX_PRINTED + 50 and "cut off" in interpreter.printed


def test_a_crash_is_not_judged_and_the_next_answer_is(runner):
    assert runner.grade(PART, "import os\nos._exit(0)").verdict == "undecided"
    assert runner.grade(PART, RIGHT).verdict == "correct"


def test_a_faulty_model_solution_makes_no_answer_wrong(runner):
    faulty = replace(PART, key=replace(PART.key, answer="error = nope"))
    assert runner.grade(faulty, RIGHT).verdict == "undecided"


def test_a_spare_is_kept_only_while_it_is_wanted(runner):
    assert not runner.is_warm
    runner.keep_warm("screen", True)
    runner.keep_warm("other", False)
    assert runner.is_warm
    runner.keep_warm("screen", False)
    assert not runner.is_warm
