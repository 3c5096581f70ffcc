"""Moodle's text formats, GIFT and Aiken."""

import pytest

from examfit.engine.text.plain import plain
from examfit.graders import grade
from support.exchange import imported


@pytest.fixture
def read(tmp_path):
    def read(content, name="quiz.txt"):
        (tmp_path / name).write_text(content, encoding="utf-8", newline="\r\n")
        return imported(tmp_path / name)

    return read


@pytest.mark.parametrize(
    ("written", "prompt", "right", "wrong"),
    [
        ("The median, of 1, 2, 9: {=2 ~4 ~9}", "The median, of 1, 2, 9:", ["2"], ["4"]),
        ("Ridge selects.{F}", "Ridge selects.", ["False"], ["True"]),
        ("Use {~many~=much} salt", "Use _____ salt", ["much"], ["many"]),
        ("Squares?{~%50%MSE ~%50%RMSE ~%-100%MAE}", "Squares?", ["MSE", "RMSE"], ["MAE"]),
        ("Solve:{\n~x = 1\n\n=x = 2\n}", "Solve:", ["x = 2"], ["x = 1"]),
        ("Unmarked?{a ~b =c}", "Unmarked?", ["c"], ["a"]),
        ("Count?{=36501}", "Count?", "36501", "36502"),
        ("L1?{=Lasso =Least absolute}", "L1?", "lasso", "ridge"),
        ("Pi?{#3.14:0.01}", "Pi?", "3.15", "3.2"),
        ("Between?{#1..2}", "Between?", "1.9", "2.2"),
        ("Year?{#=1822:0#Yes =%50%1822:2}", "Year?", "1822", "1830"),
        (r"[html]<i>a</i> \= \{b\}\: {=c\#~d}", "a = {b}:", [r"c\#"], ["d"]),
        (r"\(\frac{1}{2} \neq\)? {=1 ~0.5}", r"$\frac{1}{2} \neq$?", ["1"], ["0.5"]),
    ],
)
def test_gift_types(read, written, prompt, right, wrong):
    bank = read(f"::q::{written}\n")
    assert plain(bank.variants["q"].prompt) == prompt
    assert (bank.verdict("q", right), bank.verdict("q", wrong)) == ("correct", "wrong")


def test_a_whole_gift_file(read):
    bank = read(
        "// question: 0\n$CATEGORY: $course$/top/Stats\n"
        "// [id:t-1] [tag:week 1]\n::one::Is it?{T#Think again.#Yes.####It is.}\n\n"
        "::pairs::Match.{=MAE -> sizes =MSE -> squares}\n"
        "::gaps::Bias goes {=up~down}, variance by {#2}.\n\n"
        "::why::Explain.{}\n\n::intro::Read on.\n\n::open::Broken {=a ~b\n",
        "quiz.gift",
    )
    assert list(bank.variants) == ["t-1", "pairs", "gaps", "why"]
    one = bank.variants["t-1"]
    assert (one.course, one.explanation) == ("stats", "It is.")
    assert bank.catalog.entries[0].tags == ("week 1",)
    assert grade(one.parts[0].key, ["False"]).feedback == "Think again."
    key = bank.variants["pairs"].parts[0].key
    assert key.options[key.solution[key.items.index("MSE")]] == "squares"
    assert bank.verdict("gaps", ["up"]) == bank.verdict("gaps", "2", 1) == "correct"
    assert bank.variants["why"].parts[0].key.type == "open"
    assert [loss.question for loss in bank.left_out] == ["#6 “open”"]


def test_descriptions_introduce_the_questions_below_them(read):
    passage = " ".join(["Long text."] * 60)
    content = f"{passage}\n\nJudge.\n\n::a::A?{{T}}\n\nFill in.\n\n::b::B?{{=x}}\n\n"
    bank = read(f"{content}$CATEGORY: other\n\n::c::C?{{F}}")
    assert [variant.prompt for variant in bank.variants.values()] == [
        f"{passage}\n\nJudge.\n\nA?",
        f"{passage}\n\nFill in.\n\nB?",
        "C?",
    ]
    exported = read(f"// question: 7  name: x\n{content}", "export.txt")
    assert exported.variants["a"].prompt == f"{passage}\n\nJudge.\n\nFill in.\n\nA?"


def test_no_paragraph_of_a_description_is_lost(read):
    bank = read("One.\n\nTwo.\n\n::a::A?{T}\n\nThe end.")
    assert bank.variants["a"].prompt == "One.\n\nTwo.\n\nA?"
    assert "introduces no question" in bank.said_of("The end")


def test_aiken(read):
    bank = read(
        "Robust, or not?\nA. Mean\nB) Median\nANSWER: B\n\n"
        "Keyless?\nA. x\nB. y\n\n"
        "What does <b> do?\nIn HTML.\nA. Bold\nB. Nothing\nAnswer: a\n"
        "Too far?\nA. x\nB. y\nANSWER: C\n"
    )
    robust, bold = bank.variants.values()
    assert plain(bold.prompt) == "What does <b> do?\nIn HTML."
    assert bank.verdict(robust.id, ["Median"]) == bank.verdict(bold.id, ["Bold"]) == "correct"
    assert [loss.question for loss in bank.left_out] == ["#2 “Keyless?”", "#4 “Too far?”"]


def test_a_code_fence_around_the_file_is_skipped(read):
    bank = read("```text\nRobust?\nA. Mean\nB. Median\nANSWER: B\n```\n")
    assert ([variant.prompt for variant in bank.variants.values()], bank.losses) == (
        ["Robust?"],
        [],
    )


def test_a_table_with_braces_stays_a_table(read):
    assert read("Transpose\t\\(A^{T}\\)\nSet\t{=}\n").sides[1] == ("Set", "{=}")
