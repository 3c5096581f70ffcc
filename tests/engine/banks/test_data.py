import io

import pandas as pd
import pytest
import statsmodels.formula.api as smf
from sklearn.linear_model import Lasso, Ridge
from sklearn.preprocessing import scale

from examfit.engine.banks.data.columns import read_columns
from examfit.engine.banks.data.rows import read_sheet
from examfit.engine.banks.drawing import draw
from examfit.engine.banks.entries import entry
from examfit.engine.banks.loading import load_file
from examfit.engine.base.bank_folder import UnusableFile
from examfit.engine.text.blocks import files_in
from examfit.engine.text.plain import plain
from support.pictures import BIRDS, bank_with

DATA = "data: {birds: birds.csv}"
FRAME = pd.read_csv(io.StringIO(BIRDS)).dropna()


def read(text, encoding="utf-8"):
    return read_columns(read_sheet(text.encode(encoding)))


def asking(folder, fields, csv=BIRDS):
    loaded = load_file(
        bank_with(folder, f"- {{id: q, {fields}}}", {"birds.csv": csv.encode()}, DATA)
    )
    assert loaded.faults == ()
    return loaded.questions[0]


def key(folder, answer, csv=BIRDS):
    question = asking(folder, f'type: number, prompt: p, answer: "{answer}"', csv)
    return draw(question, 0, "en").parts[0].key.value


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("name,mass\nMöwe,1834.5\nFink,\nStar,-2.125\n", "utf-8"),
        ('name,mass\r\nMöwe,"1,834.5"\r\nFink,NA\r\nStar,-2.125\r\n,\r\n', "utf-8-sig"),
        ("name;mass;\r\nMöwe;1.834,5;\r\nFink;#NV;\r\nStar;-2,125;\r\n", "cp1252"),
        ("sep=;\nname;mass\nMöwe;1’834.5\nFink;-\nStar;-2.125", "cp1252"),
        ("Birds\t\n\t\nname\tmass\nMöwe\t1834,5\nFink\t\nStar\t-2,125\n", "utf-16"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(text, encoding):
    assert read(text, encoding) == {
        "name": ["Möwe", "Fink", "Star"],
        "mass": [1834.5, None, -2.125],
    }


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("mass\n3,5\n4\n", {"mass": [3.5, 4]}),
        ("a,b\n1.234,x\n", {"a": [1.234], "b": ["x"]}),
        ("a;b\n1.234;0,5\n", {"a": [1234], "b": [0.5]}),
        ('"","ok"\n"1",TRUE\n"2",FALSE\n', {"row": [1, 2], "ok": [True, False]}),
        ("a;b\n12 %;CHF 3\n", {"a": ["12 %"], "b": ["CHF 3"]}),
    ],
)
def test_what_cells_mean(text, columns):
    assert read(text) == columns


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a;b\n7;x\n1.234;y\n", "Line 3: In `1.234`.*decimals or thousands"),
        ('a,b\n"1,234",x\n', "Line 2: In `1,234`.*decimals or thousands"),
        ("a;b\n1.5;x\n2,5;y\n", "Line 3: .*different decimal marks"),
        ("a,b\n1,x\n2,y\n03. Mai,z\n", "Line 4: `03. Mai` stands among the numbers"),
        ("a,b\nx,1,5\n", "Line 2: This row has 3 cells"),
        ("a,b\n,-\nx,1\ny,2\n", "Line 2: This row holds no values"),
        ("a,b\nx,1\nTotal,1\n", "Line 3: .*totals"),
        ("1,2\n3,4\n", "no names"),
        ("a,a\n3,4\n", "Column 2"),
        pytest.param("a\n" + "x\n" * 10_001, "at most 10000 rows", id="long"),
    ],
)
def test_what_could_be_misread_names_its_cause(text, cause):
    with pytest.raises(UnusableFile, match=cause):
        read(text)


