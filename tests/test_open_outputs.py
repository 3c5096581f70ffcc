"""A written answer on paper and in other programs."""

from xml.etree.ElementTree import parse

from click.testing import CliRunner

from examfit.tui.cli import build
from support.pdfs import pdf_text
from support.students import FIXTURES


def run(*arguments):
    done = CliRunner().invoke(build(), [*map(str, arguments), "--bank", str(FIXTURES / "written")])
    assert done.exit_code == 0, done.output


def test_only_the_solution_sheet_has_the_rubric(tmp_path):
    run("print", "own", "--out", tmp_path)
    paper, solutions = (
        " ".join(pdf_text((tmp_path / name).read_bytes()).split())
        for name in ("own.pdf", "own-solutions.pdf")
    )
    assert "Coefficients become exactly 0 (2 points)" in solutions.replace("ﬃ", "ffi")
    assert "a trend" in solutions
    assert not any(text in paper for text in ("exactly 0", "a trend"))


def test_moodle_gets_essays_with_the_rubric_for_the_grader(tmp_path):
    run("export", "--out", out := tmp_path / "bank.xml")
    questions = {q.findtext("idnumber"): q for q in parse(out).getroot()}
    text, sketch = questions["choose"], questions["funnel"]
    assert text.get("type") == sketch.get("type") == "essay"
    assert "Ridge sets coefficients to 0" in text.findtext("graderinfo/text")
    assert "exactly 0" not in text.findtext("questiontext/text")
    assert (text.findtext("attachments"), sketch.findtext("attachments")) == (None, "1")
