"""Writing cards and notes on the screen and with commands."""

import json

import pytest
from click.testing import CliRunner

from examfit.engine.base.locations import Home as Folder
from examfit.engine.session import cards
from examfit.engine.session.desk import Desk
from examfit.tui.commands import banks, importing
from examfit.tui.commands.cards import command
from examfit.tui.screens.home import Home
from support.screens import running, studying
from support.students import BANK, examfit


def sides(desk):
    return [(card.front, card.back) for card in cards.of(desk, "sample").values()]


async def test_a_card_is_written_edited_exported_and_deleted_from_home(desk, tmp_path):
    desk.prefer(welcomed=True)
    async with running(desk, lambda desk: Home()) as student:
        await student.press("a")
        await student.enter("Bias?")
        await student.press("enter")
        await student.sees("The card needs a back")
        await student.press("escape")
        await student.sees("The card is not saved.")
        await student.enter("$b^2$")
        await student.sees("Own cards")
        await student.press("m", "enter", "tab", "ctrl+o")
        await student.enter("[b]more")
        assert sides(desk) == [("Bias?", "$b^2$\n[b]more")]
        await student.press("x", "ctrl+u")
        await student.enter(str(tmp_path / "mine.yaml"))
        assert "Bias?" in (tmp_path / "mine.yaml").read_text(encoding="utf-8")
        await student.press("d", "enter")
        await student.sees("0 cards")
        await student.press("enter", "d", "s", "x", "escape")
        assert isinstance(student.screen, Home)


async def test_a_card_written_beside_a_solution_is_asked_in_that_sitting(desk):
    async with studying(desk) as student:
        await student.press("ctrl+g", "a")
        await student.enter("Ridge uses [[L2]]")
        sitting = student.screen.sitting
        sitting.queue = sitting.queue[-1:]
        await student.press("enter")
        await student.sees("Ridge uses […]")
        await student.press("a", "enter", "e")
        await student.enter(" norms")
        await student.sees("Ridge uses […] norms")
        await student.press("enter", "enter")
        assert [step.attempt.rating.name for step in sitting.done] == ["AGAIN", "GOOD"]


@pytest.mark.parametrize(("question", "key"), [("rmse", "ctrl+g"), ("alpha", "enter")])
async def test_a_note_shows_under_the_solution_and_not_before(desk, question, key):
    async with studying(desk, question, size=(80, 40)) as student:
        await student.press(key, "n")
        await student.enter("Mind 2*P*R")
        await student.sees("Your note: Mind 2*P*R")
        await student.press("ctrl+l")
        assert ("Mind" in student.text) == student.screen.view.shows_solution
    async with studying(desk, question, size=(80, 40)) as student:
        assert "Mind" not in student.text
        await student.press(key)
        await student.sees("Mind 2*P*R")


def test_the_command_writes_changes_lists_and_deletes():
    def run(*arguments):
        done = CliRunner().invoke(command, [*arguments, "--json", f"--bank={BANK}"])
        assert done.exit_code == 0, done.output
        return [json.loads(line) for line in done.stdout.splitlines()]

    (card,) = run("--front", "Why?", "--back", "Because.")
    run(card["id"], "--back", "So.")
    assert run() == [card | {"back": "So."}]
    plain = examfit("study", "--plain", "--topic=own-cards", f"--bank={BANK}", typed="\n3\n")
    assert "Why?" in plain.stdout.partition("So.")[0]
    run(card["id"], "--delete")
    assert run() == []


@pytest.mark.parametrize("reply", ["y", "n"])
def test_importing_a_table_offers_the_current_course(tmp_path, monkeypatch, reply):
    monkeypatch.setattr(banks, "has_terminal", lambda: True)
    monkeypatch.setattr("examfit.engine.catalog.sources.CONTENT", tmp_path / "content")
    (course := tmp_path / "content" / "course").mkdir(parents=True)
    (course.parent / "exams").mkdir()
    (course / "a.yaml").write_text(
        "topic: sums\nquestions: [{id: a, type: card, prompt: a, answer: b}]"
    )
    (table := tmp_path / "terms.csv").write_text("front,back\nBias?,Offset\n")
    arguments = [str(table), "--out", str(tmp_path / "terms.yaml")]
    done = CliRunner().invoke(importing.command, arguments, input=f"{reply}\n")
    assert "Your current course is sums." in done.output
    with Desk(Folder.find()) as desk:
        topics = {entry.topic for entry in desk.load().course("sums").entries.values()}
    assert topics == ({"sums", "terms"} if reply == "y" else {"sums"})
