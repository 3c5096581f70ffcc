"""Cross-validation"""

from examfit.engine.expressions.functions.descriptive import mean, sd
from examfit.engine.expressions.functions.library import label
from examfit.engine.expressions.functions.registry import as_vector, function, same_length, within
from examfit.engine.expressions.values import MAX_ITEMS, Fixed, Phrase, Record, Table, Value, Vector


@function()
def fold_sizes(n: int, k: int) -> list[int]:
    """The sizes of the `k` folds, as `KFold` makes them: the first ones take the remainder.

    >>> fold_sizes(23, 5)
    (5, 5, 5, 4, 4)
    """
    within("k", k, 2, min(n, MAX_ITEMS))
    return [n // k + (fold < n % k) for fold in range(k)]


@function()
def test_size(n: int, k: int, fold: int = 1) -> int:
    """How many rows are tested in a round. Folds are counted from 1.

    >>> test_size(23, 5)
    5
    """
    within("k", k, 2, n)
    within("fold", fold, 1, k)
    return n // k + (fold <= n % k)


@function()
def train_size(n: int, k: int, fold: int = 1) -> int:
    """How many rows are trained on in a round.

    >>> train_size(200, 5)
    160
    """
    return n - test_size(n, k, fold)


@function()
def cv_fits(k: int, models: int = 1) -> int:
    """How many fits it takes to cross-validate `models` candidates.

    >>> cv_fits(5, models=3)
    15
    """
    return k * models


@function()
def cv_mean(scores: Vector) -> float:
    """The mean of the fold scores.

    >>> cv_mean([0.7, 0.8, 0.9])
    0.8
    """
    return mean(scores)


@function(per_item=2)
def cv_std(scores: Vector, ddof: int = 0) -> float:
    """Their standard deviation, divided by k as in `np.std`. pandas has `ddof=1`.

    >>> cv_std([0.7, 0.8, 0.9])
    0.0816
    """
    return sd(scores, ddof)


@function(per_item=10)
def cv_table(
    names: list[Value], scores: list[Value], summary: bool = False, decimals: int = 2
) -> Record:
    """A table of each model's fold scores, with their mean and `np.std` if `summary` is true.

    Its fields follow from the scores as shown: `rows` (records of `name`, `scores`, `mean` and
    `std`), the lists `names`, `scores`, `mean` and `std`, and the rows `best` (highest mean) and
    `steadiest` (least std).

    >>> cv_table(['A', 'B'], [[0.7, 0.8, 0.9], [0.74, 0.75, 0.76]], summary=true)
    """
    same_length(names, scores)
    shown = [[Fixed(score, decimals) for score in as_vector(row)] for row in scores]
    same_length(*shown)
    means, stds = [mean(list(row)) for row in shown], [cv_std(list(row)) for row in shown]
    rows = [
        {"name": name, "scores": row, "mean": centre, "std": spread}
        for name, row, centre, spread in zip(names, shown, means, stds, strict=True)
    ]
    folds = [Phrase([label("fold"), i + 1], " ") for i in range(len(shown[0]))]
    header: list[Value] = [label("model"), *folds, *([label("mean"), "Std"] if summary else [])]
    cells = [
        [
            row["name"],
            *row["scores"],
            *(Fixed(row[field], decimals + 1) for field in ("mean", "std") if summary),
        ]
        for row in rows
    ]
    if len(header) > 6:
        # On its side, since so many columns would not fit a narrow terminal.
        header, *cells = (list(line) for line in zip(["", *header[1:]], *cells, strict=True))
    best, steadiest = rows[means.index(max(means))], rows[stds.index(min(stds))]
    return Record(
        Table(header, cells),
        rows=rows,
        names=names,
        scores=shown,
        mean=means,
        std=stds,
        best=best,
        steadiest=steadiest,
    )
