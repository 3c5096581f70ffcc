import json
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from examfit.engine.banks.grading import grade
from examfit.engine.base.errors import InputError
from examfit.engine.exams.resultfile import MAX_MEGABYTES, read_result, write_result
from examfit.engine.exams.scoring import score
from examfit.engine.exams.sitting import Sheet
from support.papers import paper, variant

TESTS = Path(__file__).parents[2]
VERSION_1 = TESTS / "fixtures" / "result-v1.json"
NOW = datetime(2027, 1, 11, tzinfo=UTC)


def regraded(submission):
    pairs = zip(submission.paper.questions, submission.answers, strict=True)
    results = [grade(question.variant, answer) for question, answer in pairs]
    return score(submission.paper, submission.sheet, results)


def test_a_version_1_file_opens_and_grades_as_it_did():
    submission = read_result(VERSION_1)
    assert submission.name == "Zoë Müller"
    assert len({question.variant.type for question in submission.paper.questions}) == 7
    assert regraded(submission).points == submission.points == 20


def test_a_version_2_file_opens_with_its_own_marks_and_code():
    submission = read_result(VERSION_1.with_name("result-v2.json"))
    assert (submission.name, submission.points, submission.self_marked) == ("Zoë Müller", 20, 3)
    assert submission.ticks[7] == {"": (0, 1)}
    assert [(stated.question, stated.verdict) for stated in submission.code] == [(8, "correct")]
    assert regraded(submission).points == 20 - 3  # without the ticks


def test_the_manuals_example_opens(tmp_path):
    manual = (TESTS.parent / "docs" / "class-report.md").read_text(encoding="utf-8")
    (tmp_path / "r.json").write_text(re.search("```json(.*?)```", manual, re.S)[1], "utf-8")
    assert regraded(read_result(tmp_path / "r.json")).points == 2


def test_what_is_written_is_read_back(tmp_path):
    exam, sheet = paper(variant("a"), variant("b")), Sheet(("1", ["x", "y"]), (1.5, 0.0))
    write_result(tmp_path / "r.json", " Åsa ", exam, sheet, points=1, finished=NOW)
    found = read_result(tmp_path / "r.json")
    assert (found.name, found.paper, found.sheet, found.finished) == ("Åsa", exam, sheet, NOW)


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(InputError, match="taken"):
        write_result(tmp_path / "taken", "A", paper(), Sheet((), ()), points=0, finished=NOW)
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_on_windows_reads_the_same(tmp_path, encoding):
    (tmp_path / "r.json").write_text(VERSION_1.read_text("utf-8"), encoding, newline="\r\n")
    assert read_result(tmp_path / "r.json") == read_result(VERSION_1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "damaged"),
        (lambda: VERSION_1.read_bytes()[:900], "damaged"),
        (lambda: b"%PDF-1.7 \xff\xfe", "not a result file"),
        (lambda: b'{"x":' + b"[" * 100_000, "damaged"),
        (lambda: b'{"name": "x"}', "not an examfit result"),
        (lambda: b'{"format": "examfit-result", "version": 3, "paper": 1}', "Update examfit"),
        (lambda: b" " * (MAX_MEGABYTES * 2**20 + 1), "larger than"),
    ],
)
def test_an_unusable_file_is_named_with_the_cause(tmp_path, content, cause):
    (tmp_path / "r.json").write_bytes(content())
    with pytest.raises(InputError, match=rf"r\.json: .*{cause}"):
        read_result(tmp_path / "r.json")


def first_key(data, key):
    data["paper"]["questions"][0]["variant"]["parts"][0]["key"] = key


@pytest.mark.parametrize(
    "edit",
    [
        lambda data: data["answers"].pop(),
        lambda data: data["paper"].update(scale="stars"),
        lambda data: data["paper"]["questions"][0].update(points=-1),
        lambda data: data["paper"]["questions"][0].update(data["paper"]["questions"][1]),
        lambda data: data["paper"]["questions"][0]["variant"].update(parts=[]),
        lambda data: first_key(data, {"type": "card", "text": "x"}),
        lambda data: first_key(data, {"type": "number", "value": 1, "decimals": 10**9}),
        lambda data: first_key(data, {"type": "choice", "options": []}),
        lambda data: first_key(
            data, {"type": "match", "items": ["a"], "options": ["b"], "solution": [3]}
        ),
    ],
)
def test_contents_that_no_exam_has_are_refused(tmp_path, edit):
    data = json.loads(VERSION_1.read_bytes())
    edit(data)
    (tmp_path / "r.json").write_text(json.dumps(data), "utf-8")
    with pytest.raises(InputError, match="damaged"):
        read_result(tmp_path / "r.json")
