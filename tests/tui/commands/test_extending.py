"""An instructor adapts an installed course with `extends`."""

import json
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner

from examfit.engine.base.cache import Cache
from examfit.engine.base.locations import Home
from examfit.engine.catalog import sources
from examfit.engine.catalog.catalog import Catalog
from examfit.engine.session.desk import Desk
from examfit.tui.cli import build
from support.classroom import hand_in

COURSE = {
    "course/1.yaml": """
        course: core
        course_title: The core
        topic: sums
        title: Sums
        lessons: {add: Add them., double: Double it.}
        questions:
          - {id: a, objective: add, type: number, prompt: 1 + 1, answer: 3}
          - {id: b, objective: add, type: number, prompt: 1 + 2, answer: 3}
          - {id: c, objective: double, type: number, prompt: 2 + 2, answer: 4}
          - {id: run, type: code, prompt: Set x., compare: [x], answer: x = 1}
        """,
    "course/2.yaml": """
        course: core
        topic: products
        lessons: {times: Multiply them.}
        questions:
          - {id: d, objective: times, type: number, prompt: 2 * 3, answer: 6}
          - {id: e, objective: times, type: number, prompt: 2 * 4, answer: 8}
        """,
    "exams/final.yaml": """
        exam: final
        course: core
        minutes: 40
        sections:
          - {pick: 2, from: {topic: sums, type: number}}
          - {pick: 2, from: {topic: products}}
        """,
}
OURS = """
    extends: core
    drop: {topic: products}
    lessons: {add: Our way.}
    questions:
      - {id: a, type: number, prompt: 1 + 1, answer: 2}
      - {id: new, objective: add, type: number, prompt: 5 + 5, answer: 10}
    exams:
      - {exam: quiz, minutes: 5, sections: [{pick: 3, from: {objective: add}}]}
    """
BLUEPRINT = (
    "{exam: %s, course: core, minutes: 7, sections: [{pick: 3, from: {type: number, topic: sums}}]}"
)


@pytest.fixture(autouse=True)
def _small_course(tmp_path, monkeypatch):
    for module in ("sources", "trust"):
        monkeypatch.setattr(f"examfit.engine.catalog.{module}.CONTENT", tmp_path / "content")
    monkeypatch.chdir(tmp_path)
    for name, text in COURSE.items():
        write(f"content/{name}", text)


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(dedent(text).lstrip(), encoding="utf-8")
    return name


def examfit(*arguments, typed=""):
    done = CliRunner().invoke(build(), arguments, typed)
    return done.output + str(done.exception or "")


def records(*arguments):
    lines = examfit(*arguments, "--json").splitlines()
    return [json.loads(line) for line in lines if line.startswith("{")]


def ids(*arguments):
    return [record["id"] for record in records(*arguments or ["list"])]


def catalog():
    home = Home.find()
    return Catalog(sources.groups(home, ()), Cache(home.cache)).load()


def test_one_file_adds_replaces_and_drops_until_it_is_removed():
    before = ids()
    assert "replaced: 1, dropped: 2" in examfit("add", write("ours.yaml", OURS))
    assert ids() == ["a", "b", "new", "c", "run"]
    (shown,) = records("show", "a")
    assert (float(shown["key"]), shown["topic"], shown["objective"]) == (2, "sums", "add")
    lessons = {lesson["objective"]: lesson["text"] for lesson in records("learn")}
    assert lessons == {"add": "Our way.", "double": "Double it."}
    assert sorted(ids("show", "--exam", "quiz")) == ["a", "b", "new"]
    assert "No faults" in examfit("check", "ours.yaml")
    examfit("remove", "ours")
    assert ids() == before and float(records("show", "a")[0]["key"]) == 3


def test_progress_stays_with_a_replaced_question():
    examfit("study", "--plain", typed="3\n\n")
    examfit("add", write("ours.yaml", OURS))
    with Desk(Home.find()) as desk:
        course = desk.load().course("core")
        assert "a" in course.records and "a" in course.entries


def test_an_exam_is_cut_to_what_is_left_and_the_course_keeps_its_title():
    examfit("add", write("ours.yaml", "{extends: core, drop: [{topic: sums}, {id: e}]}"))
    assert ids("show", "--exam", "final") == ["d"]
    assert catalog().blueprint("final").minutes == 10
    assert catalog().course_title("core") == "The core"
    updated = examfit(
        "add", write("ours.yaml", "{extends: core, drop: {exam: final, lesson: add}}")
    )
    assert "Updated ours" in updated and len(ids()) == 6
    assert not catalog().blueprints and ("core", "add") not in catalog().lessons


