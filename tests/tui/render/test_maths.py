import random
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from examfit.tui.render import line, maths, problems
from support.rendering import rows


def inline(latex):
    return line(f"${latex}$").plain


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"F_1=\frac{2PR}{P+R}", "F₁ = 2PR/(P + R)"),
        (r"\frac{1}{n}\sum_{i=1}^n|y_i-\hat{y}_i|", "(1/n) ∑ᵢ₌₁ⁿ |yᵢ − ŷᵢ|"),
        (r"\frac{\sum x_i}{n}", "(∑ xᵢ)/n"),
        (r"\sqrt{\frac{a}{b}}", "√(a/b)"),
        (r"\frac{\sqrt{a}}{b}", "(√a)/b"),
        (r"\frac{s}{\sqrt n}", "s/√n"),
        (r"\sqrt{x^2}", "√(x²)"),
        (r"\sqrt{x}^2", "(√x)²"),
        (r"\sqrt[3]{8}", "³√8"),
        (r"\frac{a}{2b}", "a/(2b)"),
        (r"\frac{1}{\frac1P+\frac1R}", "1/(1/P + 1/R)"),
        (r"\frac{a}{b}^2", "(a/b)²"),
        (r"\frac{\log x}{2}", "(log x)/2"),
        (r"1-\dfrac{SSE}{SST}", "1 − SSE/SST"),
        (r"\frac{\partial L}{\partial b}", "∂L/∂b"),
        (r"{a+b \over c}", "(a + b)/c"),
        (r"\frac{S_{xy}}{S_{xx}}", "S_xy/S_xx"),
        (r"s_x s_y", "s_x s_y"),
        (r"\beta_j^2", "βⱼ²"),
        (r"x^23", "x² 3"),
        (r"e^{-(a+bx)}", "e^(−(a+bx))"),
        (r"e^x y", "e^x y"),
        (r"(X^\top X)^{-1}", "(XᵀX)⁻¹"),
        (r"\bar{x}", "x\u0304"),
        (r"\hat{y_i}", "ŷᵢ"),
        (r"\overline{x^2}-\bar x^2", "bar(x²) − x\u0304²"),
        (r"\widehat{\text{price}}", "hat(price)"),
        (r"0{,}5\cdot-3", "0,5 · −3"),
        (r"0,5", "0,5"),
        (r"95\,\%", "95 %"),
        (r"x\text{ for all }y", "x for all y"),
        (r"\operatorname{Var}(X)\ge 0", "Var(X) ≥ 0"),
        (r"2\,\mathrm{TP}", "2 TP"),
        (r"P(A|B)\neq P(B\mid A)", "P(A | B) ≠ P(B | A)"),
        (r"\left\lvert -a\right\rvert-|b|", "|−a| − |b|"),
        (r"\|\beta\|_2^2", "‖β‖₂²"),
        (r"p\in[0, 1)\subset\mathbb{R}", "p ∈ [0, 1) ⊂ ℝ"),
        (r"\binom{n}{k}", "C(n, k)"),
        (r"a\not=b", "a ≠ b"),
        (r"\begin{cases}1&x>0\\0&\text{else}\end{cases}", "{1, x > 0; 0, else}"),
        (r"\begin{aligned}a&=b\\&=c\end{aligned}", "a = b = c"),
    ],
)
def test_inline_maths(latex, expected):
    assert inline(latex) == expected


def expression(draw, depth):
    """LaTeX as an author would bracket it, its value, and whether it is a sum."""
    if not depth:
        number = draw.randint(1, 9)
        return str(number), Fraction(number), False
    (left, a, left_sum), (right, b, right_sum) = (
        expression(draw, draw.randrange(depth)) for _side in range(2)
    )
    kind = draw.choice("+-*//^")
    if kind == "/" and b:
        return rf"\frac{{{left}}}{{{right}}}", a / b, False
    if kind == "^":
        return rf"\left({left}\right)^2", a**2, False
    right = f"({right})" if right_sum and kind != "+" else right
    if kind == "*":
        return rf"{f'({left})' if left_sum else left} \cdot {right}", a * b, False
    return (f"{left}-{right}", a - b, True) if kind == "-" else (f"{left}+{right}", a + b, True)


