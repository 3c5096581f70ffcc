from pathlib import Path

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats
from sklearn import metrics
from sklearn.linear_model import Lasso, Ridge
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, scale

from examfit.engine.expressions.display import Style, show
from examfit.engine.expressions.functions.library import data
from examfit.engine.expressions.functions.registry import functions
from examfit.engine.expressions.reference import examples, reference, result
from examfit.engine.expressions.tree import ExpressionError
from support.banking import value


def test_every_function_has_examples_that_give_what_they_state():
    for function in functions().values():
        assert examples(function), function.name
        for example, stated in examples(function):
            assert result(example) == stated or not stated, example


def test_the_reference_is_current():
    page = Path(__file__).parents[3] / "docs" / "functions.md"
    assert page.read_text(encoding="utf-8") == reference()


@pytest.mark.parametrize("options", ["", ", decimals=2"])
@pytest.mark.parametrize("scenario", data("scenarios"))
def test_output_tables_agree_with_statsmodels(scenario, options):
    patterns = set()
    for seed in range(12):
        fit = value(f"regression('{scenario}', k={2 + seed % 5}{options})", seed)
        x, y = np.array(fit["columns"]).T, np.array(fit["y"])
        model = sm.OLS(y, sm.add_constant(x)).fit()
        rows = [fit["constant"], *fit["rows"]]
        half = 0.51 * 10 ** -fit["a"].decimals
        assert [row["b"] for row in rows] == pytest.approx(model.params, abs=half)
        assert [row["se"] for row in rows] == pytest.approx(model.bse, abs=half)
        assert fit["beta"] == pytest.approx(sm.OLS(scale(y), scale(x)).fit().params, abs=0.0051)
        assert fit["r2"] == pytest.approx(model.rsquared, abs=0.0051)
        for row, t, p in zip(rows, model.tvalues, model.pvalues, strict=True):
            assert row["t"] == pytest.approx(row["b"] / row["se"], abs=0.00501)
            assert row["t"] == pytest.approx(t, rel=0.02, abs=0.05)
            assert row["p"] == pytest.approx(p, abs=0.02)
            for level in (0.05, 0.01, 0.001):
                assert (row["p"] < level) == (p < level) and row["p"] != level
            assert row["stars"].count("*") == sum(p < level for level in (0.05, 0.01, 0.001))
        assert max(map(abs, fit["beta"])) <= 1
        patterns.add(tuple(row["significant"] for row in fit["rows"]))
    assert len(patterns) > 6


@pytest.mark.parametrize("scenario", data("scenarios"))
def test_a_table_for_working_by_hand_comes_up_in_every_draw(scenario):
    columns = set()
    for seed in range(40):
        fit = value(f"regression('{scenario}', k=3, significant=2, decimals=2)", seed)
        assert [b.decimals for b in fit["b"]] == [2, 2, 2]
        assert sum(row["significant"] for row in fit["rows"]) == 2
        columns |= {row["column"] for row in fit["rows"]}
    assert len(columns) == 6


def test_a_scenario_without_a_clear_table_gives_way_to_another():
    # Most of a car's coefficients round to 0.
    call = "regression({}, k=4, significant=4, decimals=0)"
    with pytest.raises(ExpressionError, match="No clear table"):
        value(call.format("'car'"))
    either = call.format("['car', 'credit', 'house']")
    assert {value(either, seed)["id"] for seed in range(10)} == {"credit", "house"}


def test_collinear_predictors_correlate():
    for seed in range(12):
        assert np.corrcoef(value("regression(k=2, collinear=true)", seed)["columns"])[0, 1] > 0.8


