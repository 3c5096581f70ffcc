"""A `number` that is a row or a grid, from the bank to every output."""

import json
from xml.etree import ElementTree

import msgspec
import pytest
from click.testing import CliRunner

from examfit.engine.banks.drawing import DrawError, draw
from examfit.engine.banks.grading import grade
from examfit.engine.banks.loading import load_file
from examfit.engine.exams.sitting import answered
from examfit.engine.model.variant import Variant
from examfit.graders.parts import settle
from examfit.tui.cli import build
from support.banking import question
from support.pdfs import pdf_text
from support.screens import studying

BANK = """
topic: grids
questions:
  - id: counts
    type: number
    prompt: Fill in the matrix.
    answer: [[8, 2], [1, 9]]
    decimals: 0
    rows: [sick, healthy]
    columns: [alarm, quiet]
    mistakes: [{id: upside-down, answer: [[9, 1], [2, 8]], feedback: Read the labels.}]
  - id: chain
    given: {y: [5, 9, 4]}
    prompt: Three cases.
    parts:
      - {id: fit, type: number, prompt: Predictions, answer: '[4, 7, 7]'}
      - {id: gaps, type: number, prompt: Residuals, answer: y - fit, rows: [a, b, c]}
      - {id: total, type: number, prompt: SSE, answer: sum(gaps^2)}
"""


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    path = tmp_path_factory.mktemp("grids") / "bank.yaml"
    path.write_text(BANK)
    return path


@pytest.fixture(scope="module")
def variants(bank):
    drawn = (msgspec.json.encode(draw(each, 0, "en")) for each in load_file(bank).questions)
    return {v.id: v for v in (msgspec.json.decode(each, type=Variant) for each in drawn)}


def output(*arguments, typed=""):
    done = CliRunner().invoke(build(), list(map(str, arguments)), typed, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


@pytest.mark.parametrize(
    ("answer", "verdict", "score", "said"),
    [
        (["8", "2,0", "1", "3*3"], "correct", 1, ""),
        ("8 2 1 9", "correct", 1, ""),
        ("[[8, 2], [1, 9]]", "correct", 1, ""),
        (["8", "1", "2", "9"], "partial", 0.5, "swapped"),
        (["8", "", "", ""], "partial", 0.25, "1 of 4"),
        (["9", "1", "2", "8"], "wrong", 0, "Read the labels."),
        (["8", "2", "?", "9"], "unreadable", 0.75, "healthy, alarm"),
        (["8", "2"], "unreadable", 0, "4 numbers"),
        (["", "", "", ""], "unreadable", 0, "no answer"),
    ],
)
def test_each_cell_earns_its_share(variants, answer, verdict, score, said):
    result = grade(variants["counts"], answer)
    assert (result.verdict, result.score, settle(result, {}).score) == (verdict, score, score)
    assert said in result.feedback


@pytest.mark.parametrize(
    ("fit", "gaps", "total", "scores"),
    [
        ("4 7 7", "1 2 -3", "14", [1, 1, 1]),
        ("4 7 6", "1 2 -2", "9", [2 / 3, 1, 1]),
        ("4 7 6", "1 0 -2", "7", [2 / 3, 2 / 3, 0]),
        ("0 0 0", "0 0 0", "0", [0, 0, 0]),
    ],
)
def test_errors_carry_through_grids(variants, fit, gaps, total, scores):
    result = grade(variants["chain"], {"fit": fit.split(), "gaps": gaps.split(), "total": total})
    assert [part.score for part in result.parts.values()] == pytest.approx(scores)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ("answer: [[1, 2], [3]]", "same number of cells"),
        ("answer: range(1, 101)", "1 to 100 cells"),
        ("answer: [[[1]]]", "A number is needed"),
        ("answer: [1, 2]\ncolumns: [a, b, c]", "3 labels"),
        ("answer: 1\nrows: [a]", "Only an answer that is a list"),
        ("answer: [1, 2]\nmistakes: [{id: m, answer: 1, feedback: f}]", "as many numbers"),
    ],
)
def test_a_shape_that_does_not_fit_is_named(fields, said):
    with pytest.raises(DrawError) as error:
        draw(question(f"type: number\nprompt: p\n{fields}"), 0, "en")
    assert said in error.value.message


def test_an_exam_knows_a_grid_that_is_partly_filled(variants):
    answers = ["", ["8", "", "", ""], ["8"] * 4]
    assert [answered(variants["counts"], a) for a in answers] == ["open", "partly", "answered"]


def test_show_gives_a_key_that_grade_accepts(bank, tmp_path):
    output("check", bank)
    shown = json.loads(output("show", "counts", "--json", "--bank", bank))
    assert (shown["type"], shown["key"]) == ("number", ["8", "2", "1", "9"])
    assert shown["rows"] == ["sick", "healthy"]
    (request := tmp_path / "in").write_text(json.dumps({"id": "counts", "answer": shown["key"]}))
    assert json.loads(output("grade", request, "--bank", bank))["score"] == 1


def test_moodle_gets_a_table_with_a_field_in_each_cell(bank, tmp_path):
    output("export", "--bank", bank, "--out", out := tmp_path / "quiz.xml")
    text = ElementTree.parse(out).findtext("question[@type='cloze']/questiontext/text")
    assert text.count("NUMERICAL") == 4
    assert text.index("healthy") < text.index("=1:0") < text.index("=9:0")


def test_the_paper_has_the_labels_and_only_the_solution_has_the_numbers(bank, tmp_path):
    exam = tmp_path / "exam.yaml"
    exam.write_text("{exam: g, minutes: 30, sections: [{pick: 1, from: {id: counts}}]}")
    output("print", "g", "--bank", bank, "--bank", exam, "--out", tmp_path)
    texts = [" ".join(pdf_text(path.read_bytes()).split()) for path in tmp_path.glob("*.pdf")]
    assert all("healthy" in text and "quiet" in text for text in texts)
    assert sorted("sick 8 2" in text for text in texts) == [False, True]


def test_plain_mode_asks_cell_by_cell(bank, tmp_path):
    (alone := tmp_path / "bank.yaml").write_text(BANK.partition("  - id: chain")[0])
    text = output("study", "--plain", "--bank", alone, typed="8\nzz\n2\n1\n7\n:q\n")
    assert text.count("sick, quiet") == 3  # asked, objected to, and asked again
    assert "Right: 3 of 4." in text


async def test_the_screen_has_a_field_for_each_cell(bank, open_desk):
    async with studying(open_desk(bank, load=False), "counts") as student:
        await student.sees("healthy")
        for text in ("8", "2", "z", "7"):
            await student.enter(text)
        await student.sees("healthy, alarm")
        await student.press("end", "backspace", "1", "enter")
        await student.sees("healthy ✓ 1 ✗ 7")
        await student.sees("Right: 3 of 4.")