def value(characters):
    """What a reader makes of one line, by the usual order of operations."""

    def factor():
        first = characters.pop(0)
        result = value(characters) if first == "(" else Fraction(first)
        if first == "(":
            assert characters.pop(0) == ")"
        return result**2 if characters[:1] == ["²"] and characters.pop(0) else result

    def product():
        result = factor()
        while characters[:1] in (["·"], ["/"]):
            result = result * factor() if characters.pop(0) == "·" else result / factor()
        return result

    result = product()
    while characters[:1] in (["+"], ["−"]):
        result = result + product() if characters.pop(0) == "+" else result - product()
    return result


def test_one_line_keeps_the_value_of_nested_fractions():
    draw = random.Random(0)
    for _case in range(500):
        latex, expected, _is_sum = expression(draw, 5)
        characters = list(inline(latex).replace(" ", ""))
        assert (value(characters), characters) == (expected, []), latex


def test_two_dimensions():
    assert maths(r"\text{RMSE}=\sqrt{\frac{1}{n}\sum_{i=1}^n e_i^2}").plain.split("\n") == [
        "        ┌────────────",
        "        │  1   n",
        "RMSE =  │ ───  ∑  eᵢ²",
        "       ╲│  n  i=1",
    ]


def test_a_minus_does_not_touch_a_fraction_bar():
    assert maths(r"-\frac{a}{b}").plain.split("\n") == ["   a", "− ───", "   b"]


def test_aligned_lines_meet_at_the_equals_sign():
    latex = r"\begin{aligned}a+b&=c\\&=d\end{aligned}"
    assert maths(latex).plain.split("\n") == ["a + b = c", "      = d"]


def test_a_long_formula_breaks_at_equals_before_plus():
    latex = "s = 100 + 200 + 300 = 300 + 300 = " + " + ".join(["100"] * 6)
    assert maths(latex, 24).plain.split("\n") == [
        "s = 100 + 200 + 300",
        "  = 300 + 300",
        "  = 100 + 100 + 100",
        "  + 100 + 100 + 100",
    ]


def test_a_fraction_that_cannot_break_goes_on_one_line_with_brackets():
    terms = " + ".join(map(str, range(100, 120)))
    lines = rows(rf"$$\frac{{{terms}}}{{20}}$$", 40)
    assert " ".join(text.strip() for text in lines) == f"({terms})/20"


@pytest.mark.parametrize(
    "latex",
    [
        r"\foo{x}",
        r"\frac{a}",
        "x^",
        "{a",
        "a}",
        r"\left(a",
        r"\begin{x}a\end{x}",
        "(" * 99 + ")" * 99,
    ],
)
def test_what_cannot_be_read_shows_its_source_and_is_reported(latex):
    assert inline(latex) == maths(latex, 200).plain == latex
    assert len(problems(f"${latex}$")) == 1


@pytest.mark.parametrize("piece", ["{", r"\sqrt", r"\left(", "x^{", r"a\over ", "x^2^", "|", "1+"])
def test_endless_nesting_is_no_crash(piece):
    assert maths(piece * (3900 // len(piece)) + "x").plain


PIECES = r"""
    { } { } ^ _ ( ) | & \\ \frac \sqrt [ ] \left \right \hat \overline \sum \text \binom x 12
    - = , \quad \begin{cases} \end{cases} \underbrace \not \mathrm \underset \over 漢 $ \
"""


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split()), max_size=10), st.integers(2, 40))
def test_any_input_stays_within_its_width(pieces, width):
    assert all(cell_len(text) <= width for text in maths(" ".join(pieces), width).plain.split("\n"))


def test_a_tower_of_scripts_is_laid_out_once():
    assert inline("x^{" * 30 + "2" + "}y" * 30).count("x") == 30
