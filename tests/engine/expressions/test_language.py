import pytest

from examfit.engine.expressions.display import Style
from examfit.engine.expressions.evaluation import Scope, StepBudget
from examfit.engine.expressions.templates import fill
from examfit.engine.expressions.tree import ExpressionError
from examfit.engine.expressions.values import Words
from examfit.engine.text.gaps import cloze
from support.banking import value


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("-2^2 + 2^3^2 + 2**-1", 508.5),
        ("10.3 - 10.1", 0.2),
        ("0.1 * 3 == 0.3 and not 0.1 * 3 > 0.3", True),
        ("1 < 2 <= 2 < 1", False),
        ("[1, 2] * [3, 4] - 1", [2, 7]),
        ("[5, 6, 7][[5, 6, 7] > 5][-1]", 7),
        ("[5, 6, 7][1:]", [6, 7]),
        ("[a * b for a, b in zip([1, 2], [3, 4]) if a > 1]", [8]),
        ("[{v: 1}, {v: 2}].v", [1, 2]),
        ("1/0 if false else 23 // 5 + 23 % 5", 7),
        ("'b' in ['a', 'b']", True),
    ],
)
def test_values(source, expected):
    assert value(source) == expected


@pytest.mark.parametrize(
    "source",
    [
        "9^9^9^9", "(-8)^0.5", "1/0", "[1, 2] + [1]", "'a' * 9", "[1][1]", "(1).__class__",
        "__import__('os')", "mean(3)", "mean([])", "range(1, 10^9)", "integers(1, 2, size=10^9)",
        "repeat(repeat(1, 9999), 9999)", "round(1, 10^9)", "factorial(10^6)", "-" * 999 + "1",
        "[sum([b for b in range(1, 9999)]) for a in range(1, 9999)]", "1 if [true] else 2",
        "precision(confusion(tp=0, fp=0, fn=1, tn=1))", "r2([1, 1], [1, 2])", "cdf(1, 't', -1)",
    ],
    ids=lambda source: source[:30],
)  # fmt: skip
def test_what_has_no_value_or_passes_a_limit_is_refused(source):
    with pytest.raises(ExpressionError):
        value(source)


@pytest.mark.parametrize(
    ("text", "german"),
    [
        ("{{ a }} ${{ a }}$ `{{ a }}`", "1,5 $1{,}5$ `1.5`"),
        (r"$\frac{{{ a }}}{{{ b }}}$", r"$\frac{1{,}5}{-2}$"),
        ("{{ [a, b] }} {{ [1, 2] }} `{{ [a, 'x'] }}`", "(1,5; -2) (1, 2) `[1.5, 'x']`"),
        ("```python\nx = {{ a }}\n```\n{{ a }}", "```python\nx = 1.5\n```\n1,5"),
        (r"\{\{ a \}\} \${{ a }} and \$ `\{\{`", r"\{\{ a \}\} \$1,5 and \$ `{{`"),
        ("$5 or {{ a }} or $6", "$5 or 1,5 or $6"),
        ("x {{ signed(b) }} $x {{ signed(b) }}$ {{ paren(b) }}", "x − 2 $x - 2$ (-2)"),
        ("{{ signed(a) }}", r"\+ 1,5"),
        (
            "{{ fixed(2.675) }} {{ fixed(-0.001) }} {{ 2/3 }} {{ -fixed(a) }}",
            "2,68 0,00 0,6667 -1,50",
        ),
        ("${{ percent(0.125) }}$", r"$12{,}5\%$"),
        ("a {{ table(['|e|'], [a]) }} b", "a\n\n| \\|e\\| |\n| --: |\n| 1,5 |\n\nb"),
    ],
)
def test_values_take_the_notation_of_their_place(text, german):
    assert fill(text, Scope({"a": 1.5, "b": -2}, StepBudget()), Style("de")) == german


TABLE = "| y |\n| --: |\n| 1 |"


@pytest.mark.parametrize(
    ("inner", "expected"),
    [
        ("{{ table(['y'], [1]) }}", f"Text.\n\n{TABLE}\n\nMore."),
        ("Data: {{ table(['y'], [1]) }}", f"Text. Data:\n\n{TABLE}\n\nMore."),
        ("{{ table(['y'], [1]) }} Note.", f"Text.\n\n{TABLE}\n\nNote. More."),
        ("```python\nx = 1\n\ny = 2\n```\n", "Text.\n\n```python\nx = 1\n\ny = 2\n```\n\nMore."),
        ("|e|", "Text. |e| More."),
        ("```x```", "Text. ```x``` More."),
    ],
)
def test_a_block_inside_a_given_text_is_set_off_from_the_prose(inner, expected):
    data = fill(inner, Scope({}, StepBudget()), Style("en"))
    for given in (data, Words(de=data, en=data)):
        scope = Scope({"data": given}, StepBudget())
        assert fill("Text. {{ data }} More.", scope, Style("en")) == expected


def test_formula_keys_get_points_and_brackets():
    assert (
        fill("{{ b }}^2*x", Scope({"b": -1.5}, StepBudget()), Style("de", "formula"))
        == "(-1.5)^2*x"
    )


def test_gaps_are_hidden_outside_code():
    assert cloze("[[y[i]::what]] `[[1]]` $a = [[b]]$") == (
        r"\[what\] `[[1]]` $a = [\ldots]$",
        "**y[i]** `[[1]]` $a = b$",
    )
    assert cloze("`[[TN, FP], [FN, TP]]`") is None
