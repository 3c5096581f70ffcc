"""Clusters and principal components

They come from scikit-learn and scipy. `points` has one row for each case, such as
`zip(height, mass)`, or is a list of numbers for a single feature.
"""

from examfit.engine.expressions.functions.classifiers import distances
from examfit.engine.expressions.functions.library import label
from examfit.engine.expressions.functions.linear_algebra import (
    as_array,
    as_rows,
    cleaned,
    directions,
)
from examfit.engine.expressions.functions.lists import cumsum, total, transpose, zip_
from examfit.engine.expressions.functions.registry import function, same_length, within
from examfit.engine.expressions.functions.significance import in_table
from examfit.engine.expressions.operators import equal
from examfit.engine.expressions.tree import Undefined
from examfit.engine.expressions.values import Matrix, Record, Table, Value, Vector, denoised
from examfit.i18n import _

_MOST_CLUSTERS = 10
_MOST_FEATURES = 20


@function(cost=200, per_item=5)
def centroids(points: list[Value], clusters: Vector) -> list[Value]:
    """The mean point of each cluster, in the order of the clusters' numbers.

    >>> centroids([[1, 4], [1, 3], [5, 1], [6, 2]], [0, 0, 1, 1])
    ((1, 3.5), (5.5, 1.5))
    """
    import numpy as np

    same_length(points, clusters)
    within("len(unique(clusters))", len(set(clusters)), 1, _MOST_CLUSTERS)
    rows = as_array(points)
    means = [rows[np.equal(clusters, each)].mean(axis=0) for each in sorted(set(clusters))]
    return list(cleaned(np.array(means), abs(rows).max()))


@function(cost=1000, per_item=30)
def kmeans_step(points: list[Value], centres: list[Value]) -> Value:
    """One round of k-means: each point joins its nearest centre, and the centres move.

    It gives `distances` (a row for each point), `clusters` (the position of each point's centre),
    the new `centres`, and `inertia`, the sum of the squared distances to the new centres. It is
    undefined where a point has two nearest centres, or a centre gets no point.

    >>> kmeans_step([1, 2, 6, 9], [0, 5]).centres
    (1.5, 7.5)
    """
    within("len(centres)", len(centres), 1, _MOST_CLUSTERS)
    rows = transpose([distances(points, centre) for centre in centres])
    if any(sum(equal(far, min(row)) for far in row) > 1 for row in rows):
        raise Undefined(_("Two points are equally near."))
    clusters = [row.index(min(row)) for row in rows]
    if len(set(clusters)) < len(centres):
        raise Undefined(_("A centre gets no point."))
    moved = centroids(points, clusters)
    inertia = ((as_rows(points) - as_rows(moved)[clusters]) ** 2).sum()
    return {"distances": rows, "clusters": clusters, "centres": moved, "inertia": denoised(inertia)}


@function(cost=2000, per_item=15)
def pca(points: list[Value], standardise: bool = False) -> Record:
    """The principal components, which show as a table of their variances.

    It gives `variances` (divided by n − 1), their `shares` and `cumulative` shares, `loadings`
    (a row for each component, signed as by `eigenvectors`) and `scores` (a row for each case).
    Components without variance are left out. `standardise=true` takes the correlation matrix.

    >>> pca([[1, 2], [2, 1], [3, 4], [4, 3]])
    """
    from sklearn.decomposition import PCA

    x = as_rows(points)
    within("len(points[0])", x.shape[1], 1, _MOST_FEATURES)
    varies = x.max(axis=0) > x.min(axis=0)
    if not (varies.all() if standardise else varies.any()):
        raise ValueError
    x = (x - x.mean(axis=0)) / (x.std(axis=0, ddof=1) if standardise else 1)
    fit = PCA(svd_solver="full").fit(x)
    kept = fit.singular_values_ > 1e-10 * fit.singular_values_[0]
    variances = denoised(fit.explained_variance_[kept])
    loadings = directions(fit.components_[kept], variances)
    shares = denoised([variance / total(variances) for variance in variances])
    cumulative = cumsum(shares)
    names = [f"PC{number + 1}" for number in range(len(shares))]
    shown = Table(
        ["", label("variance"), label("share"), label("cumulative")],
        zip_(names, *map(in_table, (variances, shares, cumulative))),
    )
    return Record(
        shown, variances=variances, shares=shares, cumulative=cumulative, loadings=loadings,
        scores=Matrix(cleaned(x @ as_rows(loadings).T)),
    )  # fmt: skip
