import numpy as np
import pytest
import statsmodels.api as sm
import sympy
from scipy import stats
from sklearn.cluster import KMeans
from sklearn.neighbors import KNeighborsClassifier
from sklearn.tree import DecisionTreeClassifier
from statsmodels.stats.oneway import anova_oneway

from examfit.engine.expressions.display import Style, show
from examfit.engine.expressions.tree import ExpressionError, Undefined
from examfit.engine.plots.figures import read_plot
from examfit.engine.plots.kinds import draw
from examfit.engine.text.html import to_html
from support.banking import value
from support.rendering import rows

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(params=range(4))
def cases(request):
    random = np.random.RandomState(request.param)
    x = random.normal(size=(60, 3))
    y = (x @ [1, -1, 0] + random.logistic(size=60) > 0).astype(int)
    return x * [1, 5000, 0.01] + [0, 40_000, 3], y


def test_logistic_regression_agrees_with_statsmodels(cases):
    x, y = cases
    fit = value("logistic_regression(x, y)", x=x.tolist(), y=y.tolist())
    model = sm.Logit(y, sm.add_constant(x)).fit(disp=False)
    assert [fit["a"], *fit["b"]] == pytest.approx(model.params, rel=1e-6)
    assert fit["se"] == pytest.approx(model.bse[1:], rel=1e-6)
    assert fit["p"] == pytest.approx(model.pvalues[1:], rel=1e-5)
    assert [row[1] for row in fit.shown.rows] == pytest.approx(model.params, rel=5e-4)
    loss = value("log_loss(y, fit.probabilities)", y=y.tolist(), fit=fit)
    assert loss == pytest.approx(-model.llf / len(y))


def test_the_auc_is_the_share_of_pairs_in_order_and_the_area_under_the_plot(cases):
    x, y = cases
    scores = x[:, 0].round()
    share = stats.mannwhitneyu(scores[y == 1], scores[y == 0]).statistic / (y.sum() * (1 - y).sum())
    given = {"y": y.tolist(), "s": scores.tolist()}
    assert value("auc(y, s)", **given) == pytest.approx(share)
    diagonal, curve = drawn(value("roc_plot(y, s)", **given)).marks
    assert diagonal.places == (curve.places[0], curve.places[-1])
    fpr, tpr = zip(*curve.places, strict=True)
    assert np.trapezoid(tpr, fpr) == pytest.approx(share, abs=1e-5)


def test_anova_agrees_with_statsmodels(cases):
    groups = [each.tolist() for each in np.split(cases[0][:, 1], [10, 35])]
    test, expected = value("anova(g)", g=groups), anova_oneway(groups, use_var="equal")
    assert (test["f"], test["p"]) == pytest.approx((expected.statistic, expected.pvalue))
    assert test["between"]["ms"] / test["within"]["ms"] == pytest.approx(expected.statistic)


@pytest.mark.parametrize("metric", ["euclidean", "manhattan"])
def test_neighbours_agree_with_scikit_learn(cases, metric):
    x, y = stats.zscore(cases[0]), cases[1]
    model = KNeighborsClassifier(5, metric=metric).fit(x, y)
    near = value(f"knn(x, y, [0, 1, 0], 5, '{metric}')", x=x.tolist(), y=y.tolist())
    assert near["positions"] == model.kneighbors([[0, 1, 0]])[1][0].tolist()
    assert value("mode(near.labels)", near=near) == model.predict([[0, 1, 0]])[0]


def test_a_kmeans_step_agrees_with_scikit_learn(cases):
    x = stats.zscore(cases[0])
    step = value("kmeans_step(x, x[:3])", x=x.tolist())
    model = KMeans(3, init=x[:3], n_init=1, max_iter=1).fit(x)
    assert np.array(step["centres"]) == pytest.approx(model.cluster_centers_)
    assert value("kmeans_step([1, 2, 6, 9], [0, 5]).inertia") == 5


def test_components_are_the_eigenvectors_of_the_correlation_matrix(cases):
    x = cases[0]
    fit = value("pca(x, standardise=true)", x=x.tolist())
    r = np.corrcoef(x.T).tolist()
    assert fit["variances"] == pytest.approx(np.linalg.eigvalsh(r)[::-1])
    assert np.array(fit["loadings"]) == pytest.approx(np.array(value("eigenvectors(r)", r=r)))
    assert np.var(fit["scores"], axis=0, ddof=1) == pytest.approx(fit["variances"])


