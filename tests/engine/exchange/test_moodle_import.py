import html

import pytest

from examfit.engine.base.errors import InputError
from examfit.engine.exchange import limits
from examfit.engine.text.plain import plain
from examfit.graders import grade
from support.exchange import HOSTILE, imported


def text(tag, content, attributes=""):
    return f"<{tag} {attributes}><text>{html.escape(content)}</text></{tag}>"


def answer(content, percent, feedback="", more=""):
    said = text("feedback", feedback)
    return f'<answer fraction="{percent}"><text>{html.escape(content)}</text>{said}{more}</answer>'


def question(kind, *body, name="q", prompt="Asked?", format="html"):
    asked = text("questiontext", prompt, f'format="{format}"')
    return f'<question type="{kind}">{text("name", name)}{asked}{"".join(body)}</question>'


def category(path):
    return f'<question type="category">{text("category", path)}</question>'


@pytest.fixture
def read(tmp_path):
    def read(*questions):
        path = tmp_path / "quiz.xml"
        path.write_text(f'\n<?xml version="1.0"?><quiz>{"".join(questions)}</quiz>', "utf-8")
        return imported(path)

    return read


def test_single_choice(read):
    bank = read(
        question(
            "multichoice",
            answer("<p>Lasso</p>", 100),
            answer("Ridge", 0, "It <i>only</i> shrinks."),
            answer("Elastic net", 50),
            text("generalfeedback", "L1 selects."),
            text("hint", "Think of corners."),
            text("correctfeedback", "Your answer is correct."),
            f"<tags>{text('tag', 'week 1')}</tags>",
        )
    )
    variant = bank.variants["q"]
    key = variant.parts[0].key
    assert [option.text for option in key.options] == ["Lasso", "Ridge", "Elastic net"]
    assert grade(key, ["Ridge"]).feedback == "It *only* shrinks."
    assert bank.verdict("q", ["Lasso"]) == "correct" and not key.multiple
    assert (variant.hint, variant.explanation) == ("Think of corners.", "L1 selects.")
    assert bank.catalog.entries[0].tags == ("week 1",)
    assert [loss.message for loss in bank.losses] == [
        "“Elastic net” earns 50 % in Moodle and counts as wrong here."
    ]


def test_multiple_choice(read):
    answers = answer("yes", "33.33333"), answer("no", -100), answer("1e-3", "66.66667")
    bank = read(question("multichoice", "<single>false</single>", *answers))
    assert bank.verdict("q", ["yes", "1e-3"]) == "correct"
    assert bank.verdict("q", ["yes"]) == "partial"
    assert "weights" in bank.said_of("q")


@pytest.mark.parametrize(
    ("answers", "right"),
    [
        ([("true", 100), ("false", 0)], "True"),
        ([("false", 100), ("true", 0)], "False"),
        ([("Wahr", 0), ("Falsch", 100)], "False"),
        ([("true", 0)], "False"),
    ],
)
def test_true_false(read, answers, right):
    bank = read(question("truefalse", *(answer(*pair) for pair in answers)))
    assert bank.verdict("q", [right]) == "correct"


def test_short_answer(read):
    answers = answer("Lasso", 100, "Yes."), answer("*L1*", 100), answer("Ridge", 0, "That is L2.")
    bank = read(
        question("shortanswer", "<usecase>1</usecase>", *answers, answer("*", 0)),
        question("shortanswer", answer(r"\*", 100), name="times"),
    )
    assert [bank.verdict("q", typed) for typed in ("lasso", "L1", "x")] == ["correct"] * 2 + [
        "wrong"
    ]
    assert grade(bank.variants["q"].parts[0].key, "Ridge").feedback == "That is L2."
    assert "wildcards" in bank.said_of("q") and "case" in bank.said_of("q")
    assert bank.verdict("times", "*") == "correct"


@pytest.mark.parametrize(
    ("key", "tolerance", "right", "wrong"),
    [
        ("2.74", "0.01", ["2.73", "2,75"], ["2.76"]),
        ("42", "0", ["42"], ["42.001"]),
        ("5", "0.1", ["5.1"], ["5.3"]),
        ("0,5", "", ["1/2"], ["0.54"]),
        ("-1.6e-19", "1e-21", ["-1.6e-19"], ["0"]),
        ("250000", "500", ["250400"], ["250600"]),
    ],
)
def test_numerical(read, key, tolerance, right, wrong):
    bank = read(question("numerical", answer(key, 100, more=f"<tolerance>{tolerance}</tolerance>")))
    assert {bank.verdict("q", typed) for typed in right} == {"correct"}
    assert {bank.verdict("q", typed) for typed in wrong} == {"wrong"}


def test_numerical_mistakes_and_units(read):
    units = "<units><unit><multiplier>1</multiplier><unit_name>m</unit_name></unit></units>"
    answers = answer("3", 100), answer("9", 0, "Take the root."), answer("-3", 100)
    bank = read(question("numerical", *answers, units))
    assert bank.verdict("q", "3 m") == "correct"
    assert grade(bank.variants["q"].parts[0].key, "9").feedback == "Take the root."
    assert "-3" in bank.said_of("q")


