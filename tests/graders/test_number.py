import numpy as np
import pytest

from examfit import graders, i18n
from examfit.graders.calculator import calculate
from examfit.graders.keys import Mistake, NumberKey
from examfit.graders.number import grading as number
from examfit.graders.number import precision

RMSE = NumberKey(
    7.5**0.5, mistakes=(Mistake("no-root", 7.5, "Take the root."), Mistake("as-mae", 2, "MAE"))
)
SHARE = NumberKey(0.75)
PERCENT = NumberKey(75, 1, unit="%")
PRICE = NumberKey(250000, 0, unit="CHF")


def rows(*groups):
    return [pytest.param(key, a, id=a[:40]) for key, *answers in groups for a in answers]


@pytest.fixture
def german():
    i18n.activate("de")
    yield
    i18n.activate("en")


@pytest.mark.parametrize(
    ("key", "answer"),
    rows(
        (RMSE, "2.74", "2,74", " 2.7386 ", "sqrt(30/4)", "√7,5", "RMSE = 2.74", "2,739", "2.74."),
        (RMSE, "RMSE: 2,74", "≈ 2.74", "RMSE = √(30/4) ≈ 2.74", r"$\sqrt{\frac{30}{4}}$", "+2.74"),
        (RMSE, "sqrt(mean(4, 1, 0, 25))", "√(sum(4;1;0;25)/4)", "mean([4,1,0,25])^0.5"),
        (
            SHARE,
            "0.75",
            ",75",
            "3/4",
            "75%",
            "75 %",
            "7.5e-1",
            "30/(30+10)",
            "¾",
            "30:40",
            "0{,}75",
        ),
        (SHARE, "TP/(TP+FN) = 30/40 = 75 %", "F1-Score = .75", "R² = 0,750", "p-Wert = 7,5·10⁻¹"),
        (NumberKey(0.125), "0.12", "0.13", "0.125"),
        (NumberKey(-2.5), "-2.5", "−2,5", "– 2.5", "e = -2.5", "y - ŷ = 7 - 9.5"),
        (PRICE, "250000", "250'000", "250 000", "250,000", "250.000", "250.000,00", "250,000.00"),
        (
            PRICE,
            "250’000 CHF",
            "chf 250000",
            "2.5e5",
            "250\u202f000",
            r"250\,000",
            "50.000 + 2.500*80",
        ),
        (PRICE, "ŷ(80) = CHF 250'000"),
        (NumberKey(5**0.5, 3), "2.236", "2,236"),
        (NumberKey(2236, 0), "2.236", "2,236", "2 236"),
        (NumberKey(1234567.89), "1.234.567,89", "1,234,567.89", "1 234 567,89"),
        (
            PERCENT,
            "75",
            "75%",
            "75 %",
            "30/40*100",
            "30/40*100%",
            "100% - 25%",
            "1 - 25%",
            "3/4 = 75 %",
        ),
        (NumberKey(10, unit="min"), "10 minutes", "10 Minuten", "10min."),
        (NumberKey(1500, unit="CHF"), "Fr. 1500", "1'500 Franken", "1500 Fr"),
        (PERCENT, "75 Prozent", "75 percent"),
        (NumberKey(80, unit="m²"), "80 m²", "80m^2", "80 m2", "80"),
        (NumberKey(5.44), "2e"),
        (NumberKey(2000), "2e3", "2 x 10^3", "2E+3"),
        (NumberKey(10, tolerance=0.1), "9.9", "10.1"),
        (NumberKey(-200.0, tolerance=0.05, relative=True), "-190", "-210"),
        (NumberKey(0.1249, tolerance=0.01, relative=True), "0.12"),
    ),
)
def test_a_number_is_read_as_people_type_it(key, answer):
    assert graders.grade(key, answer).verdict == "correct"
    assert graders.read(key, answer).latex


@pytest.mark.parametrize(
    ("key", "answer"),
    rows(
        (RMSE, "2.75", "-2.74", "27.4", "2.7", "√7.5 = 2.7"),
        (SHARE, "0.75%", "750"),
        (PERCENT, "0.75%", "7500"),
        (PRICE, "250", "250001", "250,00", "250.0000"),
        (NumberKey(750, 0), "0.750", "0,750"),
        (NumberKey(0.125), "0.1300001", "0.1199999"),
        (NumberKey(10**20 + 1, 0), "1e20"),
        (NumberKey(1e12 + 0.25), "1000000000000.26"),
        (NumberKey(3e-12, 12), "0", "4e-12"),
        (NumberKey(10, tolerance=0.1), "10.11"),
        (precision.within(1 / 3, 0.001), "0.33"),
        (precision.within(0.0004, 0.05, relative=True), "0", "0.0005"),
    ),
)
def test_another_number_is_wrong(key, answer):
    assert graders.grade(key, answer).verdict == "wrong"


