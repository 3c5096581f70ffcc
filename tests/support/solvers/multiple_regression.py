"""Plain solutions to the questions on multiple regression."""

import re

from support.course import numbers, solves
from support.solvers.foundations import starting
from support.solvers.simple_regression import figures

MONTHS = {"months": 1, "years": 12, "decades": 120}


def bare(label):
    """A predictor's name without its unit."""
    return label.split(" (")[0]


def output(shown):
    """The constant's row, and each predictor's by its name. A row holds its figures by column."""
    header, *lines = shown.tables[0]
    rows = {
        bare(line[0]): {
            name: numbers(cell)[0]
            for name, cell in zip(header[1:], line[1:], strict=True)
            if numbers(cell)
        }
        for line in lines
    }
    return rows.pop("Constant", None), rows


def named_row(shown):
    return output(shown)[1][bare(re.search(r"(?<!\*)\*([^*]+)\*(?!\*)", shown.prose)[1])]


def ranked(shown):
    rows = output(shown)[1]
    return sorted(rows, key=lambda name: -abs(rows[name]["β"]))


def predicted(shown, case):
    constant, rows = output(shown)
    values = {name: re.search(rf"{name}(?: \(.*?\))? = (\d+)", case)[1] for name in rows}
    return constant["b"] + sum(row["b"] * int(values[name]) for name, row in rows.items())


def star_count(p):
    return sum(p < limit for limit in (0.05, 0.01, 0.001))


@solves("mlr-equation-predict")
def rent(shown):
    a, per_metre, per_year, per_km, age, area, distance = figures(shown.prose)
    return a + per_metre * area + per_year * age + per_km * distance


@solves("mlr-equation-count")
def coefficient_count(shown):
    predictors = numbers(shown.prose)[1] - 2
    return predictors + 1


@solves("mlr-partial-difference")
def rent_difference(shown):
    _a, per_metre, per_year, _per_km, larger, older = figures(shown.prose)
    return per_metre * larger + per_year * older


@solves("mlr-partial-table")
def change(shown):
    before, after = numbers(shown.prose)[-2:]
    return named_row(shown)["b"] * (after - before)


@solves("coef-b-meaning")
def change_per_unit(shown):
    b = named_row(shown)["b"]
    says = starting("It rises" if b > 0 else "It falls")
    return lambda text: says(text) and numbers(text)[0] == abs(b) and "per cent" not in text


@solves("coef-b-new-unit")
def converted(shown):
    old, new = re.findall("|".join(MONTHS), shown.prose)
    return numbers(shown.prose)[0] / MONTHS[old] * MONTHS[new]


@solves("coef-beta-by-hand")
def beta(shown):
    b, sy, sx = numbers(shown.prose)
    return b * sx / sy


@solves("coef-beta-strongest")
def strongest(shown):
    rows, first = output(shown)[1], ranked(shown)[0]
    assert abs(rows[first]["b"]) < max(abs(row["b"]) for row in rows.values())
    return lambda option: option == first


@solves("coef-beta-ranking")
def ranking(shown):
    return lambda place: ranked(shown)[int(place.rstrip(".")) - 1]


@solves("coef-beta-in-units")
def change_per_sd(shown):
    return named_row(shown)["β"] * numbers(shown.prose)[-1]


@solves("out-columns-predict")
def prediction(shown):
    return predicted(shown, shown.prose)


@solves("out-columns-missing-t", "out-columns-missing-b")
def missing_cell(shown):
    (row,) = (row for row in output(shown)[1].values() if not {"b", "T"} <= set(row))
    return row["b"] / row["SE"] if "b" in row else row["T"] * row["SE"]


@solves("out-stars-count")
def stars_for_p(shown):
    return star_count(numbers(shown.prose)[0])


@solves("out-stars-on-the-limit")
def stars_by_the_footnote(shown):
    *limits, p = numbers(shown.prose)
    return sum(p < limit for limit in limits)


@solves("out-stars-significant")
def significant(shown):
    return lambda name: output(shown)[1][name]["Sig."] < 0.05


@solves("out-stars-restore")
def stars_for_rows(shown):
    words = ("no star", "one star", "two stars", "three stars")
    return lambda name: words[star_count(output(shown)[1][name]["Sig."])]


@solves("out-stars-small-sample")
def small_sample(shown):
    return starting("Yes, because Sig." if significant(shown)("x") else "No, because Sig.")


@solves("out-stars-whole-table")
def whole_table(shown):
    return {
        "unproven": lambda name: not significant(shown)(name),
        "strongest": lambda name: name == ranked(shown)[0],
        "yhat": predicted(shown, shown.parts["yhat"]),
    }