def test_matching_and_ordering(read):
    pairs = [("<b>MAE</b>", "a<b"), ("MSE", "squares"), ("RMSE", "squares"), ("", "spare")]
    body = (
        f"<subquestion><text>{html.escape(item)}</text>{text('answer', option)}</subquestion>"
        for item, option in pairs
    )
    steps = (answer(step, n) for n, step in enumerate(["split", "fit", "score"], 1))
    bank = read(question("matching", *body), question("ordering", *steps, name="o"))
    key = bank.variants["q"].parts[0].key
    solved = {item: plain(key.options[n]) for item, n in zip(key.items, key.solution, strict=True)}
    assert solved == {"**MAE**": "a<b", "MSE": "squares", "RMSE": "squares"}
    assert len(key.options) == 3
    assert bank.verdict("o", ["split", "fit", "score"]) == "correct"


def test_embedded_answers(read):
    prompt = (
        r"<p>\(\frac{1}{2}\) is {2:NM:=0,5:0.01#Good~2#Upside down}, {:SA:=C\#~%100%a&amp;b}, "
        r"{1:MCV:no#Look again~=x\}} and {1:MULTIRESPONSE:=a~b~=c}.</p>"
    )
    bank = read(question("cloze", prompt=prompt))
    variant = bank.variants["q"]
    assert plain(variant.prompt) == r"$\frac{1}{2}$ is [1], [2], [3] and [4]."
    assert [part.points for part in variant.parts] == [2, 1, 1, 1]
    for part, typed in [(0, "0.51"), (1, "C#"), (1, "a&b"), (2, [r"x\}"]), (3, ["a", "c"])]:
        assert bank.verdict("q", typed, part) == "correct"
    assert grade(variant.parts[0].key, "2").feedback == "Upside down"


def test_missing_words_and_essays(read):
    words = (
        f"<selectoption><text>{w}</text><group>1</group></selectoption>" for w in ("up", "down")
    )
    bank = read(
        question("gapselect", *words, prompt="Bias goes [[2]], variance [[1]]."),
        question("essay", text("graderinfo", "Because."), name="e"),
    )
    assert bank.verdict("q", ["down"], 0) == bank.verdict("q", ["up"], 1) == "correct"
    assert bank.variants["e"].parts[0].key.text == "Because."


def test_a_gap_with_one_word_is_filled_in(read):
    words = [("L2", 1), ("L1", 1), ("shrinks", 2)]
    boxes = (f"<dragbox><text>{w}</text><group>{g}</group></dragbox>" for w, g in words)
    bank = read(question("ddwtos", *boxes, prompt="It [[3]] with [[1]]."))
    assert plain(bank.variants["q"].prompt) == "It shrinks with [1]."
    assert bank.verdict("q", ["L2"]) == "correct"


def test_kprime(read):
    rows = (f'<row number="{n}">{text("optiontext", said)}</row>' for n, said in enumerate("xy", 1))
    columns = (
        f'<column number="{n}">{text("responsetext", said)}</column>'
        for n, said in enumerate(["Yes", "No"], 1)
    )
    weights = (
        f'<weight rownumber="{r}" columnnumber="{c}"><value> {int(r != c)}.000 </value></weight>'
        for r in (1, 2)
        for c in (1, 2)
    )
    bank = read(question("kprime", *rows, *columns, *weights))
    assert [part.prompt for part in bank.variants["q"].parts] == ["x", "y"]
    assert bank.verdict("q", ["No"], 0) == bank.verdict("q", ["Yes"], 1) == "correct"


def test_html_entities_outside_of_cdata(read):
    asked = "<questiontext><text>a &rarr; b &amp;lt; c</text></questiontext>"
    bank = read(f'<question type="shortanswer">{asked}{answer("x", 100)}</question>')
    assert [plain(variant.prompt) for variant in bank.variants.values()] == ["a → b < c"]


def test_essays_are_written_answers(read):
    points = text("graderinfo", "<ul><li>Names bias</li><li>Names variance</li></ul>")
    bank = read(
        question("essay", points, text("generalfeedback", "Both matter.")),
        question("essay", name="bare"),
    )
    key = bank.variants["q"].parts[0].key
    assert [point.text for point in key.rubric] == ["Names bias", "Names variance"]
    assert bank.verdict("q", ["Mine", "Names bias"]) == "partial"
    assert bank.variants["q"].explanation == "Both matter."
    assert bank.variants["bare"].parts[0].key.type == "open"
    assert "no model answer" in bank.said_of("bare")


def test_only_the_gaps_of_one_language_are_asked(read):
    prompt = "{mlang de}Eins: {:NM:=1}{mlang}{mlang en,fr}One: {:NM:=1}{mlang}"
    variant = read(question("cloze", prompt=prompt)).variants["q"]
    assert (plain(variant.prompt), len(variant.parts)) == ("One: [1]", 1)