@pytest.mark.parametrize(
    "answer",
    [
        *["", "no idea", "2.7.4", "rmse(y, yhat)", "1/0", "nan", "9^9^9^9", "inf", "sqrt(-1)"],
        *["2 74", "2,74 or 7,5", "2.74, 7.5", "7.5 = 2.74", "1 1/2", "2½", "1e999", "exp(exp(99))"],
        *["1,23,456", "25'00", "2..74", "RMSE =", "9" * 1001, "mean(1+2+3)"],
    ],
    ids=lambda answer: answer[:20],
)
def test_what_is_no_number_is_unreadable(answer):
    result = graders.grade(RMSE, answer)
    assert result.verdict == "unreadable"
    assert result.feedback
    assert 0 <= result.position <= len(answer)
    assert number.values(RMSE, answer) == []


@pytest.mark.parametrize(
    ("answer", "mistake"), [("7.5", "no-root"), ("7,50", "no-root"), ("2", "as-mae")]
)
def test_a_wrong_method_is_named(answer, mistake):
    result = graders.grade(RMSE, answer)
    assert (result.verdict, result.mistake) == ("wrong", mistake)


def test_a_mistake_that_equals_the_key_is_ignored():
    result = graders.grade(NumberKey(2.0, mistakes=(Mistake("m", 2.001, ""),)), "2")
    assert (result.verdict, result.mistake) == ("correct", None)


@pytest.mark.parametrize(
    ("key", "answer", "said"),
    [
        (RMSE, "-2.74", "sign"),
        (RMSE, "2.7", "rounded"),
        (SHARE, "75", "%"),
        (PERCENT, "0.75", "percent"),
    ],
)
def test_feedback_names_a_near_miss(key, answer, said):
    assert said in graders.grade(key, answer).feedback


@pytest.mark.parametrize("scale", [0, 3, 6, 9])
def test_both_ends_survive_float_noise_at_any_scale(scale):
    exact = 10**scale + 0.125
    for noisy in (np.nextafter(exact, 0), np.nextafter(exact, np.inf), exact * (1 + 2e-15)):
        key = NumberKey(float(noisy))
        verdicts = [
            graders.grade(key, f"{10**scale}.{d}").verdict for d in ("12", "13", "1199", "1301")
        ]
        assert verdicts == ["correct", "correct", "wrong", "wrong"]


def test_values_are_all_readings_in_the_unit_of_the_key():
    assert number.values(SHARE, "2.236") == [2.236, 2236]
    assert number.values(PERCENT, "75 %") == [75]
    assert precision.accepts(NumberKey(0.125), 0.13)
    assert not precision.accepts(SHARE, float("nan"))


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        ("2,74", "2.74"),
        ("3/4", r"\frac{3}{4} = 0.75"),
        ("75%", r"75\% = 0.75"),
        ("250,000", r"250 \quad \mathrm{or} \quad 250000"),
        ("√2", r"\sqrt{2} = 1.414213562"),
        (" ", ""),
    ],
)
def test_the_reading_shows_the_value_and_not_the_verdict(text, latex):
    assert graders.read(SHARE, text) == graders.read(RMSE, text)
    assert graders.read(SHARE, text).latex == latex


@pytest.mark.parametrize(
    ("key", "text"),
    [
        (NumberKey(0.125), "0.13"),
        (NumberKey(2.675), "2.68"),
        (NumberKey(-0.001), "0.00"),
        (precision.within(0.00042, 0.01, relative=True), "0.00042"),
        (PRICE, "250000"),
    ],
)
def test_the_model_answer_is_rounded_half_up_and_accepted(key, text):
    assert graders.model_answer(key) == text
    assert graders.grade(key, text).verdict == "correct"


def test_german_numbers_have_a_comma(german):
    assert graders.solution(NumberKey(-2.5, unit="kg")) == "−2,50 kg"
    assert calculate("1/4").latex == r"\frac{1}{4} = 0{,}25"


def test_the_calculator_ends_in_the_value():
    assert calculate("2^10 =").latex == "2^{10} = 1024"
    assert calculate("sqrt(2)^2").latex.endswith("= 2")
    assert calculate("2^100").latex.endswith(r"= 1.2676506 \cdot 10^{30}")
    assert calculate("1/0").problem
    assert calculate("2 + x").position == 4


def test_the_instruction_on_screen_names_the_unit():
    assert PRICE.instruction("screen") == "A whole number, in CHF"
    assert PRICE.instruction("paper") == "Round to a whole number."  # its answer line has the unit
