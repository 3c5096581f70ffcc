import csv
import io

import pytest
import yaml

from examfit.engine.base.errors import InputError
from examfit.engine.exchange import limits
from examfit.engine.exchange.tables.cells import Dialect
from examfit.engine.text.markdown import escape
from support.exchange import HOSTILE, exported, imported

CARDS = [("Größe, in m?", "1,5"), ("Say; it", 'He said "no"'), ("Lines", "one\ntwo")]


def table(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def read(tmp_path, content, name="cards.csv", **dialect):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return imported(path, tmp_path / "bank.yaml", dialect=Dialect(**dialect))


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "above",
    [
        [],
        [("Front", "Back")],
        [("Week 1", ""), ("", ""), ("Frage", "Antwort")],
        [("Week 1",), ()],
        [("Saved on", "Monday"), (" QUESTION ", "answer")],
    ],
)
def test_as_spreadsheets_save_them(tmp_path, separator, above):
    rows = [*above, CARDS[0], ("", ""), (), *CARDS[1:], ("", "")]
    bank = read(tmp_path, table(rows, separator))
    assert (bank.sides, bank.left_out) == (CARDS, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_encodings(tmp_path, encoding):
    assert read(tmp_path, table(CARDS, "\t").encode(encoding), "cards.txt").sides == CARDS


def test_a_named_encoding_and_separator(tmp_path):
    content = table(CARDS, "|").encode("mac-roman")
    assert read(tmp_path, content, encoding="mac-roman", separator="pipe").sides == CARDS


@pytest.mark.parametrize(
    ("content", "sides"),
    [
        ("Half?;0,5\nQuarter?;0,25\n", [("Half?", "0,5"), ("Quarter?", "0,25")]),
        ("a; b,c\nd; e,f\n", [("a; b", "c"), ("d; e", "f")]),
        ("sep=;\na,b;c\n", [("a,b", "c")]),
        (",,\n,a,b\n,c,d\n", [("a", "b"), ("c", "d")]),
        ("answer,question\nb,a\nanswer,question\nd,c\n", [("a", "b"), ("c", "d")]),
        ('"Hi" means\thallo\n', [('"Hi" means', "hallo")]),
        ("a,b\rc,d", [("a", "b"), ("c", "d")]),
        ("Q,A\nA,B\n", [("A", "B")]),
        ("#separator:tab\n#html:true\n#guid column:1\ng\t<b>a</b>\tb&amp;c\n", [("a", "b&c")]),
    ],
)
def test_layouts(tmp_path, content, sides):
    assert read(tmp_path, content).sides == sides


def test_named_columns(tmp_path):
    content = (
        "id,Term,Definition,Tags,Hint,Notes,Chapter,Page\n007,a,b,x y,h,n,One,12\n8,c,d,,,,Two,\n"
    )
    bank = read(tmp_path, content)
    card = bank.variants["007"]
    assert (card.hint, card.explanation, card.objective) == ("h", "n", "one")
    assert bank.catalog.entries[0].tags == ("x", "y")
    assert "“Page”" in bank.said_of("line 2")


def test_an_unknown_header_is_pointed_out(tmp_path):
    assert "--header" in read(tmp_path, "German,English\nHund,dog\n").losses[0].message
    bank = read(tmp_path, "German,English\nHund,dog\n", header=True)
    assert bank.sides == [("Hund", "dog")]


def test_rows_that_are_no_cards_are_listed(tmp_path):
    bank = read(tmp_path, "front,back\na,b\nHalf?,0,5\nlonely\n,back\n")
    assert bank.sides == [("a", "b")]
    assert [loss.question[:6] for loss in bank.left_out] == ["line 3", "line 4", "line 5"]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "two columns"),
        (b"only\none\n", "two columns"),
        (b'a,b\nc,"open\nd,e\n', "cards.csv:2"),
        (b"a,b;c\n", "--separator"),
        (b"PK\x03\x04\x00\x00,\x00", "not text"),
        (b"a,b\n" * 1_300_000, "5 MB"),
        (b"a,b\n" * (limits.MAX_QUESTIONS + 2), "a bank takes"),
    ],
    ids=range(7),
)
def test_refusals(tmp_path, content, said):
    with pytest.raises(InputError, match=said):
        read(tmp_path, content)