@pytest.mark.parametrize("measure", ["gini", "entropy"])
def test_impurity_agrees_with_a_tree(cases, measure):
    tree = DecisionTreeClassifier(criterion=measure, max_depth=1, random_state=0).fit(*cases).tree_
    counts = (tree.value[1:, 0] * tree.n_node_samples[1:, None]).tolist()
    split = value(f"split_impurity(c, '{measure}')", c=counts)
    assert [split["parent"], *split["children"]] == pytest.approx(tree.impurity)
    assert split["gain"] == pytest.approx(tree.compute_feature_importances(False).sum())


def test_matrices_of_whole_numbers_give_exact_results():
    assert value("det([[1001, 1000], [1000, 999]])") == -1
    assert value("matmul([1234567], [7654321])") == 1234567 * 7654321
    random = np.random.RandomState(0)
    for size in [2, 3, 4] * 20:
        a = random.randint(-4, 5, (size, size)).tolist()
        exact = sympy.Matrix(a)
        assert value("det(a)", a=a) == int(exact.det())
        assert value("matmul(a, a)", a=a) == (np.array(a) @ a).tolist()
        if exact.det():
            assert value("matmul(a, inverse(a))", a=a) == np.eye(size).tolist()


@pytest.mark.parametrize(
    "call",
    [
        "inverse([[0.1, 0.2, 0.3], [0.4, 0.5, 0.6], [0.7, 0.8, 0.9]])",
        "eigenvalues([[0, -1], [1, 0]])",
        "eigenvectors(identity(2))",
        "pca([[1, 0], [-1, 0], [0, 1], [0, -1]])",
        "logistic_regression([1, 2, 3, 4], [0, 0, 1, 1])",
        "logistic_regression([1, 2, 2, 3], [0, 0, 1, 1])",
        "knn([0.1, 0.5], ['a', 'b'], 0.3, 1)",
        "kmeans_step([1, 2, 3], [1, 3])",
        "kmeans_step([1, 2], [1, 30])",
        "auc([1, 1], [0.2, 0.4])",
        "log_loss([1], [0])",
        "anova([[1, 1], [2, 2]])",
    ],
)
def test_what_has_no_single_answer_is_undefined(call):
    with pytest.raises(Undefined):
        value(call)


def test_shapes_that_do_not_fit_are_named():
    with pytest.raises(ExpressionError, match="1×3 and 2×2"):
        value("matmul([[1, 2, 3]], identity(2))")


def test_a_matrix_shows_as_one_also_after_arithmetic():
    matrix = value("transpose(matrix([[1, 2], [3, 4]]) / 2)")
    markdown = show(matrix, Style("de"))
    assert r"\[\begin{pmatrix} 0{,}5 &amp; 1{,}5 \\ 1 &amp; 2 \end{pmatrix}\]" in to_html(markdown)
    assert "0,5" in rows(markdown)[0] and "2" in rows(markdown)[-1]
    assert rows(markdown[1:-1]) == ["((0,5; 1,5); (1; 2))"]
    assert show(matrix, Style("de", "code")) == "[[0.5, 1.5], [1, 2]]"


def drawn(chart):
    return draw(read_plot(show(chart, Style("de")).split("\n")[1]))


def test_each_group_has_its_own_marker():
    call = "scatter_plot([1, 2, 3], [4, 5, 6], groups=[text('Hund', 'dog'), 'Aal', 'Aal'])"
    drawing = drawn(value(call))
    assert [(name, mark.shape) for name, mark in drawing.legend] == [("Aal", "●"), ("Hund", "×")]
    assert [mark.at for mark in drawing.marks if mark.shape == "×"] == [(1, 4)]


def test_a_measured_value_groups_points_in_four_bands():
    drawing = drawn(value("scatter_plot(x, x, groups=x/2)", x=list(range(1, 13))))
    assert [name for name, _mark in drawing.legend] == ["0,5 … 1,5", "2 … 3", "3,5 … 4,5", "5 … 6"]


def test_a_fit_to_a_table_has_its_fitted_values_and_residuals():
    fit = "regression(table(['x', 'y'], [0, 1, 2], [1, 1, 4]), y='y')"
    assert value(f"{fit}.fitted") == pytest.approx([0.5, 2, 3.5])
    assert value(f"{fit}.residuals") == pytest.approx([0.5, -1, 0.5])


def test_a_one_sided_t_test_says_so():
    assert "H₁" not in show(value("t_test([5, 7, 9])"), Style("en"))
    assert "H₁" in show(value("t_test([5, 7, 9], mu=6, alternative='less')"), Style("en"))
