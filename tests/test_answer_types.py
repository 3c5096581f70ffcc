"""Every registered answer type reaches every output, and only its home names it."""

import ast
import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
import yaml
from click.testing import CliRunner

from examfit.engine.answers.registry import ANSWER_TYPES
from examfit.engine.banks.drawing import draw
from examfit.engine.banks.grading import grade
from examfit.engine.banks.loading import load_file
from examfit.engine.model.variant import Variant
from examfit.graders.forms import Reveal, choices
from examfit.graders.keys import KEYS
from examfit.tui.cli import build
from support.pdfs import pdf_text
from support.screens import studying
from support.students import BANK

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    """A question of each type, with its name as id, in the prompt and in the explanation."""
    files = (BANK / "bank.yaml", *(BANK.with_name(n) / "bank.yaml" for n in ("written", "code")))
    samples = [q for file in files for q in yaml.safe_load(file.read_text("utf-8"))["questions"]]
    first = {question.get("type"): question for question in reversed(samples)}
    assert KEYS.keys() <= first.keys(), "tests/fixtures/every-type/ lacks a type"
    questions = [
        first[name] | {"id": name, "prompt": f"Asked{name}", "explanation": f"Because{name}"}
        for name in KEYS
    ]
    path = tmp_path_factory.mktemp("types") / "bank.yaml"
    path.write_text(yaml.safe_dump({"topic": "types", "questions": questions}, sort_keys=False))
    return path


@pytest.fixture(scope="module")
def variants(bank):
    return {question.id: draw(question, 0, "en") for question in load_file(bank).questions}


def output(*arguments, typed=""):
    done = CliRunner().invoke(
        build(), ["--trust", *map(str, arguments)], typed, catch_exceptions=False
    )
    assert done.exit_code == 0, done.output
    return done.stdout


def missing(text, word, names=KEYS):
    return [name for name in names if word + name not in text]


def test_both_registries_have_the_same_types():
    assert {name: kind.key for name, kind in ANSWER_TYPES.items()} == KEYS


def test_a_variant_is_stored_and_read_back(variants):
    for variant in variants.values():
        assert msgspec.json.decode(msgspec.json.encode(variant), type=Variant) == variant
        assert variant.parts[0].key.is_sound()


def test_show_gives_keys_that_grade_accepts(bank, variants):
    text = output("show", "--bank", bank)
    assert missing(text, "Asked") == missing(text, "Because") == []
    shown = map(json.loads, output("show", "--json", "--bank", bank).splitlines())
    verdicts = {q["id"]: grade(variants[q["id"]], q["key"]).verdict for q in shown}
    assert verdicts == dict.fromkeys(KEYS, "correct")


@pytest.mark.parametrize("suffix", ["xml", "csv", "apkg"])
def test_export(bank, tmp_path, suffix):
    output("export", "--bank", bank, "--out", out := tmp_path / f"all.{suffix}")
    if suffix == "apkg":
        with zipfile.ZipFile(out) as package:
            collection = package.extract("collection.anki2", tmp_path)
        with closing(sqlite3.connect(collection)) as db:
            text = str(db.execute("SELECT flds FROM notes").fetchall())
    else:
        text = out.read_text("utf-8")
    assert missing(text, "Asked") == missing(text, "Because") == []


def test_print(bank, variants, tmp_path):
    names = [name for name, v in variants.items() if not isinstance(v.parts[0].key.form, Reveal)]
    exam = {"exam": "all", "minutes": 60, "sections": [{"pick": len(names)}]}
    (blueprint := tmp_path / "exam.yaml").write_text(yaml.safe_dump(exam))
    output("print", "all", "--bank", bank, "--bank", blueprint, "--out", tmp_path)
    texts = [pdf_text(path.read_bytes()) for path in tmp_path.glob("*.pdf")]
    paper, solutions = sorted(texts, key=lambda text: "Because" in text)
    assert missing(paper, "Asked", names) == missing(solutions, "Because", names) == []
    assert "Because" not in paper


def test_plain_mode(bank, variants):
    text = output("study", "--plain", "--bank", bank, typed=":s\n" * len(KEYS))
    assert missing(text, "Asked") == []
    for variant in variants.values():
        key = variant.parts[0].key
        assert all(shown in text for shown in (key.instruction("screen"), *choices(key.form)))


@pytest.mark.parametrize("name", KEYS)
async def test_the_screen(bank, open_desk, name):
    async with studying(open_desk(bank, load=False, trusting=True), name) as student:
        await student.sees(f"Asked{name}")
        variant = student.screen.view.variant
        assert all(option in student.text for option in choices(variant.parts[0].key.form))
        await student.press("enter" if variant.is_flashcard else "ctrl+g")
        await student.sees(f"Because{name}")


# Importers turn another program's types into ours, and a student's cards are `card` questions.
HOMES = (
    "graders/",
    "engine/answers/",
    "engine/catalog/cards.py",
    "engine/exchange/bankfile.py",
    "engine/exchange/drafts.py",
    "engine/exchange/identity.py",
    "engine/exchange/options.py",
    "engine/exchange/anki/choices.py",
    "engine/exchange/anki/notation.py",
    "engine/exchange/anki/reader.py",
    "engine/exchange/moodle/keys.py",
    "engine/exchange/moodle/reader.py",
    "engine/exchange/tables/reader.py",
)


def mentions(source):
    """The lines that use a type's key or module, or compare a `.type` with a type's name."""
    classes = {key.__name__ for key in KEYS.values()}
    modules = {f"examfit.{home}.{name}" for home in ("graders", "engine.answers") for name in KEYS}

    def has_name(node):
        return any(isinstance(n, ast.Constant) and n.value in KEYS for n in ast.walk(node))

    def is_type(node):
        # The tokens of Markdown have a type too, and one is called "text".
        return getattr(node, "attr", "") == "type" and "token" not in ast.unparse(node)

    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Name(id=name) | ast.Attribute(attr=name) if name in classes:
                yield node.lineno
            case ast.ImportFrom(module=module, names=names):
                paths = (f"{module}.{alias.name}." for alias in names)
                if any(path.startswith(f"{home}.") for path in paths for home in modules):
                    yield node.lineno
            case ast.Compare(left=subject) | ast.Match(subject=subject):
                if is_type(subject) and has_name(node):
                    yield node.lineno


@pytest.mark.parametrize(
    "source",
    [
        "isinstance(key, keys.CardKey)",
        "from examfit.graders import number",
        "from examfit.graders.number.grading import margin",
        "entry.type in ('formula', 'parts')",
        "match task.type:\n case 'text': pass",
    ],
)
def test_a_mention_is_found(source):
    assert list(mentions(source)) == [1]


def test_only_its_home_names_a_type():
    paths = [path for folder in ("engine", "tui") for path in (ROOT / folder).rglob("*.py")]
    files = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}
    outside = {name: source for name, source in files.items() if not name.startswith(HOMES)}
    assert [f"{name}:{line}" for name in outside for line in mentions(outside[name])] == []
