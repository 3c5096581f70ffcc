import random
import unicodedata

import pytest
from msgspec.structs import replace

from examfit import i18n
from examfit.engine.model.variant import Part
from examfit.engine.plots.figures import Plot
from examfit.engine.printing.pdf import typeset
from examfit.engine.printing.sheets import exam_sheet, solution_sheet
from examfit.engine.text.latex import symbols
from examfit.engine.text.markdown import escape
from examfit.graders.keys import (
    ChoiceKey,
    DerivationKey,
    FormulaKey,
    MatchKey,
    Mistake,
    NumberKey,
    Option,
    TextKey,
)
from support.papers import paper, variant
from support.pdfs import pdf_text
from support.rendering import PLOTS

pytest.importorskip("typst")


@pytest.fixture(autouse=True)
def english():
    i18n.activate("en")


def asked(prompt):
    return pdf_text(typeset(exam_sheet(paper(variant("q", prompt=prompt)), None)))


def both(*variants, **fields):
    sat = replace(paper(*variants, **fields), seed=424242)
    return (pdf_text(typeset(sheet(sat, 2))) for sheet in (exam_sheet, solution_sheet))


def test_keys_and_the_seed_are_only_on_the_solution_sheet():
    key = NumberKey(2.7386, unit="kg", mistakes=(Mistake("no-root", 7.5, "Take the root."),))
    exam, solutions = both(variant("rmse", Part(key, explanation="Square first.")), points=4)
    for wanted in ("Name:", "Version 2", "20 minutes", "4 points", "How much?", "2 decimals", "kg"):
        assert wanted in exam
    for secret in ("2.74", "Square first.", "424242", "7.50", "rmse", "Grade table"):
        assert secret in solutions
        assert secret not in exam


def test_parts_share_the_points_and_keys_name_the_letters_of_the_paper():
    choice = ChoiceKey((Option("first"), Option("second", correct=True)))
    match = MatchKey(("MAE", "MSE"), ("squared", "spare", "absolute"), (2, 0))
    parts = Part(choice, "c", points=1), Part(match, "m", points=2), Part(TextKey(("x", "y")), "t")
    exam, solutions = both(variant("q", *parts), points=6)
    assert "A first B second" in exam
    assert "C absolute" in exam
    assert "a) B second 1.5 points" in solutions
    assert "b) C MAE → absolute 3 points A MSE → squared" in solutions
    assert "Also right: y" in solutions


def test_a_tolerance_takes_the_place_of_rounding():
    exam, _solutions = both(variant("q", Part(NumberKey(1, tolerance=0.05, relative=True))))
    assert "within ±5 %" in exam
    assert "Round" not in exam


def test_formulas_come_with_their_symbols_and_derivations_with_their_start():
    names = {"p": "positive", "q": "positive"}
    formula = Part(FormulaKey("2*p*q/(p+q)", names))
    derivation = Part(DerivationKey("78*p", names, "77*p + p", ("78*p",)))
    exam, solutions = both(variant("f", formula), variant("d", derivation))
    assert "Symbols: p, q" in unicodedata.normalize("NFKC", exam)
    assert "77" in exam
    assert "78" in solutions
    assert "78" not in exam.partition("Question 2")[2].partition("Mock")[0]


def test_own_thresholds_make_the_grade_table():
    sat = replace(paper(variant("q"), points=10), thresholds=((80, "A"), (50, "B")))
    assert "8.00 80 A 5.00 50 B 0.00 0 not passed" in pdf_text(typeset(solution_sheet(sat, None)))


@pytest.mark.parametrize(
    "wrap",
    [
        escape,
        lambda text: f"`{text}`",
        lambda text: f"````python\n{text}\n````",
        lambda text: f"|a|\n|-|\n|{escape(text)}|",
        lambda text: rf"$\text{{{text}}}$",
        lambda text: rf"$$\operatorname{{{text}}}$$",
        lambda text: rf"$\unknown {text}$",
        lambda text: Plot(PLOTS[0].series, title=text).markdown(),
    ],
)
def test_typst_markup_stays_text(wrap):
    text = '")] #read("sheet.typ") // <a> @b *c*'
    assert text in asked(wrap(text))


def test_typst_markup_in_maths_stays_symbols():
    assert '#read("a")' in unicodedata.normalize("NFKC", asked('$#read("a")$')).replace(" ", "")


def test_a_decimal_comma_has_no_gap():
    assert "0,5" in asked("$0{,}5$")


def test_a_wide_table_keeps_every_number():
    numbers = [f"{100000 + column}.25" for column in range(24)]
    assert set(numbers) <= set(asked(f"{'|x' * 24}|\n{'|-' * 24}|\n|{'|'.join(numbers)}|").split())


def test_plots_have_their_labels_and_ticks():
    text = asked("\n".join(plot.markdown() for plot in PLOTS))
    assert {"fitted", "area", "age", "0.01", "100", "Lasso", "fold"} <= set(text.split())


def test_every_macro_and_odd_nesting_can_be_set():
    pieces = [
        *("{}", "{a}", "{a b}", "^", "_", "(", ")", "|", "&", r"\\", "-", "12", "Ж", "x\u0304"),
        *(
            r"\frac",
            r"\sqrt",
            r"\sqrt[3]",
            r"\binom",
            r"\sum",
            r"\min",
            r"\underbrace",
            r"\overset",
        ),
        *(r"\left. a \right|", r"\not", r"\text{}", r"\operatorname{}"),
        *(rf"\begin{{{name}}} & a \\ b \end{{{name}}}" for name in ("cases", "pmatrix", "aligned")),
        *(f"\\{name}" for name in (*symbols.ACCENTS, *symbols.FONTS, *symbols.TEXTS)),
    ]
    draw = random.Random(0)
    formulas = [f"a \\{name} b" for name in symbols.MACROS]
    formulas += [" ".join(draw.choices(pieces, k=draw.randint(1, 4))) for _case in range(400)]
    assert "The end" in asked("\n\n".join([*(f"$${latex}$$" for latex in formulas), "The end"]))
