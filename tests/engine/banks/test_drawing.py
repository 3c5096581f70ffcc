import re

import msgspec
import pytest

from examfit.engine.banks.drawing import DrawError, draw, variants
from examfit.engine.banks.grading import grade, model_answer
from examfit.engine.banks.loading import load_file
from examfit.engine.expressions.functions.library import data
from examfit.engine.model.variant import Variant
from examfit.tui.render import problems
from support.banking import TRIAL, load, question

NUMBER = "type: number\nprompt: p\n"


def key_of(fields, seed=0):
    return draw(question(fields), seed, "en").parts[0].key


@pytest.mark.parametrize("each", load_file(TRIAL).questions, ids=lambda each: each.id)
def test_trial_questions_render_and_agree_in_both_languages(each):
    for seed in range(4):
        german, english = draw(each, seed, "de"), draw(each, seed, "en")
        for variant in (german, english):
            assert problems(variant.prompt) + problems(variant.explanation) == []
            assert msgspec.json.decode(msgspec.json.encode(variant), type=Variant) == variant
            assert (
                variant.type == "card" or grade(variant, model_answer(variant)).verdict == "correct"
            )
        assert re.findall(r"\d+", german.prompt.replace("Tsd.", "1000")) == re.findall(
            r"\d+", english.prompt
        )
        if each.type == "choice":
            marks = [[o.correct for o in v.parts[0].key.options] for v in (german, english)]
            assert marks[0] == marks[1]


def test_a_seed_gives_the_same_numbers_on_every_machine():
    each = question(
        "type: card\ngiven:\n  x: integers(1, 99, size=4)\nprompt: '{{ x }}'\nanswer: a"
    )
    assert [draw(each, seed, "en").prompt for seed in (0, -1, 10**30)] == [
        "(87, 4, 12, 24)",
        "(45, 21, 89, 27)",
        "(33, 56, 94, 32)",
    ]


@pytest.mark.parametrize("name", data("setups"))
def test_built_in_setups_draw(name):
    each = question(f"type: card\nuse: {name}\nprompt: p\nanswer: a")
    assert all(draw(each, seed, "de").prompt == "p" for seed in range(10))


@pytest.mark.parametrize(
    ("fields", "path"),
    [
        ("given:\n  x: integers(1, 9)\nrequire: [x > 0, x > 9]\nanswer: x", ("require", 1)),
        ("given:\n  x: 0\nanswer: 1/x", ("answer",)),
        ("given:\n  x: range(1, 10^6)\nanswer: 1", ("given", "x")),
        ("given:\n  x: integers(1, 9, size=9000)\nrequire: sum(x) < 0\nanswer: 1", ("require", 0)),
        ("answer: '[[1, 2], [3]]'", ("answer",)),
    ],
)
def test_a_failed_draw_names_its_field(fields, path):
    with pytest.raises(DrawError) as failure:
        key_of(NUMBER + fields)
    assert failure.value.path == path


def test_a_prompt_hides_no_digits_that_the_key_needs():
    fields = "type: number\ngiven: {x: 1/3, y: 3000*x}\nanswer: y\nprompt: "
    assert draw(question(fields + "'{{ x }}'"), 0, "en").prompt == "0.333333333333"
    with pytest.raises(DrawError, match="hides"):
        key_of(fields + "'{{ fixed(x) }}'")


def test_options_differ_and_the_kind_of_choice_never_flips():
    fields = """
        type: choice
        given: {a: 'integers(1, 3)', b: 'integers(1, 3)'}
        prompt: p
        choices: [{text: '{{ a }}', correct: a > 1}, {text: '{{ b }}', correct: b > 1}]
    """
    for extra, multiple in (("", True), ("    multiple: false", False)):
        each = question(fields + extra)
        keys = [draw(each, seed, "en").parts[0].key for seed in range(30)]
        assert {key.multiple for key in keys} == {multiple}
        assert {sum(o.correct for o in key.options) for key in keys} == (
            {1, 2} if multiple else {1}
        )
        assert all(key.options[0].text != key.options[1].text for key in keys)


def test_matches_share_options_and_orderings_start_unsolved():
    key = key_of("type: match\nprompt: p\npairs: {a: x, b: y, c: x}\nspare: [z]")
    assert {item: key.options[i] for item, i in zip(key.items, key.solution, strict=True)} == {
        "a": "x",
        "b": "y",
        "c": "x",
    }
    assert sorted(key.options) == ["x", "y", "z"]
    each = question("type: match\nprompt: p\norder: [a, b, c]")
    assert all(draw(each, seed, "en").parts[0].key.solution != (0, 1, 2) for seed in range(30))


def test_rivals_come_from_terms_other_answers_and_the_glossary():
    loaded = load("""
        topic: t
        terms: [Mitose, Photosynthese]
        questions:
          - {id: a, type: text, prompt: p, answer: [Meiose, MSE]}
          - {id: b, type: text, prompt: p, answer: Meise}
    """)
    rivals = set(draw(loaded.questions[0], 0, "de").parts[0].key.rivals)
    assert {"Mitose", "Meise", "RMSE"} <= rivals
    assert not {"Photosynthese", "MSE"} & rivals


