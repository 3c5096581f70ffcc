"""Terms in sentences, inflected, denied and hedged."""

import pytest

from examfit import graders
from examfit.graders.base import Mistake
from examfit.graders.text import TextKey

SPREAD = TextKey(
    ("Homoskedastizität", "Varianzhomogenität", "konstante Varianz", "homoscedasticity"),
    mistakes=(Mistake("opposite", "Heteroskedastizität", ""),),
    prompt="Wie heisst die Voraussetzung, dass die Residuen überall gleich stark streuen?",
)
OVERFIT = TextKey(
    ("Überanpassung", "überangepasst", "overfitting", "overfit"),
    mistakes=(Mistake("opposite", "Underfitting", ""),),
)
COLLINEAR = TextKey(
    ("Multikollinearität", "multikollinear"), prompt="Wohnfläche und Zimmerzahl korrelieren."
)
TARGET = TextKey(
    ("abhängige Variable", "abhängige", "AV", "Zielvariable", "dependent variable y"),
    mistakes=(Mistake("other", "unabhängige Variable", ""),),
)
LEVERAGE = TextKey(("Hebel", "leverage"))
ALPHA = TextKey(("alpha", "α"), prompt="Welches Argument von `Lasso` übernimmt die Rolle von λ?")
RECALL = TextKey(("Sensitivität", "TPR"), prompt="Wie heisst der Recall auch?")
FUNCTION = TextKey(("cross_val_score",), ("cross_validate",))
WHICH = TextKey(("Lasso",), prompt="Which of Lasso and Ridge selects features?")
VARIANCE = TextKey(("Varianz",), prompt="Wie heisst das Quadrat der Standardabweichung?")
HALF = TextKey(("1/2",))

CASES = {
    "correct": [
        (SPREAD, "Es herrscht Homoskedastizität", "Homoskedastizität bzw. Varianzhomogenität"),
        (SPREAD, "I think this is homoscedasticity", "Homoskedastizität der Residuen"),
        (
            SPREAD,
            "Annahme der konstanten Varianz",
            "konstante Varianzen",
            "Homoskedastizitätsannahme",
        ),
        (
            SPREAD,
            "Die Voraussetzung heisst Homoskedastizität.",
            "Homoskedastizität = konstante Varianz",
        ),
        (
            OVERFIT,
            "Das nennt man Overfitting.",
            "Man spricht von Überanpassung",
            "the model overfits",
        ),
        (OVERFIT, "Das Modell ist überangepasst", "Es handelt sich um starkes Overfitting!"),
        (OVERFIT, "It's called overfitting", "Overfitting des Modells", "Antwort: Overfitting"),
        (
            OVERFIT,
            "Überanpassung (engl. overfitting)",
            "Overfitting-Problem",
            "Overfiting liegt vor",
        ),
        (COLLINEAR, "Es liegt Multikollinearität vor", "Multikollinearität zwischen den UVs"),
        (
            COLLINEAR,
            "Wohnfläche und Zimmerzahl sind multikollinear",
            "das Problem der Multikollinearität",
        ),
        (TARGET, "die abhängige Variable (y)", "Zielvariable Y", "abhängigen Variablen", "die AV"),
        (TARGET, "Abhängige Variable, auch Zielvariable genannt", "AV/Zielvariable"),
        (LEVERAGE, "hohe Leverage", "Der Punkt hat einen grossen Hebel", "Hebeleffekt"),
        (ALPHA, "der Parameter alpha", "alpha-Parameter", "`alpha=0.1`", "λ heisst dort alpha"),
        (ALPHA, "In sklearn heisst es alpha", "alpha (α)", "Lasso(alpha)", "Lasso(alpha=0.1)"),
        (RECALL, "Sensitivität (Recall)", "Recall = Sensitivität", "auch bekannt als Sensitivität"),
        (FUNCTION, "cross_val_score()", "cross_val_score(model, X, y, cv=5)"),
        (
            FUNCTION,
            "die Funktion cross_val_score",
            "from sklearn.model_selection import cross_val_score",
        ),
        (TARGET, "y (abhängige Variable)", "die abhängige Variable, also y"),
        (HALF, "1 / 2", "½", "es ist 1/2"),
        (TextKey(("TCP/IP",)), "tcp ip"),
    ],
    "unreadable": [
        (SPREAD, "Homoskedastizität ist verletzt", "the opposite of homoscedasticity"),
        (SPREAD, "Es liegt keine Homoskedastizität vor", "Die Residuen streuen überall gleich"),
        (SPREAD, "Verletzung der Homoskedastizität", "fehlende Varianzhomogenität"),
        (
            OVERFIT,
            "vielleicht Overfitting",
            "Overfitting oder Bias",
            "Overfitting, nicht Underfitting",
        ),
        (
            OVERFIT,
            "Overfitting, das Modell ist zu einfach",
            "it isn't overfitting",
            "Overfitting (nicht)",
        ),
        (LEVERAGE, "geringe Leverage", "Hebel oder Einfluss", "Leverage (Cook)"),
        (SPREAD, "Homoskedasität", "Varianzen sind gleich"),
        (SPREAD, "Homoskedastizität (Gegenteil: Heteroskedastizität)"),
        (TARGET, "abhängige Variable (x)"),
        (LEVERAGE, "Nebel"),
        (ALPHA, "alfa"),
        (TARGET, "abh. Variable", "Zielvar."),
        (TextKey(("coefficient of determination",)), "coeff. of determination"),
        (RECALL, "Sensitivität (Precision)", "1 - Sensitivität", "Sensitivität und Spezifität"),
        (TextKey(("mean squared error",)), "root mean squared error"),
        (WHICH, "Lasso (Ridge)", "Lasso/Ridge"),
        (VARIANCE, "Varianz der Residuen", "Wurzel der Varianz", "Varianz oder Standardabweichung"),
    ],
    "wrong": [
        (SPREAD, "keine Homoskedastizität", "Homoskedastizität oder Heteroskedastizität"),
        (
            OVERFIT,
            "Overfitting/Underfitting",
            "Es liegt Underfitting vor",
            "keine Ahnung",
            "Modell",
        ),
        (TARGET, "die unabhängigen Variablen", "unabhängige", "Variable", "unabh. Variable"),
        (FUNCTION, "cross_validate()", "cross_val_predict"),
        (HALF, "12", "1,2", "1:2", "1 2"),
        (TextKey(("root mean squared error",)), "mean squared error"),
        (TextKey(("12",)), "1-2", "1*2"),
        (TextKey(("2^3",)), "23"),
        (TextKey(("a/b",)), "ab"),
    ],
}


@pytest.mark.parametrize("verdict", CASES)
def test_verdicts(verdict):
    found = {a: graders.grade(key, a).verdict for key, *answers in CASES[verdict] for a in answers}
    assert {answer: got for answer, got in found.items() if got != verdict} == {}


def test_a_mistake_is_named_in_a_sentence_and_an_ending_is_no_typo():
    assert graders.grade(OVERFIT, "Es liegt Underfitting vor").mistake == "opposite"
    assert graders.grade(TARGET, "abhängigen Variablen").feedback == ""
