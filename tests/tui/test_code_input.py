"""Writing and running Python on the screen."""

from contextlib import nullcontext

import click

from examfit.engine.model.entries import Blueprint, Section
from examfit.engine.session.mock_exam import MockExam
from examfit.tui.screens.exam.sitting import starting
from support.screens import running, studying
from support.students import BANK

CODE = BANK.with_name("code")


async def test_run_for_free_correct_an_error_and_hand_in(open_desk):
    desk = open_desk(CODE, load=False, trusting=True)
    async with studying(desk, "mean-error") as student:
        await student.sees("yhat array (6,)")
        await student.sees("Ctrl+R Run")
        assert desk.runner.is_warm
        await student.type("for n in (1, 2):")
        await student.press("enter")
        await student.type("print('line', n)\r\xa0\xa0\xa0\xa0error = oops")
        await student.press("ctrl+r")
        await student.sees("line 1 Line 3: NameError")
        await student.press("f9")
        await student.sees("Cannot be read. Line 3")
        assert not student.screen.sitting.done
        await student.type(" if 0 else abs(y - yhat).mean()")
        await student.press("enter", "backspace", "1", "f9")
        await student.sees("Correct.")
        (done,) = student.screen.sitting.done
        assert done.attempt.answer.endswith("mean()\n1") and not done.answering.helped
        assert not desk.runner.is_warm


async def test_an_endless_loop_freezes_nothing_and_gives_way_to_the_next_run(open_desk):
    async with studying(open_desk(CODE, load=False, trusting=True), "centred") as student:
        await student.enter("5")
        await student.type("while True: pass")
        await student.pilot.press("ctrl+r")
        await student.sees("Running…")
        await student.pilot.press("ctrl+u", *"z=x")
        await student.press("ctrl+r")
        await student.sees("→ z = [")
        await student.press("f9")
        await student.sees("press F9 again")
        assert student.screen.answering.helped and not student.screen.sitting.done
        await student.type("-x.mean()")
        await student.press("f9")
        await student.sees("All parts together: ✓ Correct")


async def test_an_exam_saves_the_code_and_runs_it_without_a_verdict(open_desk, monkeypatch):
    title = {"de": "T", "en": "T"}
    blueprint = Blueprint("t", title, 9, (Section(title, 1, 3, {"id": ("mean-error",)}),))
    desk = open_desk(CODE, load=False, trusting=True)
    async with running(desk, lambda desk: starting(desk, blueprint, 1, 0)) as student:
        await student.sees("Ctrl+R Run")
        monkeypatch.setattr(student.app, "suspend", nullcontext)
        monkeypatch.setattr(click, "edit", lambda text, extension: f"{text}error = 7\n")
        await student.type("print('x\\n' * 200)\n")
        await student.press("f2", "ctrl+r")
        await student.sees("→ error = 7")
        assert "Wrong" not in student.text
        await student.press("ctrl+s")
        assert MockExam.resume(desk).sheet.answers == ("print('x\\n' * 200)\nerror = 7",)
