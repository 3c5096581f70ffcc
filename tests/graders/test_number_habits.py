"""Numbers among words, in other units and with the habits that a marker would ask about."""

import pytest

from examfit import graders
from examfit.graders.base import Mistake
from examfit.graders.number import NumberKey, precision

COUNT = NumberKey(13, 0)
STARS = NumberKey(2, 0)
NO_STARS = NumberKey(0, 0)
SHARE = NumberKey(0.75)
ROOT = NumberKey(-0.91)
MAE = NumberKey(2.898, unit="min")
PERCENT = NumberKey(95.1, 1, unit="%")
HOURS = NumberKey(7.5, 1, unit="h")
AREA = NumberKey(400, 0, unit="mm²")
CHANGE = NumberKey(-12.5, 1, unit="Punkte")
ROOM = NumberKey(37, 1, unit="Punkte")
THOUSANDS = NumberKey(27.6, 1, unit="Tsd. CHF")
ENGLISH_THOUSANDS = NumberKey(27.6, 1, unit="CHF 1000")
FRANCS = NumberKey(2325, 0, unit="CHF", mistakes=(Mistake("thousands", 2.325, ""),))
SMALL = precision.by_default(0.003)

CASES = {
    "correct": [
        (COUNT, "13 Koeffizienten", "Es sind 13 Koeffizienten.", "13 (inkl. Konstante)", "13,0"),
        (COUNT, "13 (12 Steigungen + 1 Konstante)", "12 + 1 = 13 coefficients", "TN: 13", "13x"),
        (COUNT, "13-mal", "Faktor 13", "×13", "13 von 14 Durchläufen", "sizes[0] = 13", "13!"),
        (COUNT, "103/8 = 12,875, also 13", "12,875 → 13", "13 falsch negative", "13 Fälle"),
        (COUNT, "b̂ = 13", r"\hat{b} = 13", "ŷ(x=3) = 13", "Modell 1 = 13", "b1 = 13", "λ=13"),
        (COUNT, "13, die Konstante mitgezählt", "12 plus 1", "[13.]", "array([13.])", "13 Stk."),
        (COUNT, "13 (12 Prädiktoren + Konstante)", "13 (the intercept + 12 slopes)"),
        (CHANGE, "e -12,5", "12,5 darunter", "12,5 Punkte unter der Grenze", "-12,5 (zu tief)"),
        (CHANGE, "um 12,5 geringer", "reduced by 12.5", "12.5 below the limit", "negativ: 12,5"),
        (ROOM, "37 darüber", "37 unter der Annahme gleicher Distanz", "37, da nichts fehlt"),
        (COUNT, "13 (darunter die Konstante)", "13 smaller folds", "es fehlen 13"),
        (STARS, "2, da p kleiner als 0,01"),
        (NumberKey(-440, 0, unit="CHF"), "-440 CHF (Verlust)", "Verlust: -440"),
        (COUNT, "Loss = 13", "dreizehn", "thirteen rows", "2*Prec*Rec/(Prec+Rec) = 13"),
        (ROOM, "37 Punkte über der Grenze", "steigt um 37", "Die Reserve beträgt 37 Punkte"),
        (ROOT, "-0,91 (starker negativer Zusammenhang)", "-0,91 -> negative Korrelation"),
        (NumberKey(12, 0, unit="Velos"), "12 Velos pro Tag", "12 Velos, weil es regnet"),
        (STARS, "zwei", "zwei Sterne", "two stars", "2 (**)", "2 Sterne, weil p < 0,01", "zweimal"),
        (STARS, "2 (p < 0,01)", "sqrt(2)^2", "exp(ln(2))", "2 Sterne (sehr signifikant)"),
        (NO_STARS, "keine", "keinen Stern", "0 (nicht signifikant)", "none", "null", "no stars"),
        (SHARE, "0,75 bzw. 75 %", "3/4 oder 0,75", "0,75, also 75 %", "30 von 40", "F1 0,75"),
        (SHARE, "Der F1-Score beträgt 0,75.", "Precision bei 0,5: 0,75", "R²: 0,75", "R2 = 0,75"),
        (SHARE, "0,75 (gerundet)", "0,75 (auf 2 Stellen)", "SSE = 3; R² = 0,75", "~0.75"),
        (SHARE, "1 - SSE/SST = 1 - 3/12 = 0,75", "0,75 = 75 %", "0,75 (75 % der Varianz)"),
        (ROOT, "minus 0,91", "r² = 0,83, r = -0,91", "√0,83 = 0,91 => r = -0,91", "0,91 (negativ)"),
        (ROOT, "-0,91 (stark negativ)", "r = -0,91, da die Gerade fällt", "r ist -0,91"),
        (MAE, "2,9", "2,90 Min.", "Der MAE beträgt 2,9 Minuten", "MAE ≈ 2.9 min", "174 s"),
        (NumberKey(2.5), "2,5 °C²", "2.5 Grad^2", "2,5 Minuten", "2,5 Quadratgrad", "2.5 K²"),
        (PERCENT, "95,1 Prozent", "0,951 = 95,1 %", "um 95,1 % höher", "+95,1%", "95,1 % (0,951)"),
        (HOURS, "7,5 Stunden", "7 h 30 min", "7h30", "450 min", "7,5 h (450 min)", "x = 7,5 Std."),
        (AREA, "400 mm^2", "400 Quadratmillimeter", "4 cm²", "4 cm² = 400 mm²"),
        (CHANGE, "sinkt um 12,5", "12,5 Punkte weniger", "-12,5 Pkt.", "-12,5 (Abnahme)"),
        (CHANGE, "ŷ nimmt um 12,5 Punkte ab", "decreases by 12.5 points", "Δŷ = −12,5 Punkte"),
        (THOUSANDS, "27,6 Tsd.", "27.6k", "27,6 TCHF", "27'600 CHF", "CHF 27600", "27,6 Tsd CHF"),
        (THOUSANDS, "27,6 Tausend Franken", "27,6 Tsd. CHF = 27'600 CHF", "27,6 (27'600 Fr.)"),
        (THOUSANDS, "27,6 = 27600 CHF", "CHF 27,6 Tsd.", "27,6 (in Tsd. CHF)", "27'600.- Fr."),
        (ENGLISH_THOUSANDS, "27.6 thousand CHF", "27.6 kCHF", "27600 francs", "27.6 (CHF 1000)"),
        (FRANCS, "2325", "2'325.-", "Fr. 2325.–", "2325 Franken pro Monat", "2325 CHF/Monat"),
        (NumberKey(27600, 0, unit="CHF"), "27,6 Tsd. CHF", "27.6k", "27.600", "27,600 CHF"),
        (SHARE, "0,75 / 75 %", '"0,75"', "**0,75**", "0,75;", "0,75 (TP=30, FP=10)"),
        (SMALL, "0.003", "0,0030", "3e-3", "0,3 %"),
    ],
    "unreadable": [
        (COUNT, "13 oder 12", "13 (oder 12)", "12 bzw. 13", "nicht 13", "mindestens 13", "> 13"),
        (COUNT, "13 oder mehr", "12 bis 13", "vielleicht 13", "13 (ohne Konstante 12)", "n != 13"),
        (COUNT, "mehr als 13", "n >= 13", "13 Zehntel", "13 zum Quadrat", "13 Mio", "keine Ahnung"),
        (COUNT, "zwischen 12 und 13", "13, 12", "13 (oder zwölf)", "13, oder mehr", "13 weniger"),
        (COUNT, "nicht = 13", "n <= 13", "13 a", "13, eher 12", "Wurzel aus 13 oder so"),
        (SHARE, "0,75 mal n", "Kehrwert von 0,75", "0,75x", "0,75 (falsch)", "1=" * 499 + "1"),
        (NO_STARS, "keine Ahnung", "no idea", "?"),
        (ROOT, "+-0,91", "±0,91", "r = +/- 0,91", "r = 0,91 oder r = -0,91", "0,91 und -0,91"),
        (ROOT, "r1 = 0,91, r2 = -0,91", "-+0,91", "0,91; -0,91"),
        (SHARE, "75", "0,74 oder 0,75"),
        (MAE, "2,89", "2,9 h", "2,9 kg", "2:54", "2,9 min²"),
        (PERCENT, "0,951", "0,95", "951/1000"),
        (THOUSANDS, "27600", "27,600", "27.600", "42,000 - 14,400", "27,6 CHF", "27,6 Mio"),
        (ENGLISH_THOUSANDS, "27600", "27,600"),
        (FRANCS, "2.325", "1.200 + 1.125", "2325 Euro", "2325 CHF Verlust"),
        (NumberKey(-440, 0, unit="CHF"), "440 CHF Verlust", "a loss of 440", "440 (Verlust)"),
        (ROOM, "37 darunter", "37 (unterhalb)", "37 kleiner als A", "Senkung um 37", "37 below"),
        (ROOM, "37 zu tief", "um 37 überschätzt", "es fehlen 37", "37 points short"),
        (CHANGE, "12,5 zu wenig", "overestimated by 12.5"),
        # Words that no table knows, wherever they follow, and words against the sign.
        (ROOM, "37 abwärts", "37 Punkte Rückstand", "37 (im Keller)", "37, also Einbruch"),
        (ROOM, "37 → darunter", "37 pro Jahr abwärts", "37 abwärts, p = 0,01", "37 (↓)", "37 (-)"),
        (ROOM, "Einbruch um 37", "plummets by 37", "37 (stark negativ)", "37 (nicht darüber)"),
        (COUNT, "13 Billiarden", "13 grand", "13 per mille", "13 pro Tausend", "13 M", "13 Paare"),
        (COUNT, "13 (Millionen insgesamt)", "x = 13 Mille", "dreizehn Billiarden", "13 Verlust"),
        (ROOM, "37 (minus)", "37 (im Minus)"),
        (CHANGE, "-12,5 darüber", "-12,5 Punkte mehr", "steigt um -12,5", "12,5 abwärts"),
        (COUNT, "12.9999999999", "13.000000001"),
        (SMALL, "0,00"),
    ],
    "wrong": [
        (COUNT, "12,5", "13,4", "12 Koeffizienten", "zwölf", "13 → 12"),
        (STARS, "1,5", "1,5 Sterne", "ein Stern", "keine"),
        (ROOT, "0,91", "r ist 0,91"),
        (CHANGE, "steigt um 12,5", "12,5 Punkte"),
        (MAE, "2,91", "2,88", "3"),
        (PERCENT, "0,951 %", "0,9"),
        (THOUSANDS, "27,900", "28'000 CHF", "276"),
        (FRANCS, "2,3"),
        (SMALL, "0", "0.004", "-0.003"),
    ],
}


