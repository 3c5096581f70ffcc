"""The formula sheet, on screen and in the printed summary."""

import pytest
from click.testing import CliRunner

from examfit.engine.session import formulas, marks
from examfit.engine.session.study import Sitting
from examfit.graders.result import Result
from examfit.tui.commands.printing import command
from examfit.tui.screens.formulas import Formulas
from support.pdfs import pdf_text
from support.screens import running
from support.students import FIXTURES, record

LESSONS = FIXTURES / "lessons.yaml"
FORMULAS = """\
course: stats
topic: lines
questions:
  - {id: b, type: formula, prompt: 'b?', name: Slope b, answer: u/v, symbols: {u: real, v: real}}
  - {id: y, type: formula, prompt: 'y?', name: Line ŷ, answer: 2*x, symbols: {x: real}}
  - {id: s, type: formula, prompt: 's?', name: Share of k, answer: k/9, symbols: {k: real}}
  - {id: m, type: formula, prompt: 'm?', name: RMSE, answer: r = sqrt(m), symbols: {m: positive, r: real}}
  - {id: r, type: formula, prompt: 'r?', name: Kept, answer: 3*x, symbols: {x: real}, reserved: true}
"""  # noqa: E501


@pytest.fixture
def banks(tmp_path):
    (path := tmp_path / "formulas.yaml").write_text(FORMULAS, encoding="utf-8")
    return LESSONS, path


def test_each_formula_has_one_left_side_and_none_is_reserved(open_desk, banks):
    desk = open_desk(*banks)
    equations = [each.text.split("$$")[1] for each in formulas.sheet(desk, desk.course())]
    assert [equation.split(" = ")[:-1] for equation in equations] == [
        ["b"],
        [r"\hat{y}"],
        [r"\text{Share of k}"],
        [r"\text{RMSE}"],
    ]


async def test_the_sheet_is_searched_and_fills_a_wide_window(open_desk, banks):
    desk = open_desk(*banks, load=False)
    async with running(desk, lambda desk: Formulas(), size=(160, 30)) as student:
        await student.sees("Slope b Line ŷ Share of k")  # side by side
        await student.type("slope")
        await student.sees("1 formula")
        assert "Line ŷ" not in student.text
        await student.type("x")
        await student.sees("No formula matches.")


def test_the_summary_holds_this_students_mistakes_notes_and_traps(open_desk, banks, tmp_path):
    pytest.importorskip("typst")
    desk = open_desk(*banks)
    mean, median = desk.catalog.find("mean"), desk.catalog.find("median")
    for entry, mistake in ((mean, "sum"), (mean, "sum"), (median, "once")):
        result = Result("wrong", mistake=mistake, feedback=f"You took the {mistake}.")
        record(Sitting(desk, [entry], [entry]), "6", result)
    marks.set_note(desk, median, "Sort first! 2*P*R #panic() <b>")
    options = ["--summary", "--out", str(tmp_path / "s.pdf"), *(f"--bank={b}" for b in banks)]
    assert CliRunner().invoke(command, options).exit_code == 0
    text = pdf_text((tmp_path / "s.pdf").read_bytes())
    for part in ("You took the sum.", "An outlier pulls it along.", "Slope b", "Median of"):
        assert part in text
    assert "Sort first! 2*P*R #panic() <b>" in text
    assert "You took the once" not in text
    marks.set_note(desk, median, "")
    assert "--force" in str(CliRunner().invoke(command, options).exception)


@pytest.mark.parametrize("arguments", [[], ["--summary", "all"], ["--summary", "--seed", "1"]])
def test_print_takes_either_a_blueprint_or_the_summary(arguments):
    assert CliRunner().invoke(command, arguments).exit_code == 2