@pytest.mark.parametrize(
    ("content", "sides"),
    [
        ("guid,text,back extra\nab3X,Recall?,TP / P\n", [("Recall?", "TP / P")]),
        ("No.,Answer,Week,Question\n1,dog,3,Hund\n", [("Hund", "dog")]),
        ("id,German,English\n1,Hund,dog\n", [("Hund", "dog")]),
        ("q,a\n<b>Bias</b>?,one&nbsp;two<br>List<int>\n", [("Bias?", "one two\nList<int>")]),
        ("q,a\nWhat does <b> do?,a < b & c\n", [("What does <b> do?", "a < b & c")]),
        ("q,a\n**Note:** `x*y`,2**3 + 4**5\n", [("Note: x*y", "2**3 + 4**5")]),
        ("q,a\n$x^2$ or $y $,$5 or $6\n", [("$x^2$ or $y$", "$5 or $6")]),
        (
            "Text,Extra\n{{c1::L1}} or {{c2::L2}},More\n",
            [("[…] or L2", "L1 or L2"), ("L1 or […]", "L1 or L2")],
        ),
        ('"a" , "b, ""c"" , d" \ne,f\n', [("a", 'b, "c" , d'), ("e", "f")]),
        ("Title,Text\nBias,Mean error\n", [("Bias", "Mean error")]),
        ("a, b | c\nd | e\n", [("a, b", "c"), ("d", "e")]),
        (
            "#separator:tab\n#html:false\n#notetype column:1\n"
            "Basic (and reversed card)\tVariance\t\\(\\sigma^2\\)\t\n"
            "Basic (optional reversed card)\t<b>\tbold\t\n",
            [("Variance", r"$\sigma^2$"), (r"$\sigma^2$", "Variance"), ("<b>", "bold")],
        ),
    ],
    ids=range(12),
)
def test_what_cells_hold(tmp_path, content, sides):
    bank = read(tmp_path, content)
    assert (bank.sides, bank.left_out) == (sides, [])


def test_tags_can_be_declared_text(tmp_path):
    content = "q,a\nBold?,<b>x</b>\n"
    assert "--no-html" in read(tmp_path, content).losses[0].message
    assert read(tmp_path, content, html=False).sides == [("Bold?", "<b>x</b>")]


def test_the_settings_of_an_anki_file(tmp_path):
    content = "#separator:Semicolon\n#columns:Back;Front\n#deck:Stats::Week 1\n#tags:exam\nb;f\n"
    bank = read(tmp_path, content, "notes.txt")
    entry = bank.catalog.entries[0]
    assert bank.sides == [("f", "b")]
    assert (entry.course, entry.topic, entry.tags) == ("stats", "week-1", ("exam",))


@pytest.mark.parametrize(
    ("content", "columns"),
    [
        ("1,Hund,dog\n2,Maus,mouse\n", ("-", "front", "back")),
        ("x7,noun,Hund,dog\nx8,noun,Maus,mouse\n", ("id", "-", "front", "back")),
    ],
)
def test_unclear_columns_are_asked_about(tmp_path, content, columns):
    with pytest.raises(InputError, match=r"(?s)\. Hund.*--columns"):
        read(tmp_path, content)
    assert read(tmp_path, content, columns=columns).sides == [("Hund", "dog"), ("Maus", "mouse")]


def test_a_misquoted_line_costs_only_its_card(tmp_path):
    bank = read(tmp_path, 'front,back\na,"He said "no", twice"\nc,d\n')
    assert bank.sides == [("c", "d")] and "twice" in bank.said_of("line 2")


def test_prose_is_no_table(tmp_path):
    with pytest.raises(InputError, match="--format"):
        read(tmp_path, "Week 1\nMeans, medians\nRead chapter 2\nThen practise\n", "notes.txt")


def test_edits_keep_ids(tmp_path):
    first = read(tmp_path, "front,back\nHund,dog\nKatse,cat\nMaus,mose\nBank,bench\nBank,bank\n")
    edited = "front,back\nBank,bank\nIgel,hedgehog\nMaus,mouse\nKatze,cat\nHund,dog\nBank,bench\n"
    hund, katze, maus, bench, bank = first.variants
    for name in ("cards (1).csv", "cards.csv"):
        again = read(tmp_path, edited, name).variants
        assert [id for id in again if "igel" not in id] == [bank, maus, katze, hund, bench]
        assert again[hund].course == "cards"


def test_a_card_that_is_gone_is_named(tmp_path):
    gone = list(read(tmp_path, "front,back\nHund,dog\nMaus,mouse\n").variants)[1]
    assert "removed" in read(tmp_path, "front,back\nHund,dog\n").said_of(gone)


@pytest.mark.parametrize(("name", "separator"), [("out.csv", ","), ("out.tsv", "\t")])
def test_text_stays_text_both_ways(tmp_path, name, separator):
    questions = [
        {"id": f"q{n}", "type": "card", "prompt": escape(text), "answer": escape(text)}
        for n, text in enumerate(HOSTILE)
    ]
    out = tmp_path / name
    exported(out, yaml.safe_dump(questions, allow_unicode=True))
    with out.open(encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file, delimiter=separator) for cell in row]
    assert "'=1+1" in cells and not any(cell.startswith(tuple("=+-@")) for cell in cells)
    bank = imported(out)
    assert bank.sides == [(text, text) for text in HOSTILE]
    assert list(bank.variants) == [question["id"] for question in questions]


def test_a_comment_is_hidden_only_in_html(tmp_path):
    bank = read(tmp_path, "Lasso?\tL1<!-- id:7 --><br>sparse\nA comment?\t<!-- x -->\n")
    assert bank.sides == [("Lasso?", "L1\nsparse"), ("A comment?", "<!-- x -->")]


def test_a_card_in_the_line_of_a_setting_is_not_swallowed(tmp_path):
    with pytest.raises(InputError, match="a line of its own"):
        read(tmp_path, "#separator:PipeLasso?|L1\nRidge?|L2\n")
