"""`examfit new --from` copies the built-in course without changing any of it."""

import shutil

import pytest
from click.testing import CliRunner

from examfit.engine.banks.loading import load_file
from examfit.engine.base.locations import CONTENT
from examfit.tui.cli import build

CLASH = """
course: regression
topic: clash
setups:
  errors: {given: {k: 1}}
  cases: {use: errors, given: {word: 'k + 1', words: ['k', k]}}
questions:
  - id: clash
    use: [cases]
    type: number
    prompt: Add up {{ terms('#1 + #1', [k, k], separator=' # ') }}.
    answer: sum([v for v in [k, 2]])
"""


def new(*arguments):
    return CliRunner().invoke(build(), ["new", *map(str, arguments)])


def written(loaded):
    """Each question and lesson, with its set-ups merged in."""
    elsewhere = {"topic", "rivals"}
    return {q.id: q.model_dump(exclude=elsewhere) for q in loaded.questions} | {
        ("lesson", each.source.objective): each.source.model_dump(exclude={"topic", "title"})
        for each in loaded.lessons
    }


@pytest.fixture
def course(tmp_path, monkeypatch):
    """A few of its files, with aliases, lessons and set-ups of the same name."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("examfit.engine.catalog.sources.CONTENT", tmp_path)
    for folder in ("course", "exams"):
        (tmp_path / folder).mkdir()
    names = ("06-regression-metrics.yaml", "06-regression-metrics-lessons.yaml")
    (tmp_path / "course" / "clash.yaml").write_text(CLASH, encoding="utf-8")
    return [*(shutil.copy(CONTENT / "course" / n, "course") for n in names), "course/clash.yaml"]


def test_copies_equal_their_originals_and_bring_only_the_set_ups_they_need(tmp_path, course):
    originals = {k: v for file in course for k, v in written(load_file(tmp_path / file)).items()}
    assert new("all.yaml", "--from", "regression").exit_code == 0
    whole = load_file(tmp_path / "all.yaml")
    assert whole.faults == () and whole.extension.course == "regression"
    copies = written(whole)
    assert [name for name in originals if copies.get(name) != originals[name]] == []

    assert new("one", "--from", "rmse-three-metrics").exit_code == 0
    one = load_file(tmp_path / "one" / "questions.yaml")
    assert written(one) == {"rmse-three-metrics": originals["rmse-three-metrics"]}
    assert list(one.document["setups"]) == ["cases"]
    assert "already exists" in str(new("one", "--from", "rmse").exception)
    assert "rmse-three-metrics" in str(new("two", "--from", "rmse-three-metircs").exception)