def test_penalised_tables_and_fold_scores_agree_with_plain_scikit_learn():
    fit = value("regression(k=5)")
    x, y = np.array(fit["columns"], dtype=float).T, fit["y"]
    for name, model in (("lasso", Lasso), ("ridge", Ridge)):
        table = value(f"{name}(fit)", fit=fit)
        for alpha, shown in zip(table["alphas"], table["b"], strict=True):
            exact = model(alpha, tol=1e-10).fit(scale(x), y).coef_
            assert shown == pytest.approx(exact, abs=0.0051)
            assert [b == 0 for b in shown] == list(exact == 0)
        scores = cross_val_score(make_pipeline(StandardScaler(), model(2)), x, y, cv=5)
        compared = value(f"cv_compare(fit, ['{name}'], alpha=2)", fit=fit)
        assert compared["scores"][0] == pytest.approx(scores, abs=0.0051)
    assert value("fold_sizes(23, 5)") == [len(test) for _train, test in KFold(5).split(range(23))]


@pytest.mark.parametrize("classes", [2, 3])
def test_matrices_and_metrics_agree_with_label_lists(classes):
    actual, predicted = np.random.RandomState(0).randint(classes, size=(2, 60)).tolist()
    cm = value("confusion_from(a, p)", a=actual, p=predicted)
    assert show(value("layout(cm, 'sklearn')", cm=cm), Style("en", "code")) == str(
        metrics.confusion_matrix(actual, predicted)
    )
    for metric in ("precision", "recall", "f1"):
        score = getattr(metrics, f"{metric}_score")
        assert value(f"{metric}(cm, label=1)", cm=cm) == pytest.approx(
            score(actual, predicted, average=None)[1]
        )
        for average in ("macro", "micro", "weighted"):
            assert value(f"{average}(cm, '{metric}')", cm=cm) == pytest.approx(
                score(actual, predicted, average=average)
            )


def test_a_transposed_matrix_has_the_predictions_in_rows():
    shown = show(value("confusion(tp=1, fp=2, fn=3, tn=4, layout='transposed')"), Style("en"))
    assert "| Predicted positive | 1 | 2 |" in shown


def test_t_tests_agree_with_scipy():
    x, y = [5, 7, 8, 9, 11], [4, 4, 7, 5, 6]
    for call, expected in [
        ("t_test(x, mu=9, alternative='less')", stats.ttest_1samp(x, 9, alternative="less")),
        ("t_test(x, y)", stats.ttest_ind(x, y)),
        ("t_test(x, y, equal_var=false)", stats.ttest_ind(x, y, equal_var=False)),
        ("t_test(x, y, paired=true)", stats.ttest_rel(x, y)),
    ]:
        test = value(call, x=x, y=y)
        assert (test["t"], test["p"], test["df"]) == pytest.approx((*expected, expected.df))


def test_patterns_are_unmistakable():
    def bend(x, y):
        return abs(np.corrcoef((np.array(x) - np.mean(x)) ** 2, y)[0, 1])

    for seed in range(25):
        points = {
            name: value(f"scatter_data('{name}')", seed)
            for name in ("positive", "negative", "none", "parabola", "outlier")
        }
        assert points["positive"]["r"] > 0.8 > -0.8 > points["negative"]["r"]
        assert max(abs(points[name]["r"]) for name in ("none", "parabola")) < 0.05
        assert bend(points["none"]["x"], points["none"]["y"]) < 0.25
        assert bend(points["parabola"]["x"], points["parabola"]["y"]) > 0.9
        x, y = points["outlier"]["x"], points["outlier"]["y"]
        misses = abs(np.polyval(np.polyfit(x[:-1], y[:-1], 1), x) - y)
        assert misses[-1] > 8 * max(misses[:-1])
        even, funnel, curved = (
            value(f"residual_data('{name}')", seed) for name in ("even", "funnel", "curved")
        )
        assert 0.7 < np.std(even["residuals"][-15:]) / np.std(even["residuals"][:15]) < 1.4
        assert np.std(funnel["residuals"][-15:]) > 3 * np.std(funnel["residuals"][:15])
        assert bend(curved["fitted"], curved["residuals"]) > 0.9


def test_box_whiskers_stop_before_outliers():
    (box,) = value("box_plot(['A'], [[1, 2, 3, 4, 20]])").fields["boxes"]
    assert (box["high"], box["outliers"]) == (4, [20])