CM = "confusion(tp=30, fp=20, fn=10, tn=140)"
Y = "[10, 14, 9, 21], [12, 13, 9, 14]"


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (
            "predict(3, -2, 5)",
            {"no-intercept": -10, "swap-ab": 13, "add-first": 5, "lost-sign": 13},
        ),
        ("predict(3, [2, -1], [4, 5])", {"no-intercept": 3, "lost-sign": 16}),
        ("residual(7, 9, ybar=4)", {"flipped": 2, "unsigned": 2, "from-mean": 3, "squared": 4}),
        ("slope_from(6, 4, 16)", {"x-on-y": 0.375, "inverted": 2 / 3, "r-as-b": 0.75}),
        ("intercept_from(2, 9, 3)", {"a-plus": 15, "a-swap": -25}),
        (f"mae({Y})", {"mae-sum": 10, "signed": 1.5, "median": 1.5}),
        (f"mse({Y})", {"sse": 54, "mae-squared": 6.25, "n-minus": 18, "neg-square": 11.5}),
        (
            "r2_from(30, 20, n=5)",
            {"unexplained": 1.5, "ratio-flip": 1 / 3, "mse-sst": 0.7, "clip": 0},
        ),
        (
            "lasso_loss(20, [3, -2], 2, a=4, n=5)",
            {
                "swap-norm": 46,
                "no-abs": 22,
                "pen-intercept": 38,
                "no-lambda": 25,
                "penalty-only": 10,
                "mse-base": 14,
            },
        ),
        ("t_value(3, 2, beta=0.5)", {"t-flip": 2 / 3, "t-beta": 0.25}),
        ("test_size(23, 4)", {"swap-sets": 17, "k-as-size": 4, "drop-rest": 5}),
        (f"accuracy({CM})", {"tp-only": 0.15, "error-rate": 0.15, "balanced": 0.8125}),
        (f"100 * precision({CM})", {"as-recall": 75, "fdr": 40, "odds": 150}),
        (f"recall({CM})", {"as-precision": 0.6, "all-flagged": 1.25, "miss-rate": 0.25}),
        (
            f"specificity({CM})",
            {"npv": 14 / 15, "fpr": 0.125, "all-cleared": 15 / 16, "one-minus": 0.25},
        ),
        ("f1(0.2, 0.8)", {"arithmetic": 0.5, "no-two": 0.16, "geometric": 0.4, "one-tp": 4 / 21}),
    ],
    ids=lambda each: each[:20] if isinstance(each, str) else "",
)
def test_typical_mistakes_attach_through_a_given_name(answer, expected):
    mistakes = key_of(f"{NUMBER}given:\n  result: {answer}\nanswer: result").mistakes
    assert {m.id: m.answer for m in reversed(mistakes)} == pytest.approx(expected)


def test_every_typical_mistake_can_come_up_and_has_feedback():
    three = "confusion_table([[8, 1, 4], [2, 26, 2], [9, 3, 7]])"
    calls = {
        "predict": "3, -2, 5",
        "residual": "7, 9, 4",
        "slope_from": "6, 4, 16",
        "slope_from_r": "0.5, 2, 3",
        "intercept_from": "2, 9, 3",
        "corr_from": "-6, 4, 16",
        "corr_from_r2": "0.5, -1",
        "r2_from": "30, 20, 5",
        "lasso_loss": "20, [3, -2], 2, 4, 5",
        "ridge_loss": "20, [3, -2], 2, 4, 5",
        "t_value": "-3, 2, 0.5",
        "test_size": "23, 4",
        "train_size": "23, 4",
        "cv_fits": "5",
        "cv_mean": "[1, 2, 6]",
        "cv_std": "[1, 2, 6]",
        "macro": three,
        "micro": three,
        "weighted": three,
        "prediction": "fit",
        **dict.fromkeys(["accuracy", "precision", "recall", "specificity", "f1"], CM),
    }
    library = data("mistakes")
    for name, methods in library["methods"].items():
        arguments = (
            ["0.05", "0.2"]
            if name == "star_count"
            else [calls.get(name, "[1, 2, 4, 7], [9, 1, 5, 2]")]
        )
        given = "given:\n  fit: regression('car', k=6)\n" if name == "prediction" else ""
        found = {
            m.id
            for each in arguments
            for m in key_of(f"{NUMBER}{given}decimals: 4\nanswer: {name}({each})").mistakes
        }
        assert found == {method["id"] for method in methods}, name
    assert all(
        text.keys() == {"de", "en"} and "ß" not in text["de"]
        for text in library["feedback"].values()
    )


def test_own_mistakes_come_first_and_collisions_are_avoided_or_dropped():
    own = "mistakes: [{id: mine, answer: x + x, feedback: f}]\n"
    each = question(f"{NUMBER}{own}given:\n  x: integers(2, 3)\nanswer: x*x")
    assert {draw(each, seed, "en").parts[0].key.value for seed in range(20)} == {9}
    assert key_of(f"{NUMBER}{own}given:\n  x: integers(2, 2)\nanswer: x*x").mistakes == ()
    assert key_of(f"{NUMBER}{own}given: {{x: 1}}\nanswer: rmse({Y})").mistakes[0].id == "mine"


def test_typical_mistakes_do_not_steer_the_sign_of_a_residual():
    each = question(f"{NUMBER}given:\n  y: pick([3, 17])\nanswer: residual(y, 10)")
    assert 10 < sum(draw(each, seed, "en").parts[0].key.value > 0 for seed in range(40)) < 30


def test_a_draw_gives_up_after_2000_tries(monkeypatch):
    tries, once = [], variants.draw_givens
    monkeypatch.setattr(variants, "draw_givens", lambda *args: tries.append(1) or once(*args))
    never = "type: number\ngiven:\n  x: integers(1, 9)\nrequire: [x > 9]\nprompt: p\nanswer: x"
    with pytest.raises(DrawError, match="never or rarely met"):
        draw(question(never), 0, "en")
    assert len(tries) == 2000
