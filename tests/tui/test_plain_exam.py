import pytest

from examfit.engine.session.mock_exam import MockExam, Order
from examfit.tui.commands.plain_exam import PlainExam

BANK = """topic: t
questions:
- {id: sum, type: number, prompt: One and one?, answer: 2}
- id: case
  prompt: A case.
  parts:
  - {id: a, type: choice, prompt: Pick., shuffle: false,
     choices: [{text: Right, correct: true}, {text: Wrong}]}
  - {id: b, type: open, prompt: Explain., answer: Because., rubric: [One idea, Another]}
"""
EXAM = "exam: e\nminutes: 9\nsections: [{pick: 2, points: 4, shuffle: false}]"


@pytest.fixture
def exam(open_desk, tmp_path, calendar):
    (tmp_path / "t.yaml").write_text(BANK, "utf-8")
    (tmp_path / "e.yaml").write_text(EXAM, "utf-8")
    desk = open_desk(tmp_path)
    paper = Order.place(desk, desk.catalog.blueprint("e")).draw(lambda *_: None)
    return MockExam.begin(desk, paper, calendar.exam_clock)


def typing(exam, *lines):
    return PlainExam(exam, iter(lines).__next__).run()


def test_answers_can_be_changed_and_are_marked_only_after_the_hand_in(exam, capsys):
    first = "2 +", "3", "9", "1", "Since", "it is so.", ""
    finished = typing(exam, *first, ":1", "2", "", "", "yes", "2")
    assert finished.sheet.answers == ("2", {"a": ["Right"], "b": "Since\nit is so."})
    assert (finished.outcome.points, finished.outcome.self_marked) == (7, 1)
    before, _after = capsys.readouterr().out.split("The exam is handed in.")
    assert not any(word in before for word in ("Because", "Correct", "✗"))


def test_leaving_keeps_every_line_and_the_marking_can_be_resumed(exam, calendar):
    assert typing(exam, "2", "1", "Half a thought", ":q") is None
    resumed = MockExam.resume(exam.desk, calendar.exam_clock)
    assert resumed.sheet.answers[1]["b"] == "Half a thought"
    assert typing(resumed, ":s", "yes", ":q") is None
    assert typing(MockExam.resume(exam.desk, calendar.exam_clock), "12").outcome.points == 8


def test_a_line_that_comes_too_late_does_not_count(exam, calendar, capsys):
    def slowly():
        calendar.advance(minutes=10)
        return "2"

    assert PlainExam(exam, slowly).run().outcome.points == 0
    assert "Time ran out." in capsys.readouterr().out
