import importlib.util
import re
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from examfit import i18n
from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home
from examfit.engine.session.desk import Desk
from examfit.engine.session.mock_exam import Order
from examfit.tui.commands.printing import command
from support.pdfs import pdf_text

pytest.importorskip("typst")

BANK = """\
topic: sums
questions:
  - id: double
    type: number
    given: {x: "integers(100, 999)"}
    prompt: {de: "Verdopple {{ x }}.", en: "Double {{ x }}."}
    answer: 2*x
  - id: half
    type: number
    given: {x: "integers(100, 999)"}
    prompt: {de: "Halbiere {{ x }}.", en: "Halve {{ x }}."}
    answer: x/2
"""
BLUEPRINT = """\
exam: quiz
title: Quiz
minutes: 7.5
scale: german
sections:
  - {title: Sums, pick: 2, points: 3}
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("EXAMFIT_HOME", str(tmp_path / "home"))
    (tmp_path / "bank.yaml").write_text(BANK, encoding="utf-8")
    (tmp_path / "quiz.yaml").write_text(BLUEPRINT, encoding="utf-8")
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    yield tmp_path / "here"
    i18n.activate("en")


def run(*arguments):
    common = ["../quiz.yaml", "--bank", "../bank.yaml", "--lang", "en"]
    return CliRunner().invoke(command, [*common, *arguments], catch_exceptions=False)


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_each_version_is_the_exam_of_the_seed_on_its_solution_sheet(folder):
    assert run("--versions", "2").exit_code == 0
    papers = []
    with Desk(Home.find(), (folder.parent / "bank.yaml",)) as desk:
        blueprint = desk.load().catalog.blueprint("../quiz.yaml")
        for version in (1, 2):
            solutions = pdf_text((folder / f"quiz-{version}-solutions.pdf").read_bytes())
            seed = int(re.search(r"Seed (\d+)", solutions)[1])
            sat = Order.place(desk, blueprint, seed).draw(lambda done, total: None)
            exam = pdf_text((folder / f"quiz-{version}.pdf").read_bytes())
            papers.append(re.findall(r"(?:Double|Halve) \d+\.", exam))
            assert papers[-1] == [question.variant.prompt for question in sat.questions]
    assert papers[0] != papers[1]


def test_german(folder):
    run("--lang", "de", "--out", "probe.pdf")
    text = pdf_text((folder / "probe.pdf").read_bytes())
    assert "Verdopple" in text
    assert "7,5" in text


def test_out_is_a_file_or_a_folder(folder):
    run("--out", "a.pdf")
    run("--out", "class/b")
    assert names(folder) == ["a-solutions.pdf", "a.pdf", "class"]
    assert names(folder / "class" / "b") == ["quiz-solutions.pdf", "quiz.pdf"]


def test_other_files_are_replaced_only_by_force(folder):
    thesis = folder / "quiz-solutions.pdf"
    thesis.write_bytes(b"my thesis")
    with pytest.raises(InputError, match=r"quiz-solutions\.pdf.*--force"):
        run()
    assert (names(folder), thesis.read_bytes()) == ([thesis.name], b"my thesis")
    run("--force")
    assert thesis.read_bytes().startswith(b"%PDF")


def test_the_same_seed_may_be_printed_again_but_not_another(folder):
    assert [run("--seed", "1").exit_code for _time in range(2)] == [0, 0]
    with pytest.raises(InputError, match="--force"):
        run("--seed", "2")


def test_a_file_in_the_way_of_the_folder_is_a_message(folder):
    (folder / "notes").write_text("mine", encoding="utf-8")
    with pytest.raises(InputError, match="Cannot write"):
        run("--out", "notes")


def test_without_typst_the_install_command_is_given(folder, monkeypatch):
    find = importlib.util.find_spec
    monkeypatch.setattr(
        importlib.util, "find_spec", lambda name: None if name == "typst" else find(name)
    )
    with pytest.raises(InputError, match=r'(?s)install.* "typst>=.*"\.\[pdf\]"') as raised:
        run()
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))
    assert project["project"]["optional-dependencies"]["pdf"][0] in str(raised.value)
    assert names(folder) == []


@pytest.mark.parametrize("count", ["0", "201", "many"])
def test_a_senseless_number_of_versions_is_wrong_usage(folder, count):
    assert run("--versions", count).exit_code == 2


def test_a_blueprint_is_printed_from_the_banks_beside_it(folder):
    (folder.parent / "quiz.yaml").write_text(BLUEPRINT + "course: sums\n", encoding="utf-8")
    assert CliRunner().invoke(command, ["../quiz.yaml"], catch_exceptions=False).exit_code == 0
    assert "Double" in pdf_text((folder / "quiz.pdf").read_bytes())


def test_characters_without_a_font_are_named_and_nothing_is_written(folder):
    # Unicode has not assigned these two, so no machine has a font for them.
    text = BANK.replace("Double", "Ä σ ≤ x̄\u200b \u0378 Double").replace("Halve", "$\u0379$ Halve")
    (folder.parent / "bank.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=r"characters: . \(U\+0378\), . \(U\+0379\)\. Install"):
        run()
    assert names(folder) == []
