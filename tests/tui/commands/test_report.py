import csv
import json
import shutil
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from examfit import i18n
from examfit.engine.base.errors import InputError
from examfit.engine.worker import timed_grading
from examfit.graders.result import Result
from examfit.tui.commands.report import command
from support import classroom
from support.papers import blueprint, section

FIXTURES = Path(__file__).parents[2] / "fixtures"
PLAN = blueprint(section("All", 3, 2.0, id="recall double sparse"), scale="swiss")


class Course:
    def __init__(self, root):
        self.root, self.folder, self.bank = root, root / "results", root / "bank.yaml"
        self.folder.mkdir()
        shutil.copy(FIXTURES / "class-bank.yaml", self.bank)
        self.catalog = classroom.load(root / "student", self.bank)

    def sit(self, file, name=None, *, plan=PLAN, seed=0, lang="en", doubles=False, **answers):
        paper = classroom.draw_paper(self.catalog, plan, seed, lang)
        if doubles:
            (key,) = (q.variant.parts[0].key for q in paper.questions if q.variant.id == "double")
            answers["double"] = str(key.value)
        classroom.hand_in(self.folder / file, name or file, paper, answers)

    def run(self, *arguments):
        result = CliRunner().invoke(
            command,
            [str(self.folder), "--bank", str(self.bank), "--lang", "en", *arguments],
            env={"EXAMFIT_HOME": str(self.root / "instructor")},
            catch_exceptions=False,
        )
        assert result.exit_code == 0, result.output
        return result

    def records(self):
        return [json.loads(line) for line in self.run("--json").stdout.splitlines()]

    def response(self, question):
        (student,) = self.records()[0]["students"]
        return next(r for r in student["responses"] if r["question"] == question)

    def written(self, name):
        return (self.folder / "examfit-report" / name).read_text(encoding="utf-8-sig")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture
def course(tmp_path):
    yield Course(tmp_path)
    i18n.activate("en")


def test_a_class_in_two_languages_with_their_own_seeds(course):
    course.sit("a.json", seed=1, recall="0.75", doubles=True, sparse=["Lasso"])
    course.sit("b.json", seed=2, recall="0.25", doubles=True, sparse=["Least squares"])
    course.sit("c.json", seed=3, lang="de", recall="0,25", sparse=["Kleinste Quadrate"])
    (exam,) = course.records()
    students = [(student["points"], student["grade"]) for student in exam["students"]]
    assert students == [(6, "6.0"), (2, "2.7"), (0, "1.0")]
    assert {r["key"] for student in exam["students"] for r in student["responses"]} == {"bank"}
    assert exam["distribution"]["tenths"] == [1, 0, 0, 1, 0, 0, 0, 0, 0, 1]
    assert (exam["distribution"]["median"], exam["distribution"]["passed"]) == (2, 1)
    double = next(question for question in exam["questions"] if question["id"] == "double")
    assert (double["difficulty"], double["blank"]) == (pytest.approx(2 / 3), 1)
    options = [(o["text"], o["shown"], o["right"], o["chosen"]) for o in exam["options"]]
    assert options == [("Least squares", 3, 0, 2), ("Lasso", 3, 3, 1), ("Ridge", 3, 0, 0)]
    (mistake,) = exam["mistakes"]
    assert (mistake["id"], mistake["students"], mistake["points"]) == ("complement", 2, 4)
    assert mistake["feedback"] == "That is the share that was missed."
    summary = course.run().stdout
    assert "complement" in summary
    assert "too few results" in summary


def test_every_answer_type_is_regraded_with_the_banks_key(course):
    shutil.copy(FIXTURES / "result-v1.json", course.folder)
    (student,) = course.records()[0]["students"]
    assert student["points"] == student["points_in_file"]
    keys = {r["question"]: r["key"] for r in student["responses"]}
    assert set(keys.values()) == {"bank"}


def test_a_match_is_graded_in_the_order_that_each_student_saw(course):
    plan = blueprint(section("One", 1, id="penalties"))
    orders = set()
    for seed in range(6):
        paper = classroom.draw_paper(course.catalog, plan, seed)
        items = paper.questions[0].variant.parts[0].key.items
        answer = [{"Lasso": "L1", "Ridge": "L2"}[item] for item in items]
        classroom.hand_in(course.folder / f"{seed}.json", "", paper, {"penalties": answer})
        orders.add(items)
    assert len(orders) == 2
    assert course.records()[0]["distribution"]["lowest"] == 1


def test_an_edited_key_and_edited_points_gain_nothing(course):
    course.sit("a.json", recall="0.11")
    edit(course.folder / "a.json", '"value": 0.75', '"value": 0.11')
    edit(course.folder / "a.json", '"points": 0.0', '"points": 6.0')
    (student,) = course.records()[0]["students"]
    assert (student["points"], student["points_in_file"]) == (0, 6)
    assert "key differs" in course.written("report.html")