@pytest.mark.parametrize(
    ("format", "prompt", "markdown"),
    [
        ("html", "a\n*b* $$x_1$$ $5", r"a \*b\* $$x_1$$ \$5"),
        ("plain_text", "a <b>\nc", "a \\<b\\>\\\nc"),
        ("moodle_auto_format", "<b>a</b> b\nc", "**a** b\\\nc"),
        ("markdown", r"**a** {{b}} \(x_1 * y_2 * z\)", r"**a** \{\{b\}\} $x_1 * y_2 * z$"),
        ("html", "{mlang de}Hund{mlang}{mlang en}dog{mlang}", "dog"),
        ("html", "{mlang de}Hund{mlang}{mlang other}dog{mlang}?", "dog?"),
        (
            "html",
            '<span lang="en" class="multilang">a <span>big</span> dog</span>'
            '<span lang="de" class="multilang">ein <span>Hund</span></span>',
            "a big dog",
        ),
        ("html", r"$\alpha$ and $b$", r"$\alpha$ and $b$"),
        (
            "html",
            '<span lang="de" class="multilang">Hund</span> '
            '<span class="multilang" lang="en">dog</span>',
            "dog",
        ),
    ],
)
def test_text_formats(read, format, prompt, markdown):
    bank = read(question("shortanswer", answer("x", 100), prompt=prompt, format=format))
    assert bank.variants["q"].prompt == markdown


def test_text_stays_text(read):
    texts = [text for text in HOSTILE if "$$" not in text and "\\(" not in text]
    answers = (answer(html.escape(t), 100 * (n == 0), html.escape(t)) for n, t in enumerate(texts))
    options = read(question("multichoice", *answers)).variants["q"].parts[0].key.options
    assert [(plain(o.text), plain(o.feedback)) for o in options] == [(t, t) for t in texts]


def test_categories_and_ids(read):
    body = answer("x", 100)
    bank = read(
        category("$course$/top/Stats/In//out"),
        question("shortanswer", body, "<idnumber>A-1</idnumber>"),
        question("shortanswer", body, name="Größe 1"),
        category("$cat1$/top/Stats/Tests"),
        question("shortanswer", body, name="Größe 1", prompt="Other?"),
    )
    assert [(e.course, e.objective, e.id) for e in bank.catalog.entries] == [
        ("stats", "in-out", "A-1"),
        ("stats", "in-out", "groesse-1"),
        ("stats", "tests", "groesse-1-2"),
    ]
    assert bank.catalog.objective_title("stats", "stats", "in-out") == "In/out"


def test_what_cannot_be_imported_is_listed(read):
    bank = read(
        question("shortanswer", answer("x", 100), prompt='See <img src="@@PLUGINFILE@@/a.png">'),
        question("stack", name="algebra"),
        question("multichoice", answer("a", 0), answer("b", 0), name="keyless"),
        question("multichoice", answer("a", 100), answer("a", 0), name="twice"),
        question("numerical", answer("NaN", 100), name="nan"),
        question("cloze", name="gapless"),
        question("matching", name="pairless"),
        question("description", name="intro"),
    )
    assert bank.count == 0 and "a.png" in bank.said_of("q")
    names = {loss.question.split()[1].strip("“”") for loss in bank.left_out}
    assert names == {"q", "algebra", "intro", "keyless", "twice", "nan", "gapless", "pairless"}


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("\n<quiz>\n<question>\n</quiz>", "quiz.xml:4"),
        ("<html/>", "not Moodle XML"),
        ('<!DOCTYPE q [<!ENTITY a "b">]><quiz>&a;</quiz>', "entities"),
        ('<?xml version="1.0" encoding="nothing"?><quiz/>', "encoding"),
        ("<quiz>" + " " * 1_000_000, "1 MB"),
    ],
    ids=range(5),
)
def test_refusals(tmp_path, monkeypatch, content, said):
    monkeypatch.setattr(limits, "MAX_XML_BYTES", 1_000_000)
    (tmp_path / "quiz.xml").write_text(content, encoding="utf-8")
    with pytest.raises(InputError, match=said):
        imported(tmp_path / "quiz.xml")


def test_a_description_goes_before_the_questions_that_may_need_it(read):
    first, second, third = (question("shortanswer", answer("x", 100), name=n) for n in "abc")
    passage = question("description", name="data", prompt="<p>n = 5</p>")
    quiz = first, passage, second, category("other"), third
    prompts = [variant.prompt for variant in read(*quiz).variants.values()]
    assert prompts == ["Asked?", "n = 5\n\nAsked?", "Asked?"]
    mark = "<!-- question: 12  -->"
    assert [v.prompt for v in read(mark, *quiz).variants.values()] == [prompts[1], *prompts[1:]]
    unclear = read(mark, passage * 4, first)
    assert unclear.count == 0 and "many descriptions" in unclear.said_of("“a”")


def test_an_exact_number_is_asked_for_as_such(read):
    key = read(question("numerical", answer("2.5", 100))).variants["q"].parts[0].key
    assert key.instruction("screen") == "An exact number"