@pytest.mark.parametrize("verdict", CASES)
def test_verdicts(verdict):
    found = {
        (key.value, answer): graders.grade(key, answer).verdict
        for key, *answers in CASES[verdict]
        for answer in answers
    }
    assert {case: got for case, got in found.items() if got != verdict} == {}


@pytest.mark.parametrize(
    ("key", "answer", "said"),
    [
        (MAE, "2,89", "Round"),
        (THOUSANDS, "27600", "Tsd. CHF"),
        (STARS, "1,5", "whole"),
        (STARS, "**", "digits"),
    ],
)
def test_the_question_names_the_habit(key, answer, said):
    assert said in graders.grade(key, answer).feedback


def test_the_line_under_the_input_does_not_depend_on_the_value():
    for key, *answers in (row for rows in CASES.values() for row in rows):
        other = NumberKey(key.value + 41.3, key.decimals, unit=key.unit)
        assert key.instruction("screen") == other.instruction("screen")
        assert [graders.read(key, a) for a in answers] == [graders.read(other, a) for a in answers]


@pytest.mark.parametrize(
    "key",
    [
        SMALL,
        precision.by_default(-0.00049996),
        precision.by_default(1e-16),
        NumberKey(27.612, 3, unit="Tsd. CHF"),
        precision.within(27.612, 0.00001, relative=True),
        NumberKey(2.325, 3, mistakes=(Mistake("francs", 2325, ""),)),
    ],
)
def test_the_model_answer_is_never_asked_about(key):
    assert graders.grade(key, graders.model_answer(key)).verdict == "correct"
