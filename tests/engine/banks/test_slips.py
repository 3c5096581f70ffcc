import pytest

from examfit.engine.banks.trials.files import survey, try_questions
from support.banking import bank_of

NUMBER = "type: number\ngiven:\n  x: integers(1, 9)\n  y: 2\n"


def saved(tmp_path, fields):
    path = tmp_path / "bank.yaml"
    path.write_text("# Größe 𝛽\n" + bank_of(fields), encoding="utf-8")
    return path


def slips(tmp_path, fields):
    found = survey(saved(tmp_path, fields))
    assert found.faults == ()
    return [(fault.line, f"{fault.message} {fault.suggestion}") for fault in found.lesser]


@pytest.mark.parametrize(
    ("prompt", "words"),
    [
        ("Item #1 is broken", "`#1 is broken`"),
        ("Look. #2 is {{ x }}", "`#2 is {{ x }}`"),
        ("What is the # of cases", "`# of cases`"),
        ("Größe #tag", "`#tag`"),
        ("What does # start in Python?", "cut off"),
        ("Double { x }.", "`{{ x }}`"),
        ("Double {x + y}.", "`{{ x + y }}`"),
        ("Double { x }}.", "`{{ x }}`"),
        ("Is $z = { x } a$?", "`{{ x }}`"),
        (r"Is $\frac{{ x }}{{ y }}$ whole?", "`{{{ x }}}`"),
    ],
)
def test_a_likely_slip_is_named_at_its_line(tmp_path, prompt, words):
    ((line, said),) = slips(tmp_path, f"{NUMBER}prompt: {prompt}\nanswer: x")
    assert line == 9 and words in said


@pytest.mark.parametrize(
    "prompt",
    [
        "Name it  #1 of three",
        "Name it. # Is this too hard?",
        "Name it # shown first",
        "Name it # TODO: reword this.",
        "'Item #1' # 2 points.",
        "Is C# compiled?",
        r"$\frac{x}{y} + \bar{ x } + e^{ x } + {x} + \frac{ x }{ y } + \sqrt{{{ x }}}$",
        r"The sets {x, y}, {1}, {z}, {e} and \{ x \}, and `f'{x}'`",
        "Double {{ x }} and {{ {a: x}.a }}.",
    ],
)
def test_comments_and_latex_raise_no_alarm(tmp_path, prompt):
    assert slips(tmp_path, f"{NUMBER}prompt: {prompt}\nanswer: x #1 is a comment") == []


def test_options_and_worded_answers_can_be_cut_too(tmp_path):
    options = "type: choice\nprompt: p\nchoices:\n  - {text: a, correct: true}\n  - Model #2"
    assert [line for line, _said in slips(tmp_path, options)] == [9]
    assert [line for line, _said in slips(tmp_path, "type: card\nprompt: p\nanswer: No #1")] == [7]


@pytest.mark.parametrize(
    ("answer", "count"),
    [("x * 1e-6", 1), ("x * 1e-6\ntolerance: 1%", 0), ("x/1000", 0), ("0", 0)],
)
def test_a_key_that_always_rounds_to_zero_is_named(tmp_path, answer, count):
    path = saved(tmp_path, f"{NUMBER}prompt: p\nanswer: {answer}")
    trial = try_questions(path, ("q",), 10)
    assert ["too small" in fault.message for fault in trial.lesser] == [True] * count