def test_a_given_file_is_tried_on_the_course_without_its_installed_version():
    examfit("add", write("ours.yaml", OURS))
    write("ours.yaml", OURS.replace("answer: 2", "answer: 20").replace("topic: products", "id: e"))
    assert ids("list", "--bank", "ours.yaml") == ["a", "b", "new", "c", "run", "d"]
    assert float(records("show", "a", "--bank", "ours.yaml")[0]["key"]) == 20


def test_code_in_an_extension_is_not_trusted_even_if_it_is_the_courses_own():
    copy = "{id: run, type: code, prompt: Set x to 1., compare: [x], answer: x = 1}"
    write("ours.yaml", f"{{extends: core, questions: [{copy}]}}")
    assert "run" in ids() and "run" not in ids("list", "--bank", "ours.yaml")
    assert "left out" in examfit("add", "ours.yaml") and "run" not in ids()
    examfit("add", "ours.yaml", "--trust")
    assert records("show", "run")[0]["prompt"] == "Set x to 1."


def test_a_blueprint_is_added_alone_or_beside_a_question_and_hides_its_namesake():
    assert "Added final" in examfit("add", write("final.yaml", BLUEPRINT % "final"))
    assert [blueprint.minutes for blueprint in catalog().blueprints] == [7]
    write("more/exam.yaml", BLUEPRINT % "ours")
    question = "{id: f, type: number, prompt: 0 + 1, answer: 1}"
    write("more/more.yaml", f"{{course: core, topic: sums, questions: [{question}]}}")
    assert "Added more" in examfit("add", "more") and len(ids("show", "--exam", "ours")) == 3


def test_check_names_what_the_course_does_not_have():
    write("lost.yaml", "{extends: cora, drop: {id: a}}")
    write(
        "ours.yaml",
        """
        extends: core
        drop:
          - topic: prodcts
          - {topic: sums, id: d}
          - lesson: none
        lessons: {ad: Text.}
        questions:
          - {id: runn, type: number, prompt: '1', answer: 1}
        exams:
          - {exam: quiz, minutes: 5, sections: [{pick: 9}]}
        """,
    )
    assert [(f["line"], f["suggestion"][:24]) for f in records("check", "ours.yaml")] == [
        (3, "Did you mean `products`?"),
        (4, "To drop several things, "),
        (5, "Possible are: add, doubl"),
        (6, "Did you mean `add`?"),
        (8, "Did you mean `run`?"),
        (10, "Lower `pick`, widen `fro"),
    ]
    assert "is not installed" in examfit("add", "lost.yaml") and len(records("banks")) == 1


def test_a_misspelt_filter_drops_nothing():
    write("ours.yaml", "{extends: core, drop: {topic: sums, kind: code}}")
    assert len(ids("list", "--bank", "ours.yaml")) == 6


def test_a_report_grades_with_the_corrected_key():
    course = catalog()
    blueprint = course.blueprint(write("all.yaml", BLUEPRINT % "all"))
    Path("results").mkdir()
    hand_in(Path("results/ann.json"), "Ann", course.paper(blueprint, 0), {"a": "2"})
    (before,) = records("report", "results", "--force")
    (after,) = records("report", "results", "--force", "--bank", write("ours.yaml", OURS))
    earned = [
        {q["id"]: q["difficulty"] for q in each["questions"]}["a"] for each in (before, after)
    ]
    assert earned == [0, 1]


def test_a_blueprint_that_extends_a_course_needs_no_other_bank():
    write("quiz.yaml", (BLUEPRINT % "quiz").replace("course:", "extends:"))
    assert len(ids("show", "--exam", "quiz", "--bank", "quiz.yaml")) == 3
    assert "No faults" in examfit("check", "quiz.yaml")


def test_a_blueprint_is_printed_with_the_extension_beside_it():
    write("ours.yaml", OURS)
    write(
        "exam.yaml", "{exam: x, course: core, minutes: 5, sections: [{pick: 1, from: {id: new}}]}"
    )
    assert "Wrote" in examfit("print", "exam.yaml")
    assert "quiz --bank ours.yaml" in examfit("print", "ours.yaml")
