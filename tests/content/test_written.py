"""The course's written answers: their rubrics, and their verdicts worked out from the prompt."""

import re

import pytest

from examfit import i18n
from examfit.engine.banks.entries import entry
from support import course
from support.course import numbers

WRITTEN = [e for e in map(entry, course.questions().values()) if e.type == "open"]
VERDICTS = {}


def verdicts_of(name):
    """Registers a function from the shown text to phrases that the marking points must hold."""
    return lambda function: VERDICTS.setdefault(name, function)


def key(name, seed=0, lang="en"):
    return course.variant(name, seed, lang).parts[0].key


def test_every_topic_has_written_answers_for_study_and_for_mock_exams():
    topics = {entry(question).topic for question in course.questions().values()}
    assert {e.topic for e in WRITTEN if e.reserved} == topics
    assert {e.topic for e in WRITTEN if not e.reserved} == topics
    assert len(WRITTEN) >= 72
    assert sum("sketch" in e.tags for e in WRITTEN) >= 10


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_a_rubric_shares_three_points_among_a_few_ideas_with_their_wrong_versions(lang):
    for written in WRITTEN:
        drawn = key(written.id, lang=lang)
        assert 2 <= len(drawn.rubric) <= 4, written.id
        assert sum(point.points for point in drawn.rubric) == 3, written.id
        assert all(point.wrong not in ("", point.text) for point in drawn.rubric), written.id
        assert drawn.sketch == ("sketch" in written.tags), written.id
        assert not drawn.sketch or "```plot" in drawn.text or "| --" in drawn.text, written.id


def rows(shown):
    """The first table's figures by the name of their row, which loses its unit."""
    body = shown.tables[0][1:]
    return {name.split(" (")[0]: numbers(" ".join(cells)) for name, *cells in body}


def predictors(shown):
    """Each predictor's b, β, T and Sig."""
    return {name: row for name, row in rows(shown).items() if name != "Constant"}


def quoted(shown):
    return re.findall(r'"([^"]+)"', shown.prose)


@verdicts_of("ols-residual-interpret")
def _residual(shown):
    a, sign, b = re.search(r"= (\S+) ([+−-]) (\S+) \\cdot", shown.prompt).groups()
    x, y = numbers(shown.prompt)[-2:]
    gap = round(y - float(a) - (1 if sign == "+" else -1) * float(b) * x, 6)
    return [f"is {gap:g}", *(("under", "above") if gap > 0 else ("over", "below"))]


@verdicts_of("coef-b-interpret")
def _coefficient(shown):
    b = predictors(shown)[quoted(shown)[0]][0]
    return ["rises" if b > 0 else "falls", f"By {abs(b):g}"]


@verdicts_of("coef-beta-interpret")
def _ranking(shown):
    beta = {name: row[1] for name, row in predictors(shown).items()}
    ranked = sorted(beta, key=lambda name: -abs(beta[name]))
    return [", ".join(ranked), "rises" if beta[ranked[0]] > 0 else "falls"]


@verdicts_of("coef-b-claim")
def _strongest(shown):
    table = predictors(shown)
    by_b, by_beta = (max(table, key=lambda name: abs(table[name][i])) for i in (0, 1))
    assert f"'{by_b}' has the strongest" in " ".join(shown.prose.split())
    assert by_b != by_beta
    return [f'The strongest is "{by_beta}"']


@verdicts_of("out-stars-interpret")
def _significance(shown):
    p = {name: predictors(shown)[name][3] for name in quoted(shown)}
    return [f'"{name}" is {"significant" if p[name] < 0.05 else "not"}' for name in p]


@verdicts_of("out-columns-explain")
def _hypothesis(shown):
    return ["is rejected" if predictors(shown)[quoted(shown)[0]][3] < 0.05 else "is not rejected"]


@verdicts_of("over-underfit-diagnose")
def _fit(shown):
    table = rows(shown)
    widest_gap = max(table, key=lambda name: table[name][0] - table[name][1])
    return [f"{widest_gap} overfits", f"{min(table, key=table.get)} underfits"]


@verdicts_of("ridge-traits-identify")
def _penalty(shown):
    _plain, *columns = zip(*rows(shown).values(), strict=True)
    assert sorted(column.count(0) for column in columns) == [0, 2]
    methods = ["Lasso" if 0 in column else "Ridge" for column in columns]
    return [f"A is {methods[0]}", f"B is {methods[1]}"]


@verdicts_of("lambda-effect-claim")
def _lambda(shown):
    table = rows(shown)
    assert min(table, key=table.get) == "0"
    return [f"λ = {min(table, key=lambda lam: table[lam][1])}\n"]


@verdicts_of("cv-k-justify")
def _folds(shown):
    models, minutes, hours = numbers(shown.prompt)[:3]
    return [f"Choice: k = {max(k for k in (5, 10) if k * models * minutes <= 60 * hours)}"]


@verdicts_of("cv-stability-interpret")
def _stability(shown):
    table = rows(shown)
    assert table["Mean"][0] == table["Mean"][1]
    return [f"Recommendation: model {'A' if table['Std'][0] < table['Std'][1] else 'B'}"]


@verdicts_of("cm-cells-interpret")
def _errors(shown):
    header, *body = shown.tables[0]
    cells = {frozenset((row[0], column)): row[i] for row in body for i, column in enumerate(header)}
    fp = cells[frozenset(("Actual negative", "Predicted positive"))]
    fn = cells[frozenset(("Actual positive", "Predicted negative"))]
    return [f"FP = {fp} and FN = {fn}"]


@verdicts_of("cm-multiclass-interpret")
def _confused(shown):
    table = rows(shown)
    _count, actual, predicted = max(
        (count, actual, predicted)
        for actual, row in table.items()
        for predicted, count in zip(table, row, strict=True)
        if actual != predicted
    )
    return [f'Actual "{actual}" is often predicted as "{predicted}"']


@verdicts_of("cm-uses-justify")
def _costs(shown):
    table, costly = rows(shown), 1 if "brakes" in shown.prompt else 2
    return [f"Choice: model {min(table, key=lambda name: table[name][costly])}"]


@verdicts_of("precision-interpret")
def _more_frequent(shown):
    precision, recall = numbers(shown.prompt)
    fp, fn = 1 / precision - 1, 1 / recall - 1  # for each true positive
    return [f"({'FP' if fp > fn else 'FN'}) are more frequent"]


@verdicts_of("specificity-interpret")
def _false_alarms(shown):
    specificity, negatives = numbers(shown.prompt)
    return [f"\n{round((1 - specificity) * negatives)} false alarms"]


@pytest.mark.parametrize("name", VERDICTS)
def test_the_marking_points_follow_from_the_prompt(name):
    for seed in range(20):
        points = "\n".join(point.text for point in key(name, seed).rubric)
        for phrase in VERDICTS[name](course.shown(course.variant(name, seed))):
            assert phrase in points, f"seed {seed}"
