"""check, new, schema and preview, the example bank and the guide."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft7Validator
from scipy import stats

from examfit.engine.banks.drawing import draw
from examfit.engine.banks.drawing.variants import choose
from examfit.engine.banks.loading import load_file
from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import CONTENT, Home
from examfit.engine.catalog import sources
from examfit.tui.cli import build
from support.banking import bank_of
from support.screens import Student, previewing
from support.terminal import Terminal

GUIDE = Path(__file__).parents[3] / "docs" / "authoring.md"
FAULTY = r"""topic: t
questions:
  - id: a
    type: number
    given: {x: 'integers(1, 30)'}
    promt: One over {{ x }}?  # <- `prompt`
    answer: 1/(x - 7)  # <- With seed
  - id: b
    type: number
    given: {x: 'integers(1, 400)'}
    require:
      - x > 100
      - x == 107  # <- rarely
    prompt: {en: Which}  # <- translation
    answer: x
  - id: c  # <- already used
    type: number
    prompt: |
      Fine.

      $\nosuch{x}$  # <- cannot be shown
    answer: 4
    mistakes:
      - {id: m, answer: 2*2, feedback: f}  # <- cannot be told
    samples:
      - {answer: 5, verdict: correct}  # <- graded `wrong`
  - id: d
    type: derivation
    prompt: Expand.
    symbols: {x: real}
    start: (x + 1)^2
    steps:
      - x^2 + 1  # <- does not follow
    answer: x^2 + 2*x + 1