def test_a_faulty_table_costs_only_the_questions_that_name_it(tmp_path):
    questions = """
    - {id: with, type: number, prompt: p, answer: len(birds)}
    - {id: without, type: number, prompt: p, answer: 1}
    """
    loaded = load_file(bank_with(tmp_path, questions, {}, "data: {birds: ../birds.csv}"))
    assert [(fault.line, "own folder" in fault.message) for fault in loaded.faults] == [(2, True)]
    assert [question.id for question in loaded.questions] == ["without"]


def test_rows_are_filtered_and_missing_values_are_never_guessed(tmp_path):
    assert key(tmp_path, "mean(birds[birds.species == 'gull'].mass)") == 36.05
    assert key(tmp_path, "len(complete(birds))") == 6
    with pytest.raises(Exception, match="a missing value"):
        key(tmp_path, "mean(birds.mass)")


def test_a_fit_agrees_with_statsmodels(tmp_path):
    model = smf.ols("mass ~ wing + species", FRAME).fit()
    names = ["wing", "species[T.gull]", "species[T.owl]"]
    fit = "regression(birds, y='mass', x=['wing', 'species'])"
    found = key(tmp_path, f"[{fit}.b, {fit}.se, {fit}.p, [{fit}.a, {fit}.r2, {fit}.n]]")
    expected = [*(list(each[names]) for each in (model.params, model.bse, model.pvalues))]
    expected.append([model.params["Intercept"], model.rsquared, 6])
    assert [list(row) for row in found] == [pytest.approx(row) for row in expected]


@pytest.mark.parametrize(("name", "model"), [("lasso", Lasso), ("ridge", Ridge)])
def test_a_penalised_fit_agrees_with_scikit_learn(tmp_path, name, model):
    expected = model(alpha=2).fit(scale(FRAME[["wing"]]), FRAME.mass).coef_[0]
    found = key(tmp_path, f"{name}(regression(birds, y='mass', x='wing'), [2]).b[0][0]")
    assert found == round(expected, 2)


def test_the_largest_table_can_be_fitted_and_is_not_random(tmp_path):
    csv = "x,y\n" + "".join(f"{i},{3 * i + i % 2}\n" for i in range(10_000))
    answer = "regression(birds, y='y').b[0]"
    assert key(tmp_path, answer, csv) == pytest.approx(3)
    assert not entry(asking(tmp_path, f'type: number, prompt: p, answer: "{answer}"')).random


def test_cells_stay_text_in_a_table_and_in_an_attachment(tmp_path):
    fields = "type: card, answer: x, prompt: '{{ birds }} {{ attach(birds) }}'"
    variant = draw(asking(tmp_path, fields, "a_b_;n\n=*x* $y$;1,5\n"), 0, "de")
    assert "a_b_ | n\n=*x* $y$ | 1,5" in plain(variant.prompt)
    assert files_in(variant)[0].content == b"a_b_,n\n'=*x* $y$,1.5\n"


def test_the_attachment_is_the_draw_that_gives_the_key(tmp_path):
    fields = "type: number, given: {s: 'sample(birds, 3)'}, prompt: '{{ attach(s) }}'"
    question = asking(tmp_path, f"{fields}, answer: mean(s.wing)")
    for variant in (draw(question, seed, "en") for seed in range(3)):
        attached = pd.read_csv(io.BytesIO(files_in(variant)[0].content))
        assert len(attached) == 3
        assert attached.wing.mean() == pytest.approx(variant.parts[0].key.value)


@pytest.mark.parametrize(
    ("code", "rows"), [("m = df", {"df": 3}), ("m = birds", {"df": 3, "birds": 7})]
)
def test_code_gets_its_sample_and_the_tables_that_it_names(tmp_path, code, rows):
    fields = f"type: code, prompt: p, given: {{df: 'sample(birds, 3)'}}, compare: m, answer: {code}"
    variables = draw(asking(tmp_path, fields), 0, "en").parts[0].key.draws[0]
    assert {v.name: len(v.data) for v in variables if v.kind == "table"} == rows
