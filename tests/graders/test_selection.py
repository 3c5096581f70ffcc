"""Cards, choices, matches and terms."""

import pytest

from examfit import graders
from examfit.graders.keys import CardKey, ChoiceKey, MatchKey, Mistake, Option, TextKey

SINGLE = ChoiceKey(
    (Option("Lasso", True), Option("Ridge", feedback="It keeps them."), Option("OLS"))
)
MULTIPLE = ChoiceKey(
    (Option("a", True), Option("b", True), Option("c", True), Option("d", feedback="Not d.")), True
)
PAIRS = MatchKey(("L1", "L2", "none"), ("Ridge", "OLS", "Lasso", "spare"), (2, 0, 1))


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("again", "wrong"),
        ("hard", "correct"),
        ("Good", "correct"),
        ("easy", "correct"),
        ("`alpha`", "correct"),
        ("beta", "undecided"),
    ],
)
def test_a_card_is_rated_by_the_student(answer, verdict):
    assert graders.grade(CardKey("`alpha`\n"), answer).verdict == verdict


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        (["Lasso"], "correct"),
        ("Lasso", "correct"),
        (["Ridge"], "wrong"),
        (["Lasso", "Ridge"], "wrong"),
        ([], "unreadable"),
        (["Elastic"], "unreadable"),
    ],
)
def test_single_choice(answer, verdict):
    assert graders.grade(SINGLE, answer).verdict == verdict


@pytest.mark.parametrize(
    ("ticked", "score"),
    [("abc", 1), ("cba", 1), ("ab", 2 / 3), ("aa", 1 / 3), ("abcd", 0), ("d", 0)],
)
def test_multiple_choice_does_not_reward_ticking_everything(ticked, score):
    assert graders.grade(MULTIPLE, list(ticked)).score == pytest.approx(score)


def test_feedback_is_that_of_the_options_concerned():
    assert graders.grade(SINGLE, ["Ridge"]).feedback == "It keeps them."
    assert (
        graders.grade(MULTIPLE, list("abd")).feedback == "Missed: c\n\nDoes not apply: d — Not d."
    )


@pytest.mark.parametrize(
    ("answer", "verdict", "score"),
    [
        (["Lasso", "Ridge", "OLS"], "correct", 1),
        (["Lasso", "Ridge", ""], "partial", 2 / 3),
        (["Ridge", "Lasso", "spare"], "wrong", 0),
        (["Lasso"] * 3, "wrong", 0),
        (["Lasso"], "unreadable", 0),
        (["", "", ""], "unreadable", 0),
        (["Lasso", "Ridge", "?"], "unreadable", 0),
    ],
)
def test_match(answer, verdict, score):
    result = graders.grade(PAIRS, answer)
    assert (result.verdict, result.score) == (verdict, pytest.approx(score))


def test_solutions_list_pairs_and_orders():
    assert graders.solution(PAIRS) == "- L1 → Lasso\n- L2 → Ridge\n- none → OLS"
    order = MatchKey(("1.", "2."), ("fit", "split"), (1, 0), ordering=True)
    assert graders.solution(order) == "1. split\n2. fit"


@pytest.mark.parametrize(
    ("term", "typed"),
    [
        ("Homoskedastizität", "homoskedastizitaet"),
        ("Homoskedastizität", "Homoskedastizita\u0308t"),
        ("Homoskedastizität", "Homoskedaztizitat"),
        ("Ausreißer", "der AUSREISSER."),
        ("cross-validation", "Cross validation"),
        ("cross-validation", "crossvalidaton"),
        ("Precision", "Percision"),
        ("R²", "R^2"),
        ("`alpha`", "alpha"),
        ("mean squared error", "mean sqared error"),
        ("0.05", "0,05"),
    ],
)
def test_spelling_is_forgiven(term, typed):
    assert graders.grade(TextKey(("other", term)), typed).verdict == "correct"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Homoskedastizität", "Heteroskedastizität"),
        ("MSE", "RMSE"),
        ("MAE", "MSE"),
        ("L1 penalty", "L2 penalty"),
        ("abhängige Variable", "unabhängige Variable"),
        ("dependent variable", "independent variable"),
        ("symmetrisch", "asymmetrisch"),
        ("micro average", "macro average"),
        ("type I error", "type II error"),
        ("Interpolation", "Extrapolation"),
        ("training MSE", "training RMSE"),
        ("Überanpassung", "Unteranpassung"),
        ("-1", "1"),
        ("y", "ŷ"),
    ],
)
def test_one_term_is_never_taken_for_another(one, other):
    assert graders.grade(TextKey((one,)), other).verdict == "wrong"
    assert graders.grade(TextKey((other,)), one).verdict == "wrong"


def test_a_rival_is_no_typo_and_a_mistake_is_named():
    key = TextKey(
        ("Median",), rivals=("Medien", "Median"), mistakes=(Mistake("mean", "Mittelwert", "No."),)
    )
    assert graders.grade(key, "Medien").verdict == "wrong"
    assert graders.grade(key, "Medin").verdict == "wrong"
    assert graders.grade(key, "Meddian").feedback == "Mind the spelling: Median"
    assert graders.grade(key, "mitelwert").mistake == "mean"


def test_several_names_are_right_only_if_each_is():
    key = TextKey(("Überanpassung", "overfitting"), ("underfitting",))
    assert graders.grade(key, "Overfitting (Überanpassung)").verdict == "correct"
    assert graders.grade(key, "overfitting / underfitting").verdict == "wrong"
