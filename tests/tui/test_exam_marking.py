"""Marking one's own answers after a mock exam, and where those points are shown apart."""

import csv
import json

import pytest
from click.testing import CliRunner

from examfit.engine.session import past_exams
from examfit.engine.session.history import export_history
from examfit.engine.session.mock_exam import MockExam, Order
from examfit.engine.session.study import Sitting
from examfit.engine.store import attempts
from examfit.tui.cli import build
from examfit.tui.commands.plain import PlainStudy
from examfit.tui.commands.plain_marking import mark_exam
from examfit.tui.screens.exam.sitting import ExamScreen
from support.screens import running
from support.students import FIXTURES

BANK = FIXTURES / "written"
ANSWERS = {
    0: "<b>Lasso</b>",
    2: {"p": "0.75", "term": "", "why": "three in four"},
    3: "equal variance",
    4: "the mean of ((",
}


@pytest.fixture
def exam(open_desk, calendar):
    desk = open_desk(BANK)
    paper = Order.place(desk, desk.catalog.blueprint("own", None), 1).draw(lambda *_: None)
    exam = MockExam.begin(desk, paper, calendar.exam_clock)
    exam.start_clock()
    for index, answer in ANSWERS.items():
        exam.enter(index, answer)
    exam.save()
    return exam


def resuming(open_desk, calendar):
    return running(
        open_desk(BANK, load=False),
        lambda desk: ExamScreen(MockExam.resume(desk, calendar.exam_clock)),
    )


async def test_marking_goes_on_after_a_crash(exam, open_desk, calendar):
    async with resuming(open_desk, calendar) as student:
        await student.sees("Give your reason")
        assert "Model answer" not in student.text
        await student.press("ctrl+s", "enter")
        await student.sees("Mark your answers: 1 of 3")
        await student.press("1", "enter", "2")
    handed_in = calendar.now
    calendar.advance(days=2)
    async with resuming(open_desk, calendar) as student:
        await student.sees("Handed in. Mark your answers: 2 of 3")
        await student.sees("[x] Refers to the alarms")
        await student.press("enter")
        await student.sees("Cannot be read")
        await student.press("space", "enter", "enter")
        await student.sees("with 4 of 12 points")
        await student.sees("Self-marked: 3 of these points. The other 1 alone")
    (summary,) = past_exams.summaries(exam.desk)
    assert (summary.points, summary.self_marked, summary.finished) == (4, 3, handed_in)


def test_a_locked_exam_takes_no_more_answers_from_any_window(exam, open_desk, calendar):
    other = MockExam.resume(open_desk(BANK), calendar.exam_clock)
    assert exam.lock(exam.grade())
    exam.enter(1, "late")
    other.enter(0, "copied from the model answer", ANSWERS[0])
    other.save()
    exam.save()
    assert exam.sheet.answers[:2] == other.sheet.answers[:2] == (ANSWERS[0], "")
    assert other.left() == 0


def test_self_marked_points_stay_apart_in_the_history_and_the_report(exam, tmp_path):
    desk = exam.desk
    sitting = Sitting(desk, [desk.catalog.find("spread")], [])
    PlainStudy(sitting, iter(["equal variance", ":r", ":q"]).__next__).run()
    assert exam.lock(exam.grade())
    mark_exam(exam, iter(["1 2", "0", "0"]).__next__)
    finished = exam.finish(exam.grade())
    assert [q.self_marked for q in finished.outcome.questions] == [3, 0, 0, 1, 0]
    assert len(list(attempts.everything(desk.store))) == 5

    export_history(desk.store, history := tmp_path / "history.csv")
    rows = csv.DictReader(history.read_text("utf-8-sig").splitlines())
    marks = {row["question"]: (row["self_marked"], row["graded"]) for row in rows}
    assert marks["choose"] == ("0.75", "undecided")
    assert (marks["spread"][1], marks["filter"][1]) == ("wrong", "why: undecided")

    (folder := tmp_path / "class").mkdir()
    past_exams.export(finished, "Ada", folder / "ada.json")
    file = json.loads((folder / "ada.json").read_text("utf-8"))
    assert (file["version"], file["points"], file["self_marked"]) == (2, 5, 4)
    # No tick can turn a wrong number into points.
    file["answers"][2]["p"], file["ticks"][2]["p"], file["name"] = "0.1", [0], "Bo"
    file["paper"]["id"] = "another sitting"
    (folder / "bo.json").write_text(json.dumps(file), "utf-8")
    done = CliRunner().invoke(build(), ["report", str(folder), "--bank", str(BANK), "--json"])
    students = json.loads(done.stdout)["students"]
    assert [(s["points"], s["self_marked"]) for s in students] == [(5, 4), (4, 4)]
    page = next((folder / "examfit-report").glob("*.html")).read_text("utf-8")
    assert "Self-marked answers" in page
    assert "&lt;b&gt;Lasso" in page
