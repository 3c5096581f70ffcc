"""The manual's links lead somewhere, and its commands, banks and JSON fields are the program's."""

import json
import re
import shlex
import shutil
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from examfit import graders
from examfit.engine.base.locations import Home
from examfit.graders.formula import FormulaKey
from examfit.tui.cli import build
from support.pictures import png

ROOT = Path(__file__).parent.parent
PAGES = {
    path.name: path for path in (ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/*.md"))
}
# test_authoring.py follows the guide step by step, and functions.md is written by the program.
WITH_EXAMPLES = sorted(PAGES.keys() - {"authoring.md", "functions.md"})
BIRDS = "mass,wing,species\n" + "".join(
    f"{20 + at + at * at % 7},{60 + at},{'ab'[at % 2]}\n" for at in range(50)
)


def text(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text(page), re.DOTALL | re.MULTILINE)


def commands(page):
    lines = "".join(blocks(page, r"\w*")).splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("examfit ")]


def run(*arguments, typed=""):
    result = CliRunner().invoke(build(), arguments, input=typed, catch_exceptions=False)
    assert result.exit_code == 0, (arguments, result.output)
    return result.stdout


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def folder(tmp_path, monkeypatch, cache):
    """The working folder, with the files that the examples name. The course is read only once."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "birds.csv").write_text(BIRDS, encoding="utf-8")
    (tmp_path / "funnel.png").write_bytes(png("red"))
    (tmp_path / "band.png").write_bytes(png("blue"))
    (tmp_path / "results").mkdir()
    shutil.copy(ROOT / "tests" / "fixtures" / "result-v1.json", tmp_path / "results")
    shutil.copytree(cache, Home.find().cache, dirs_exist_ok=True)
    yield tmp_path
    shutil.copytree(Home.find().cache, cache, dirs_exist_ok=True)


@pytest.mark.parametrize("page", sorted(PAGES))
def test_links_lead_to_a_file_and_a_heading(page):
    prose = re.sub(r"(?s:```.*?```)|`[^`\n]*`", "", text(page))
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = PAGES[page].parent / file if file else PAGES[page]
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize("page", sorted(PAGES))
def test_commands_in_the_prose_and_their_options_exist(page):
    program = build()
    for name, rest in re.findall(r"`examfit ([a-z]+)([^`]*)`", text(page)):
        command = program.get_command(click.Context(program), name)
        assert command, name
        known = {option for p in command.params for option in (*p.opts, *p.secondary_opts)}
        assert set(re.findall(r"--[\w-]+", rest)) <= known, rest


@pytest.mark.parametrize("page", [page for page in WITH_EXAMPLES if commands(page)])
def test_the_commands_run(page, folder):
    """Screens are opened in plain mode and left again, and one copy stands for many."""
    for words in filter(None, commands(page)):
        line = re.sub(r"(--variants|--versions) \d+", r"\1 1", shlex.join(words))
        if "ID" in words:
            line = line.replace("ID", json.loads(run("cards", "--json"))["id"])
        if "deck.apkg" in words:
            run("export", "--topic", "foundations", "--out", "deck.apkg")
        if words[0] in ("study", "learn", "exam") and "--json" not in words:
            line += " --plain"
        run(*shlex.split(line), typed=":q\n")


@pytest.mark.parametrize(
    "block",
    [
        pytest.param(block, id=f"{page}-{number}")
        for page in WITH_EXAMPLES
        for number, block in enumerate(blocks(page, "yaml"), 1)
    ]
    + [pytest.param(blocks("authoring.md", "text")[0], id="extension")],
)
def test_the_banks_have_no_faults(block, folder):
    if block.startswith("- id"):
        block = f"questions:\n{block}"
    if not re.match("topic:|exam:|extends:", block):
        block = f"topic: example\n{block}"
    (folder / "example.yaml").write_text(block, encoding="utf-8")
    run("check", "example.yaml", "--seeds", "5", "--trust")


def test_the_tables_of_notation_can_be_read():
    scalars = dict.fromkeys(["b", "m", "z", "lambda"], "positive")
    questions = [
        scalars | dict.fromkeys("aPRx", "positive") | dict.fromkeys("nk", "integer"),
        scalars | dict.fromkeys(["x", "y", "yhat", "p", "beta"], "vector(n)"),
        {"X": "matrix(n,p)", "A": "matrix(p,p)", "b": "vector(p)"}
        | dict.fromkeys("wy", "vector(n)"),
    ]
    keys = [FormulaKey(answer="b", symbols=symbols) for symbols in questions]
    tables = re.findall(r"^\| \| Plain text .*?\n\n", text("grading.md"), re.DOTALL | re.MULTILINE)
    assert len(tables) == 2
    formulas = re.sub(r"\| (Words|Grouping) .*", "", "".join(tables)).replace(r"\|", "|")
    for typed in re.findall("`(.+?)`", formulas):
        assert not all(graders.read(key, typed).problem for key in keys), typed


def fields(value):
    if isinstance(value, list):
        return {name for item in value for name in fields(item)}
    if not isinstance(value, dict):
        return set()
    by_name = ("key", "answer", "symbols", "where", "given", "grades")  # the bank's own names
    return {*value, *fields([item for name, item in value.items() if name not in by_name])}


def test_the_json_page_names_every_field_and_its_reply_is_the_real_one(folder):
    asked, reply = blocks("json.md", "json")
    (folder / "answers.jsonl").write_text(asked, encoding="utf-8")
    assert json.loads(run("grade", "answers.jsonl")) == json.loads(reply)
    of_type = {q["type"]: q["id"] for q in map(json.loads, run("list", "--json").splitlines())}
    shown = ["show", *of_type.values(), "cm-cells-fill-in", "--json"]
    named = set(re.findall(r"`(\w+)`", text("json.md")))
    for words in (*commands("json.md"), shown, ["report", "results", "--json"]):
        assert fields([json.loads(line) for line in run(*words).splitlines()]) <= named, words
