from examfit import graders
from examfit.engine.session.study import Sitting
from examfit.engine.store import attempts
from examfit.tui.commands.plain import COMMANDS, PlainStudy


def test_an_unknown_command_lists_the_commands_and_is_no_answer(desk, capsys):
    sitting = Sitting(desk, [desk.catalog.find("spread")], [])
    PlainStudy(sitting, iter(["?", ":x", ":q"]).__next__).run()
    assert capsys.readouterr().out.count(COMMANDS) == 3
    assert sitting.done == []


def test_a_hint_still_counts_after_an_undo(desk):
    entries = [desk.catalog.find("rmse"), desk.catalog.find("mae")]
    right = graders.model_answer(desk.stock.fetch(entries[0], "en").parts[0].key)
    PlainStudy(Sitting(desk, entries, []), iter([":h", right, ":u", right, ":q"]).__next__).run()
    assert [attempt.rating.name for attempt in attempts.everything(desk.store)] == ["HARD"]


def test_giving_up_a_derivation_keeps_its_lines(desk):
    line = "sum(y_i) - n*a - b*sum(x_i) = 0"
    sitting = Sitting(desk, [desk.catalog.find("intercept")], [])
    PlainStudy(sitting, iter([line, ":g", ":q"]).__next__).run()
    assert [(a.answer, a.result.verdict) for a in attempts.everything(desk.store)] == [
        ([line], "partial")
    ]
