import subprocess
import sys

import msgspec
import pytest

from examfit.engine.banks.drawing import draw
from examfit.engine.banks.grading import grade
from examfit.engine.model.variant import Variant
from support.banking import question


def stored(fields):
    return msgspec.json.decode(msgspec.json.encode(draw(question(fields), 0, "en")), type=Variant)


@pytest.fixture(scope="module")
def chain():
    return stored("""
        given:
          cm: confusion(tp=30, fp=20, fn=10, tn=140)
        prompt: p
        parts:
          - {id: p, type: number, prompt: P, answer: precision(cm)}
          - {id: r, type: number, prompt: R, answer: recall(cm)}
          - {id: f, type: number, prompt: F, answer: f1(p, r)}
          - {id: g, type: number, prompt: G, answer: f * cm.n, points: 2}
    """)


@pytest.mark.parametrize(
    ("typed", "marks"),
    [
        ("0.6 0.75 0.67 133.33", "yyyy"),
        ("0.6 0.75 0.67 134", "yyyc"),
        ("0.5 0.75 0.6 120", "nycc"),
        ("0.5 0.75 0.67 133.33", "nyyy"),
        ("0.5 0.1 0.6 120", "nncc"),  # their precision with the true recall
        ("0.5 0.1 0.17 33.33", "nncc"),  # their F1 before rounding
        ("0.5 0.1 0.3 1", "nnnn"),
        ("0.6 0.75 0.1 20", "yync"),
        ("0.5 -0.5 7 1", "nnnn"),  # divides by zero
        ("? ? 0 1", "uunn"),
    ],
)
def test_errors_carry(chain, typed, marks):
    results = grade(chain, dict(zip("prfg", typed.split(), strict=True))).parts.values()
    letters = {"correct": "y", "wrong": "n", "unreadable": "u"}
    assert "".join("c" if each.carried else letters[each.verdict] for each in results) == marks


def test_a_mistake_is_named_in_carried_values_and_points_weigh(chain):
    result = grade(chain, {"p": "0.2", "r": "0.8", "f": "0.5", "g": "100"})
    assert (result.parts["f"].mistake, result.score) == ("arithmetic", 0.4)


@pytest.mark.parametrize("answer", ["1", ["1"], {"nope": "1"}, {"p": ["1", "2"]}, {}])
def test_answers_of_the_wrong_shape_are_unreadable(chain, answer):
    assert grade(chain, answer).verdict == "unreadable"


def test_a_given_name_is_not_taken_for_a_part_of_the_same_id():
    variant = stored("""
        given: {a: 3}
        prompt: p
        parts:
          - {id: a, type: number, prompt: A, answer: a + 1}
          - {id: b, type: number, prompt: B, answer: 2*a}
    """)
    assert (variant.parts[1].key.value, variant.parts[1].carry) == (6, None)


def test_a_tie_stays_a_tie_through_parts():
    variant = stored("""
        prompt: p
        parts:
          - {id: p, type: number, prompt: P, answer: 'precision(confusion(5, 1, 5, 9))'}
          - {id: f, type: number, prompt: F, answer: 'f1(p, 0.5)'}
    """)
    assert variant.parts[1].key.value == 0.625


def test_an_option_names_its_mistake():
    variant = stored(
        "type: choice\nprompt: p\nchoices: [{text: a, correct: true}, {text: b, mistake: neg-t}]"
    )
    result = grade(variant, ["b"])
    assert result.mistake == "neg-t"
    assert "sign of T" in result.feedback


def test_importing_it_loads_nothing_slow():
    code = "import sys, examfit.engine.banks.grading; print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout
    assert not {"numpy", "pydantic", "sklearn", "sympy", "yaml"} & set(modules.split())


@pytest.mark.parametrize(
    ("typed", "score"), [("0 0 0", 0), ("1 1 1", 0), ("32 5.66 1.89", 2 / 3), ("9 3 1", 2 / 3)]
)
def test_repeating_an_earlier_answer_carries_nothing(typed, score):
    variant = stored("""
        prompt: p
        parts:
          - {id: v, type: number, prompt: V, answer: 288/8}
          - {id: s, type: number, prompt: S, answer: sqrt(v)}
          - {id: se, type: number, prompt: SE, answer: s/3}
    """)
    answer = dict(zip(("v", "s", "se"), typed.split(), strict=True))
    assert grade(variant, answer).score == pytest.approx(score)


@pytest.mark.parametrize(
    ("t", "chosen", "verdict", "carried"),
    [
        ("3", "yes", "correct", False),
        ("3", "no", "wrong", False),
        ("0.33", "no", "correct", True),
        ("0.33", "yes", "correct", False),
        ("2.5", "no", "wrong", False),
        ("?", "no", "wrong", False),
    ],
)
def test_a_choice_follows_from_an_earlier_number(t, chosen, verdict, carried):
    variant = stored("""
        given: {limit: 1.96}
        prompt: p
        parts:
          - {id: t, type: number, prompt: t, answer: 3}
          - id: sig
            type: choice
            prompt: Significant?
            multiple: false
            choices: [{text: yes, correct: t > limit}, {text: no, correct: t <= limit}]
    """)
    result = grade(variant, {"t": t, "sig": [chosen]}).parts["sig"]
    assert (result.verdict, result.carried) == (verdict, carried)


def test_a_sentence_around_a_term_may_echo_the_prompt():
    variant = stored("type: text\nprompt: Another name for recall\nanswer: sensitivity")
    assert grade(variant, "Recall is also called sensitivity").verdict == "correct"


def test_a_small_key_does_not_accept_zero_by_default():
    variant = stored("type: number\nprompt: p\nanswer: 0.003")
    assert [grade(variant, typed).verdict for typed in ("0", "0.003")] == ["wrong", "correct"]


@pytest.mark.parametrize("rule", [{"answer": 7}, {"answer": ["call", "gone", [["name", "p"]]]}])
def test_a_stored_rule_that_cannot_be_read_does_not_make_an_answer_wrong(chain, rule):
    p, r, f, _g = chain.parts
    variant = msgspec.structs.replace(chain, parts=(p, r, msgspec.structs.replace(f, carry=rule)))

    def third(*typed):
        return grade(variant, dict(zip("prf", typed, strict=True))).parts["f"]

    assert third("0.5", "0.75", "0.6").verdict == "undecided"
    assert "stored rule" in third("0.5", "0.75", "0.6").feedback
    assert third("0.6", "0.75", "0.6").verdict == "wrong"
    assert third("0.5", "0.75", "0.67").verdict == "correct"
