from examfit.engine.session.study import Sitting
from examfit.tui.plain import COMMANDS, PlainStudy


def test_an_unknown_command_lists_the_commands_and_is_no_answer(desk, capsys):
    sitting = Sitting(desk, [desk.catalog.find("spread")], [])
    PlainStudy(sitting, iter(["?", ":x", ":q"]).__next__).run()
    assert capsys.readouterr().out.count(COMMANDS) == 3
    assert sitting.done == []
