"""The real program in a real terminal."""

import json
import os
import re
import sys
from contextlib import closing

import pytest

from examfit.engine.base.locations import Home
from examfit.engine.session.mock_exam import MockExam, Order
from examfit.engine.store import exams
from examfit.engine.store.database import Store
from support.students import BANK, EXAMFIT, examfit
from support.terminal import Terminal

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


def stats():
    return json.loads(examfit("stats", "--json", "--bank", BANK).stdout)


def test_an_answer_whose_feedback_showed_survives_a_kill():
    with Terminal([*EXAMFIT, "study", "--bank", BANK]) as terminal:
        terminal.expect("Compute the RMSE")
        terminal.send("0\r")
        terminal.expect("Wrong")
    assert stats()["answers"] == 1


def test_an_exam_killed_midway_resumes_with_what_was_typed():
    with Terminal([*EXAMFIT, "exam", "all", "--bank", BANK]) as terminal:
        prompt = terminal.expect(r"y = \([\d, ]+\)")[0]
        terminal.send("12.345")
        with closing(Store(Home.find())) as store:
            for _ in range(600):
                terminal.idle(0.05)
                if exams.unfinished(store)[1].answers[0] == "12.345":
                    break
    with Terminal([*EXAMFIT, "exam", "--bank", BANK]) as terminal:
        terminal.expect(re.escape(prompt))
        terminal.expect(r"12\.345")
        terminal.send("\x13")
        terminal.expect("Hand in now")
        terminal.send("\r")
        terminal.expect("Grade 1.0")
        assert terminal.quit() == 0
    assert [(exam["points"], exam["max_points"]) for exam in stats()["exams"]] == [(0, 16)]


def test_the_screen_loads_no_science_stack_and_honours_no_color():
    program = (
        "import atexit, sys\n"
        "heavy = {'sympy', 'sklearn', 'pandas', 'scipy', 'pydantic', 'yaml'}\n"
        "atexit.register(lambda: print('loaded:', sorted(heavy & set(sys.modules))))\n"
        "from examfit.tui.cli import main; main()"
    )
    command = [sys.executable, "-c", program, "study", "--bank", BANK]
    with Terminal(command, {"NO_COLOR": "1", "COLORTERM": "truecolor"}) as terminal:
        for prompt in (
            "Compute the RMSE",
            "selects",
            "What is",
            "absolute",
            "spam filter",
        ):
            terminal.expect(prompt)
            if prompt == "What is":
                terminal.send("\x0f")
                continue
            terminal.send("1\x07")
            terminal.expect("Enter Next")
            # A read may end inside a number, so only finished ones count.
            colours = re.findall(rb"[34]8;2;(\d+);(\d+);(\d+)[;m]", terminal.raw)
            assert [colour for colour in colours if len(set(colour)) > 1] == []
            terminal.send("\r")
        terminal.quit()
        terminal.expect(r"loaded: \[\]")


def test_keys_that_arrive_in_one_burst_keep_their_order(tmp_path):
    parts = ", ".join(f"{{id: p{n}, type: number, prompt: P, answer: {n}.25}}" for n in range(3))
    (tmp_path / "bank.yaml").write_text(
        f"topic: t\nquestions: [{{id: q, prompt: Burst, parts: [{parts}]}}]", "utf-8"
    )
    with Terminal([*EXAMFIT, "study", "--bank", tmp_path]) as terminal:
        terminal.expect("Burst")
        terminal.send("9\x7f0.2500000000\r25\x1b[H1.\t\x1b[200~2 +\n 1/4\x1b[201~\r\r")
        terminal.expect("1 of 1 right")


def test_the_program_ends_with_its_terminal():
    with Terminal([*EXAMFIT, "study", "--bank", BANK]) as terminal:
        terminal.expect("Compute the RMSE")
        terminal.hang_up()
        assert terminal.process.wait(timeout=30) == 1


@pytest.mark.parametrize(("mode", "shown"), [((), "1\ufffd2"), (("--plain",), "Cannot be read")])
def test_a_byte_that_is_not_utf_8_is_a_character_to_correct(mode, shown):
    command = [*EXAMFIT, "study", *mode, "--bank", BANK]
    with Terminal(command, {"PYTHONIOENCODING": "utf-8:strict"}) as terminal:
        terminal.expect("Compute the RMSE")
        terminal.send("1\udce42\r")
        terminal.expect(shown)
        assert terminal.process.poll() is None


def test_a_fault_on_the_first_screen_ends_with_its_message_alone():
    for _cold_then_cached in range(2):
        with Terminal([*EXAMFIT, "study", "--topic", "[/]x", "--bank", BANK]) as terminal:
            terminal.expect(re.escape("There is no topic [/]x"))
            assert terminal.process.wait(timeout=30) == 1
            assert "Traceback" not in terminal.text


def test_another_exam_than_the_open_one_is_started_only_after_asking(desk):
    paper = Order.place(desk, desk.catalog.blueprint("all"), 1).draw(lambda *_: None)
    MockExam.begin(desk, paper).start_clock()
    with Terminal([*EXAMFIT, "exam", "all", "--seed", "7", "--bank", BANK]) as terminal:
        terminal.expect("Another exam is still open")
        terminal.send("\x1b[B\r")
        terminal.expect("Compute the RMSE")
    assert [exam.id for exam in exams.summaries(desk.store)] == [paper.id]
    assert MockExam.resume(desk).paper.seed == 7
