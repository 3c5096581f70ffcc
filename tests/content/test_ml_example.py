"""`examfit new --example ml`, and its keys worked out a second way from each draw's data."""

from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from scipy import stats

from examfit import graders
from examfit.engine.banks.drawing import draw
from examfit.engine.banks.drawing.variants import choose
from examfit.engine.banks.loading import load_file
from examfit.engine.base.locations import CONTENT
from examfit.graders.forms import Options
from examfit.tui.cli import build

FOLDER = CONTENT / "examples" / "ml"


def gini(counts):
    return 2 * counts[0] * counts[1] / sum(counts) ** 2


def gini_gain(left, right, **_):
    both = np.add(left, right)
    return [
        gini(both),
        gini(both) - (sum(left) * gini(left) + sum(right) * gini(right)) / sum(both),
    ]


def neighbours(x, y, new, **_):
    apart = np.hypot(np.subtract(x, new[0]), np.subtract(y, new[1]))
    return [apart, int(sum(np.argsort(apart)[:3] > 2) > 1)]


def scored(cases, label):

    return np.array(cases["scores"])[np.equal(cases["actual"], label)]


def bikes_fit(days, **_):
    rows = pd.DataFrame(list(map(dict, days)))[["temperature", "wind", "rentals"]].astype(float)
    assert len(rows.merge(pd.read_csv(FOLDER / "bikes.csv").astype({"wind": float}))) == 40
    return [np.linalg.lstsq(np.c_[np.ones(40), rows.values[:, :2]], rows.rentals)[0]]


def paired(new, old, **_):
    test = stats.ttest_rel(new, old)
    return [2 if test.pvalue > 0.05 else int(test.statistic < 0)]


def k_means(x, y, **_):
    points = np.c_[x, y]
    nearest = ((points[:, None] - points[:2]) ** 2).sum(axis=2).argmin(axis=1)
    return [[points[nearest == centre].mean(axis=0) for centre in (0, 1)]]


def components(S, features, **_):
    (a, c), (_c, b) = S
    variances = np.linalg.svd(features - np.mean(features, axis=0))[1] ** 2
    needed = np.searchsorted(np.cumsum(variances) / variances.sum(), 0.9) + 1
    return [0.5 + np.hypot((a - b) / 2, c) / (a + b), needed]


# A number's value, or the position of the right option, for each part.
ORACLES = {
    "tree-leaf": lambda u, v, **_: [2 + (v > 7) if u > 5 else int(v > 3)],
    "gini-gain": gini_gain,
    "nearest-neighbours": neighbours,
    "threshold-matrix": lambda cases, cut, **_: [
        [[sum(scored(cases, k) < cut), sum(scored(cases, k) >= cut)] for k in (0, 1)]
    ],
    "roc-area": lambda cases, **_: [np.mean(scored(cases, 1)[:, None] > scored(cases, 0))],
    "logistic-output": lambda a, b, h, **_: [1 / (1 + np.exp(-a - b * h)), np.exp(b)],
    "bikes-fit": bikes_fit,
    "least-squares-by-hand": lambda x, y, **_: [
        [[3, sum(x)], [sum(x), np.dot(x, x)]],
        np.polyfit(x, y, 1)[::-1],
    ],
    "anova-by-hand": lambda groups, **_: [
        stats.f_oneway(*groups).statistic,
        int(stats.f_oneway(*groups).pvalue > 0.05),
    ],
    "paired-scores": paired,
    "k-means-round": k_means,
    "principal-components": components,
}
FORMULAS = {
    "gini-formula": ("sum(p_k - p_k^2)", "sum(p_k^2)"),
    "likelihood": ("exp(sum(y_i ln(p_i) + (1 - y_i) ln(1 - p_i)))", "prod(p_i^y_i)"),
    "ridge-estimator": (
        ["X^T y = (X^T X + lambda I) b", "b = (lambda I + X^T X)^-1 X^T y"],
        ["X^T X b = X^T y", "b = (X^T X)^-1 X^T y"],
    ),
}


@cache
def questions():
    return {question.id: question for question in load_file(FOLDER / "questions.yaml").questions}


def key_of(part):
    if isinstance(form := part.key.form, Options):
        return [option.correct for option in form.options].index(True)
    return np.ravel(np.array(graders.model_answer(part.key), dtype=float))


@pytest.mark.parametrize("name", ORACLES)
def test_a_key_agrees_with_plain_numpy(name):
    for seed in range(12):
        expected = ORACLES[name](**choose(questions()[name], seed).given.names)
        for part, value in zip(draw(questions()[name], seed, "en").parts, expected, strict=True):
            digits = 3 if name == "gini-gain" else 2
            assert key_of(part) == pytest.approx(np.ravel(value), abs=0.6 * 10**-digits, rel=2e-3)


@pytest.mark.parametrize("name", FORMULAS)
def test_a_formula_takes_another_form_and_refuses_a_wrong_one(name):
    (part,) = draw(questions()[name], 0, "en").parts
    right, wrong = (graders.grade(part.key, answer).verdict for answer in FORMULAS[name])
    assert right == "correct" and wrong in ("wrong", "partial")


def test_the_example_is_written_with_its_files_and_has_no_fault(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert CliRunner().invoke(build(), ["new", "--example", "ml"]).exit_code == 0
    assert Path("ml/tree.svg").is_file()
    checked = CliRunner().invoke(build(), ["check", "ml", "--seeds", "5", "--trust"])
    assert checked.exit_code == 0, checked.output
    assert questions().keys() == {*ORACLES, *FORMULAS, "bikes-code"}
