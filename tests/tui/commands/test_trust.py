"""Each command, with a bank and an answer whose code would leave a file behind."""

import json

import pytest
from click.testing import CliRunner

from examfit.engine.base.locations import Home
from examfit.engine.session import past_exams
from examfit.engine.session.mock_exam import MockExam, Order
from examfit.engine.session.preview import EditedBank, scratch_desk
from examfit.tui.cli import build
from examfit.tui.commands import banks

MODEL = "total = x.sum()"


class Trap:
    """A bank in a folder, and the file that its code, or the answer's, writes."""

    def __init__(self, folder):
        self.folder, self.mark = folder / "bank", folder / "mark"
        self.folder.mkdir()
        self.leaving = f"open({str(self.mark)!r}, 'w').close()\n"
        self.answer = self.leaving + "total = sum(x)"
        (folder / "answers").write_text(json.dumps({"id": "sum", "answer": self.answer}))
        exam = {"exam": "quiz", "minutes": 9, "sections": [{"pick": 1, "from": {"id": "sum"}}]}
        (self.folder / "exam.yaml").write_text(json.dumps(exam))
        self.write()

    def write(self, **changes):
        code = {
            **{"id": "sum", "type": "code", "prompt": "Add up `x`.", "compare": ["total"]},
            "given": {"x": "integers(1, 99, size=4)"},
            "answer": self.leaving + MODEL,
            "mistakes": [{"id": "m", "answer": self.leaving + "total = 0", "feedback": "No."}],
            "samples": [{"answer": self.answer, "verdict": "correct"}],
        }
        card = {"id": "card", "type": "card", "prompt": "Why?", "answer": "So."}
        bank = {"topic": "trap", "questions": [code | changes, card]}
        (self.folder / "bank.yaml").write_text(json.dumps(bank))

    def has_run(self):
        found = self.mark.exists()
        self.mark.unlink(missing_ok=True)
        return found


@pytest.fixture
def trap(tmp_path, monkeypatch):
    monkeypatch.setattr("examfit.engine.catalog.sources.CONTENT", tmp_path)
    monkeypatch.chdir(tmp_path)
    for folder in ("course", "exams"):
        (tmp_path / folder).mkdir()
    return Trap(tmp_path)


def examfit(*arguments, typed=""):
    done = CliRunner().invoke(build(), list(map(str, arguments)), typed)
    return done.output + str(done.exception or "")


def is_listed():
    return '"id": "sum"' in examfit("list", "--json")


@pytest.mark.parametrize(
    "command",
    [
        *("list", "show", "show sum", "grade answers", "study --plain", "plan", "stats"),
        *("export --out all.xml", "print quiz", "exam quiz --plain"),
    ],
)
def test_without_trust_the_question_is_named_and_nothing_runs(trap, command):
    said = examfit(*command.split(), "--bank", trap.folder, typed=":q\n")
    assert "not trusted: 1 (sum)" in said and "Add up" not in said
    assert not trap.has_run()


def test_the_preview_leaves_it_out(trap):
    with scratch_desk(Home.find(), [trap.folder / "bank.yaml"]) as desk:
        (bank := EditedBank(desk, None)).read()
    assert [name for _file, name in bank.questions] == ["card"] and "(sum)" in bank.faults[0]


def test_check_only_parses_until_it_may_run(trap):
    trap.write(answer=trap.leaving + "total = x.nope")
    assert "parsed but not run: 1" in examfit("check", trap.folder) and not trap.has_run()
    assert "Line 2: `AttributeError" in examfit("check", trap.folder, "--trust") and trap.has_run()
    trap.write(answer="total = (")
    assert "This is not Python" in examfit("check", trap.folder)


def test_check_finds_chance_in_a_model_and_a_mistake_that_is_none(trap):
    trap.write(answer="import random\ntotal = random.random()", samples=[])
    assert "other values each time" in examfit("check", trap.folder, "--trust")
    trap.write(mistakes=[{"id": "m", "answer": "total = sum(x)", "feedback": "No."}])
    assert "`m` cannot be told from the key" in examfit("check", trap.folder, "--trust")


def test_add_asks_and_trust_ends_when_the_code_changes(trap, monkeypatch):
    assert "has 1 code question" in examfit("add", trap.folder, typed="y\n")  # no terminal
    monkeypatch.setattr(banks, "has_terminal", lambda: True)
    assert "[y/N]" in examfit("add", trap.folder, typed="\n")
    assert not is_listed() and not trap.has_run()
    examfit("add", trap.folder, typed="y\n")
    assert is_listed() and trap.has_run()

    assert '"undecided"' in examfit("grade", "answers") and not trap.has_run()
    assert '"correct"' in examfit("grade", "--trust", "answers") and trap.has_run()
    assert "not trusted" in examfit("list", "--bank", trap.folder)

    installed = Home.find().banks / "bank" / "bank.yaml"
    agreed = installed.read_text()
    installed.write_text(agreed.replace("Add up", "Sum up"))
    assert is_listed()
    for code in (MODEL, "total = 0", "total = sum(x)"):
        installed.write_text(agreed.replace(code, f"{code} + 0"))
        assert not is_listed()
    installed.write_text(agreed)
    examfit("remove", "bank")
    assert "[y/N]" in examfit("add", trap.folder, typed="n\n") and not is_listed()


def test_an_exam_runs_its_code_and_what_is_passed_on_runs_none(trap, open_desk, tmp_path):
    desk = open_desk(trap.folder, trusting=True)
    paper = Order.place(desk, desk.catalog.blueprint("quiz"), 1).draw(lambda done, total: None)
    exam = MockExam.begin(desk, paper)
    exam.enter(0, trap.answer)
    exam.save()
    (untrusted,) = MockExam.resume(open_desk(trap.folder)).grade()
    assert untrusted.verdict == "undecided" and not trap.has_run()
    finished = exam.finish(exam.grade())
    assert finished.outcome.points == 1 and trap.has_run()

    past_exams.export(finished, "A", tmp_path / "results" / "a.json")
    trusting = ("--trust", "--bank", trap.folder)
    said = examfit("report", tmp_path / "results", "--json", *trusting)
    report = next(json.loads(line) for line in said.splitlines() if line.startswith("{"))
    (response,) = report["students"][0]["responses"]
    assert (response["points"], response["key"]) == (1, "stated")
    examfit("backup", "copy.examfit")
    examfit("export", "--out", "all.xml", *trusting)
    assert "Imported" in examfit("import", "all.xml", "--out", "back.yaml", "--trust")
    other = {"EXAMFIT_HOME": str(tmp_path / "other")}
    assert CliRunner(env=other).invoke(build(), ["merge", "copy.examfit", "--trust"]).exit_code == 0
    assert desk.back_up() == []
    desk.store.close()
    Home.find().store.unlink()
    assert "Answers: 1" in examfit("restore", "--trust")
    assert not trap.has_run()


def test_plain_mode_runs_for_free_and_then_grades(trap):
    lines = [
        "for n in x:",
        "    print('item')",
        "",
        "oops",
        ":d",
        ":b",
        ":x",
        trap.answer,
        ":d",
        ":q",
    ]
    said = examfit("study", "--plain", "--trust", "--bank", trap.folder, typed="\n".join(lines))
    assert "Line 4" in said and said.count("item") == 4 and "total is not set" in said
    assert "Correct." in said and trap.has_run()
