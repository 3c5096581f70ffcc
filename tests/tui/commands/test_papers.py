"""A blueprint's order, exclusions, instructions and room, and the report on its parts."""

import csv
import json

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from examfit.engine.printing.sheets import exam_sheet
from examfit.tui.cli import build
from examfit.tui.screens.exam import texts
from support import classroom

BANK = """topic: t
questions:
- {id: a, type: number, prompt: One?, answer: 1}
- {id: b, type: number, prompt: Two?, answer: 2, tags: hard}
- {id: c, type: number, prompt: Three?, answer: 3}
- {id: d, type: number, prompt: Four?, answer: 4}
- id: case
  prompt: A case.
  parts:
  - {id: easy, type: number, prompt: Five?, answer: 5}
  - {id: hard, type: number, prompt: Six?, answer: 6, points: 3}
"""
EXAM = """exam: e
minutes: 9
instructions: No phones.
room: 2
sections:
- {pick: 2, from: {id: [case, a]}, shuffle: false, points: 2, instructions: Show your work.}
- {pick: 1, from: {not: {tag: hard, id: c}}, room: 0}
"""


@pytest.fixture
def bank(tmp_path):
    (tmp_path / "bank").mkdir()
    (tmp_path / "bank" / "t.yaml").write_text(BANK, "utf-8")
    (tmp_path / "bank" / "e.yaml").write_text(EXAM, "utf-8")
    return tmp_path / "bank"


@pytest.fixture
def paper(bank, tmp_path):
    catalog = classroom.load(tmp_path / "home", bank)
    return catalog.paper(catalog.blueprint("e"), 0)


def run(*arguments):
    return CliRunner().invoke(build(), list(map(str, arguments)))


@pytest.mark.parametrize("seed", range(4))
def test_show_gives_the_paper_in_order_with_its_points(bank, seed):
    output = run("show", "--exam", "e", "--seed", seed, "--json", "--bank", bank).output
    shown = list(map(json.loads, output.splitlines()))
    assert [(q["id"], q["points"]) for q in shown] == [("case", 2), ("a", 2), ("d", 1)]
    assert [part["points"] for part in shown[0]["parts"]] == [1, 3]


def test_check_names_a_misspelt_exclusion(bank):
    (bank / "e.yaml").write_text(EXAM.replace("tag: hard", "tag: hart"), "utf-8")
    assert "e.yaml:7: No question has `tag: hart`" in run("check", bank).output


def test_instructions_and_room_reach_the_screen_and_the_paper(paper):
    prompts = [texts.as_set(paper, index).prompt for index in range(3)]
    assert [("No phones" in p, "Show your work" in p) for p in prompts] == [
        (True, True),
        (False, False),
        (False, False),
    ]
    sheet = exam_sheet(paper, None)
    assert all(text in str(sheet) for text in ("phones", "your work", "Student number"))
    assert [q["parts"][0].room["working"] for q in sheet["questions"][1:]] == [6, 0]


def test_the_report_gives_each_part_its_difficulty(bank, paper, tmp_path):
    (folder := tmp_path / "class").mkdir()
    for name, hard in {"Ada": "6", "Ben": "7"}.items():
        own = replace(paper, id=name)
        classroom.hand_in(folder / f"{name}.json", name, own, {"case": {"easy": "5", "hard": hard}})
    (report,) = map(json.loads, run("report", folder, "--bank", bank, "--json").stdout.splitlines())
    assert [(p["part"], p["difficulty"]) for p in report["parts"]] == [("easy", 1), ("hard", 0.5)]
    with (folder / "examfit-report" / "parts.csv").open(encoding="utf-8-sig") as file:
        assert [row["Part"] for row in csv.DictReader(file)] == ["easy", "hard"]