"""
FILES = {
    "0.yaml": "topic: t\nquestions: [{id: c, type: card, prompt: p, answer: a}]\n",
    "1.yaml": "topic: u\ntitle: a: b  # <- single quotes\n",
    "2.yaml": FAULTY,
    "3.yaml": "exam: e\nminutes: 5\nsections:\n  - pick: 9  # <- short\n  - pick: 1\n"
    "    from: {topic: tt}  # <- Did you mean `t`\n",
}


def run(*arguments):
    return CliRunner().invoke(build(), list(map(str, arguments)), catch_exceptions=False)


def test_check_reports_each_fault_once_at_its_line(tmp_path):
    expected = []
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
        lines = enumerate(text.split("\n"), 1)
        expected += [(name, i, line.split("# <- ")[1]) for i, line in lines if "# <- " in line]
    result = run("check", tmp_path, "--json")
    found = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.exit_code == 1
    assert [(Path(f["file"]).name, f["line"]) for f in found] == [e[:2] for e in expected]
    for fault, (_name, _line, words) in zip(found, expected, strict=True):
        assert fault["suggestion"] and words in fault["message"] + fault["suggestion"]


def test_the_guide_can_be_followed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```(sh|yaml)\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
    for kind, block in blocks:
        if kind == "yaml":
            with Path("stats/questions.yaml").open("a", encoding="utf-8") as file:
                file.write(block)
        for line in block.splitlines() if kind == "sh" else ():
            assert (result := run(*shlex.split(line)[1:])).exit_code == 0, result.output
    run("new", "deutsch.yaml", "--lang", "de")
    run("new", "--example")
    assert (result := run("check", ".", "--seeds", 10)).exit_code == 0, result.output
    with pytest.raises(InputError, match="already exists"):
        run("new", "stats", "--lang", "en")


def test_the_schema_takes_every_bank_and_refuses_a_misspelt_field():
    schema = json.loads(run("schema").stdout)
    Draft7Validator.check_schema(schema)
    validator = Draft7Validator(schema)
    for folder in ("examples", "course", "exams"):
        for path in sources.bank_files(CONTENT / folder):
            validator.validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))
    assert not validator.is_valid(yaml.safe_load(bank_of("prompt: p\nanwser: 1")))


ORACLES = {
    "centre": lambda x, **_: [stats.tmean(x), stats.scoreatpercentile(x, 50)],
    "spread": lambda x, **_: [stats.tvar(x), stats.tstd(x)],
    "normal-tail": lambda x, mu, sigma, **_: [(x - mu) / sigma, stats.norm.sf(x, mu, sigma)],
    "binomial": lambda k, n, p, **_: [stats.binom.pmf(k, n, p)],
    "t-test": lambda xbar, s, n, **_: [(xbar - 500) * n**0.5 / s],
    "paired-t": lambda before, after, **_: [stats.ttest_rel(before, after).statistic],
    "mean-interval": lambda xbar, s, n, **_: [
        stats.t.interval(0.95, n - 1, centre, s / n**0.5)[1] for centre in (0, xbar)
    ],
}


def test_the_example_keys_agree_with_scipy():
    questions = {
        q.id: q for q in load_file(CONTENT / "examples/statistics/questions.yaml").questions
    }
    for name, oracle in ORACLES.items():
        for seed in range(20):
            parts = draw(questions[name], seed, "en").parts
            keys = [part.key.value for part in parts if part.key.type == "number"]
            given = choose(questions[name], seed).given.names
            assert keys == pytest.approx(oracle(**given), abs=3e-4)


async def test_preview_keeps_the_answer_through_saves_and_records_nothing(tmp_path):
    path, home = tmp_path / "bank.yaml", Home.find()

    def save(prompt):
        draft = tmp_path / "draft"
        draft.write_text(bank_of(f"type: number\nprompt: {prompt}\nanswer: 12"), encoding="utf-8")
        draft.replace(path)

    save("First")
    with previewing(home, [path], None, 0) as app:
        async with app.run_test() as pilot:
            author = Student(pilot)
            await author.sees("First")
            await author.press("1", "2")
            save("Note: broken")
            await author.sees("bank.yaml:5:")
            save("Second")
            await author.sees("Second")
            await author.press("enter")
            await author.sees("Correct")
            await author.press("ctrl+l")
            await author.sees("· de")
    assert list(home.data.iterdir()) == []


async def test_preview_steps_through_seeds_and_shows_the_hint(tmp_path):
    path = tmp_path / "bank.yaml"
    fields = "type: number\ngiven:\n  x: integers(100, 999)\nprompt: Is {{ x }}\nanswer: x"
    path.write_text(bank_of(fields + "\nhint: Copy {{ x }}"), encoding="utf-8")
    (question,) = load_file(path).questions
    first, second = (draw(question, seed, "en") for seed in (0, 1))
    with previewing(Home.find(), [path], "q", 0) as app:
        async with app.run_test() as pilot:
            author = Student(pilot)
            await author.sees(first.prompt)
            for key, text in [("s", second.prompt), ("t", second.hint), ("r", first.prompt)]:
                assert text not in author.text
                await author.press(f"ctrl+{key}")
                await author.sees(text)


def test_a_blueprint_on_its_own_is_checked_against_the_banks_beside_it(tmp_path):
    exam = tmp_path / "exam.yaml"
    exam.write_text("exam: e\ncourse: t\nminutes: 5\nsections: [{pick: 1}]\n", encoding="utf-8")
    bank = tmp_path / "bank.yaml"
    bank.write_text(bank_of("type: text\nprompt: p\nanswer: a"), encoding="utf-8")
    assert run("check", exam).exit_code == 0
    bank.write_text(bank_of("type: card\nprompt: p\nanswer: a"), encoding="utf-8")
    result = run("check", exam)
    assert result.exit_code == 1 and "exam.yaml:4: " in result.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("arguments", "bar"),
    [
        ("check bank.yaml", r"Checking +\[#+\] +1/1"),
        ("import cards.csv --out cards.yaml --course own", r"Importing +\[#+\] +100%"),
    ],
)
def test_a_terminal_shows_progress(tmp_path, monkeypatch, arguments, bar):
    monkeypatch.chdir(tmp_path)
    Path("bank.yaml").write_text(bank_of("type: card\nprompt: p\nanswer: a"), encoding="utf-8")
    Path("cards.csv").write_text("front,back\na,b\n", encoding="utf-8")
    program = [sys.executable, "-c", "from examfit.tui.cli import main; main()"]
    with Terminal([*program, *arguments.split()]) as terminal:
        assert terminal.expect(bar)


PAST_LIMITS = """
import resource, sys
from support.banking import bank_of, load
from examfit.engine.banks.drawing import DrawError, draw
resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
def many(form, count): return ", ".join(form.format(i) for i in range(count))
def number(fields): return bank_of("type: number\\nprompt: p\\nanswer: 1\\n" + fields)
def given(value): return number(f"given:\\n  x: {value}")
aliases = "".join(f"a{i + 1}: &a{i + 1} [{many(f'*a{i}', 9)}]\\n" for i in range(12))
shared = "setups: {s: {given: {x: '%s'}}}\\n" % ("a " * 9000)
for text, limit in [
    ("#" * 20_000_001, "20 MB"),
    ("a: " + "[" * 100_000, "20 levels"),
    ("a0: &a0 x\\n" + aliases, "5000000"),
    (shared + "topic: t\\nquestions: [%s]" % many("{{id: q{}, use: s}}", 700), "10000000"),
    (number("hint: " + "a" * 20_001), "20000"),
    (given("1+" * 2001 + "1"), "4000"),
    (given("abs(" * 70 + "1" + ")" * 70), "60"),
    (given("integers(1, 2, size=10^9)"), "10000"),
    (bank_of("type: choice\\nprompt: p\\nchoices: [%s]" % many("o{}", 51)), "50"),
    (number("given: {%s}" % many("v{}: 1", 201)), "200"),
    (number("require: [%s]" % many("{} < 999", 101)), "100"),
    (number("") + "terms: [%s]" % many("t{}", 2001), "2000"),
    (number("") + "terms: [%s]" % many("[a{0}, b{0}, c{0}]", 1400), "4000"),
    (given("[" * 11 + "1" + "]" * 11), "8 deep"),
    (number("use: [a, b]\\ngiven: {x: 1}") + "setups: {a: {given: {%s}}, b: {given: {%s}}}"
        % (many("a{}: 1", 200), many("b{}: 1", 200)), "400"),
    (given("sum([sum(range(1, 9999)) for i in range(1, 9999)])"), "2000000"),
]:
    loaded = load(text.encode())
    said = " ".join(fault.message for fault in loaded.faults)
    try:
        said or draw(loaded.questions[0], 0, "en")
    except DrawError as error:
        said = error.message
    assert limit in said, (limit, said[:200])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs resource limits")
def test_input_past_a_limit_is_refused_in_little_memory_and_time():
    command, tests = [sys.executable, "-c", PAST_LIMITS], Path(__file__).parents[2]
    done = subprocess.run(command, cwd=tests, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 0, done.stderr