def test_a_key_corrected_after_the_exam_counts(course):
    course.sit("a.json", sparse=["Ridge"])
    edit(course.bank, "Lasso, correct: true}", "Lasso}")
    edit(course.bank, "{text: Ridge}", "{text: Ridge, correct: true}")
    response = course.response("sparse")
    assert (response["points"], response["key"]) == (2, "corrected")


@pytest.mark.parametrize(
    ("old", "new", "source", "note"),
    [
        ("30 of 40", "30 of 60", "changed", "reads differently"),
        ("answer: 30/60\n", "answer: 30/60\n    decimals: 4\n", "changed", "reads differently"),
        ("id: recall", "id: renamed", "missing", "not in your bank"),
    ],
)
def test_another_question_never_lends_its_key(course, old, new, source, note):
    course.sit("a.json", recall="0.75")
    edit(course.bank, "answer: 30/40\n", "answer: 30/60\n")
    edit(course.bank, old, new)
    response = course.response("recall")
    assert (response["points"], response["key"]) == (2, source)
    assert note in course.run().stdout


def test_damaged_and_repeated_files_are_named_and_namesakes_are_kept(course):
    course.sit("kim.json", "Kim")
    course.sit("upload/kim.txt", "Kim")
    for copy in ("kim (1).json", "borrowed.json"):
        shutil.copy(course.folder / "kim.json", course.folder / copy)
    edit(course.folder / "borrowed.json", '"Kim"', '"Lee"')
    (course.folder / "cut.json").write_bytes(b'{"format": "examfit-re')
    (course.folder / ".DS_Store").write_bytes(b"\0")
    warnings = course.run().stderr
    exam, *skipped = course.records()  # a second run, with the first one's report in the folder
    assert [student["file"] for student in exam["students"]] == ["kim.json", "upload/kim.txt"]
    messages = {Path(skip["file"]).name: skip["message"] for skip in skipped}
    assert list(messages) == ["borrowed.json", "cut.json", "kim (1).json"]
    assert "another name" in messages["borrowed.json"]
    assert all(message in warnings for message in messages.values())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_file_name_in_another_encoding_does_not_stop_the_report(course):
    course.sit("m\udc81ller.json", "Müller")
    (course.folder / "k\udc94nig.json").touch()
    assert "k?nig.json" in course.run().stderr
    assert "m?ller.json" in course.written("students.csv")


def test_different_exams_are_kept_apart(course):
    course.sit("a.json")
    course.sit("b.json", lang="de")
    course.sit("c.json", plan=replace(PLAN, name="final"))
    course.sit("d.json", plan=blueprint(section("One", 1, id="recall"), scale="swiss"))
    exams = [(exam["exam"], len(exam["students"])) for exam in course.records()]
    assert exams == [("mock", 2), ("final", 1), ("mock (2)", 1)]


def test_two_blueprints_of_one_name_are_told_apart_by_their_titles(course):
    course.sit("a.json")
    course.sit("b.json", plan=replace(PLAN, title={"en": "Week 2"}))
    assert [exam["title"] for exam in course.records()] == ["Mock", "Week 2"]


def test_different_papers_are_pointed_out(course):
    for seed in range(6):
        course.sit(f"{seed}.json", seed=seed, plan=blueprint(section("One", 1, type="number")))
    assert "2 different sets of questions" in course.run().stdout


def test_names_and_undecided_answers_are_shown_as_text(course, monkeypatch):
    monkeypatch.setattr(timed_grading, "grade", lambda *arguments: Result("undecided"))
    name, answer = '=<img src="x"> & Jörg', "<script>1</script>"
    course.sit("a.json", name, recall=answer)
    course.run()
    tags, texts = set(), []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.add(tag)
    parser.handle_data = texts.append
    parser.feed(course.written("report.html"))
    assert {name, answer, "1.0 to 2.7"} <= set(texts)
    assert tags & {"svg", "script", "img", "link"} == {"svg"}
    (row,) = csv.DictReader(course.written("students.csv").splitlines())
    assert (row["Name"], row["Undecided points"]) == (f"'{name}", "2")


def test_each_sheets_rows_fit_its_header(course):
    course.sit("a.json", recall="0.25")
    course.run("--out", str(course.root / "out"))
    sheets = list((course.root / "out").glob("*.csv"))
    assert len(sheets) == 6
    for sheet in sheets:
        header, *rows = csv.reader(sheet.read_text(encoding="utf-8-sig").splitlines())
        assert rows or sheet.name == "parts.csv"  # this bank has no question in parts
        assert all(len(row) == len(header) for row in rows)


def test_a_folder_without_results_is_a_fault(course):
    with pytest.raises(InputError, match="no usable result file"):
        course.run()
    course.folder.rmdir()
    with pytest.raises(InputError, match="no such folder"):
        course.run()


def test_a_mistake_made_in_the_other_language_is_explained_in_the_reports(course):
    course.sit("a.json", lang="de", recall="0,25")
    (mistake,) = course.records()[0]["mistakes"]
    assert mistake["feedback"] == "That is the share that was missed."
