"""Both directions, against Anki's own code."""

import html
import sqlite3
import zipfile

import pytest
import yaml
import zstandard
from anki.collection import Collection, ExportAnkiPackageOptions, ImportAnkiPackageRequest
from bs4 import BeautifulSoup
from PIL import Image

from examfit.engine.base.errors import InputError
from examfit.engine.exchange import limits
from examfit.engine.exchange.anki import cloze, package
from examfit.engine.text.markdown import escape
from support.exchange import HOSTILE, exported, imported


@pytest.fixture
def anki(tmp_path):
    collection = Collection(str(tmp_path / "collection.anki2"))
    yield collection
    collection.close()


def add(anki, notetype, *values, deck="Stats", tags=()):
    note = anki.new_note(anki.models.by_name(notetype))
    note.fields[: len(values)] = values
    note.tags = list(tags)
    anki.add_note(note, anki.decks.id(deck))
    return note


def saved(anki, path, legacy=False):
    options = ExportAnkiPackageOptions(with_scheduling=True, with_media=True, legacy=legacy)
    anki.export_anki_package(out_path=str(path), options=options, limit=None)
    return path


def load(anki, path):
    return anki.import_anki_package(ImportAnkiPackageRequest(package_path=str(path))).log


def shown(side):
    soup = BeautifulSoup(side, "html.parser")
    for style in soup("style"):
        style.extract()
    return soup.get_text()


def as_oldest(path):
    with zipfile.ZipFile(path) as archive:
        collection = archive.read("collection.anki21")
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("collection.anki2", collection)


@pytest.mark.parametrize("layout", ["anki21b", "anki21", "anki2"])
def test_stock_note_types(anki, tmp_path, layout):
    add(anki, "Basic", r"What is \(\bar x\)?", "The <b>mean</b>", tags=["exam::1", "Größe"])
    add(anki, "Basic (and reversed card)", "Hund", "dog", deck="Stats::Wörter")
    add(anki, "Basic (optional reversed card)", "Katze", "cat", "y")
    add(anki, "Basic (optional reversed card)", "Maus", "mouse")
    add(anki, "Cloze", "{{c1::Ridge}} uses {{c2::L2::norm}}, as {{c1::weight decay}}", "More")
    add(anki, "Basic (type in the answer)", "Capital of Peru?", "<b>Lima</b>")
    path = saved(anki, tmp_path / "deck.apkg", legacy=layout != "anki21b")
    if layout == "anki2":
        as_oldest(path)
    assert f"collection.{layout}" in zipfile.ZipFile(path).namelist()

    bank = imported(path)
    *cards, typed = bank.variants.values()
    assert [(card.prompt, card.parts[0].key.text) for card in cards] == [
        (r"What is $\bar x$?", "The **mean**"),
        ("Hund", "dog"),
        ("dog", "Hund"),
        ("Katze", "cat"),
        ("cat", "Katze"),
        ("Maus", "mouse"),
        (r"\[…\] uses L2, as \[…\]", "**Ridge** uses L2, as **weight decay**"),
        (r"Ridge uses \[norm\], as weight decay", "Ridge uses **L2**, as weight decay"),
    ]
    assert (cards[-1].explanation, typed.explanation) == ("More", "")
    assert [bank.verdict(typed.id, answer) for answer in ("lima", "Quito")] == ["correct", "wrong"]
    assert (typed.course, cards[1].objective) == ("stats", "woerter")
    assert set(bank.catalog.entries[0].tags) == {"exam::1", "Größe"}
    assert bank.losses == []


@pytest.mark.parametrize(
    "text",
    [
        "{{c1::Canberra was {{c2::founded::verb}}}} in {{c3::1913}}",
        "{{c1::a::b::c}} }} {{c1,2::both}} {{c12::x}}",
        "{{c2::a {{c1::b {{c2::c}}}} d::hint}} {{c::no}}",
    ],
)
def test_cloze_fronts_are_those_of_anki(anki, text):
    for card in add(anki, "Cloze", text).cards():
        ours = cloze.render(text, card.ord + 1, lambda hidden, hint: f"[{hint or '...'}]")
        assert ours == shown(card.question())


def test_gaps_in_maths_code_and_across_lines(anki, tmp_path):
    add(anki, "Cloze", r"\(a^2 + {{c1::b^2}}\)")
    add(anki, "Cloze", "<code>df.{{c1::mean}}()</code>")
    add(anki, "Cloze", "Steps: {{c1::<div>fit</div><div>predict</div>}}")
    add(anki, "Cloze", "x[[0]] is {{c1::y[1]::a [hint]}}")
    assert imported(saved(anki, tmp_path / "deck.apkg")).sides == [
        (r"$a^2 + [\ldots]$", "$a^2 + b^2$"),
        ("df.[…]()", "df.mean()"),
        ("Steps: […]", "Steps:\n\nfit\n\npredict"),
        ("x[[0]] is [a [hint]]", "x[[0]] is y[1]"),
    ]


def test_own_note_type(anki, tmp_path):
    notetype = anki.models.new("Words")
    for name in ("Word", "Meaning", "Clue", "Example", "Page"):
        anki.models.add_field(notetype, anki.models.new_field(name))
    template = anki.models.new_template("Forward")
    template["qfmt"] = "Translate {{Word}} {{hint:Clue}} {{tts de_DE:Word}}"
    template["afmt"] = "{{FrontSide}}<hr>{{Meaning}}{{#Example}}<br>As in: {{Example}}{{/Example}}"
    anki.models.add_template(notetype, template)
    anki.models.add(notetype)
    add(anki, "Words", "Hund", "dog", "barks", "[$]x^2[/$]", "12")
    add(anki, "Words", "Maus", "mouse")
    bank = imported(saved(anki, tmp_path / "deck.apkg"))
    assert bank.sides == [("Translate Hund", "dog\nAs in: $x^2$"), ("Translate Maus", "mouse")]
    assert [variant.hint for variant in bank.variants.values()] == ["barks", ""]
    assert "“Page”" in bank.said_of("Hund")


def own_type(anki, names, front, back, css=""):
    notetype = anki.models.new("Own")
    for name in names:
        anki.models.add_field(notetype, anki.models.new_field(name))
    template = anki.models.new_template("Card")
    template["qfmt"], template["afmt"], notetype["css"] = front, back, css
    anki.models.add_template(notetype, template)
    anki.models.add(notetype)


@pytest.mark.parametrize("legacy", [False, True])
def test_what_anki_hides_stays_hidden(anki, tmp_path, legacy):
    front = '<img src="_logo.png">{{Ask}}<div class="secret">{{Key}}</div><p hidden>{{Key}}</p>'
    back = "{{Key}}"
    own_type(anki, ["Ask", "Key"], front, back, ".card .secret { display: none }")
    add(anki, "Own", "Lasso?", "L1")
    assert imported(saved(anki, tmp_path / "deck.apkg", legacy)).sides == [("Lasso?", "L1")]


@pytest.mark.parametrize(
    ("front", "back"),
    [("{{Word}}<script>offer(`{{More}}`)</script>", "{{More}}"), ("{{Word}}", "{{More}}<SCRIPT>")],
)
def test_an_unknown_note_type_with_a_script_is_left_out(anki, tmp_path, front, back):
    own_type(anki, ["Word", "More"], front, back)
    add(anki, "Own", "Which of these?", "2|mean|median")
    bank = imported(saved(anki, tmp_path / "deck.apkg"))
    assert bank.count == 0 and "“Own” has a script" in bank.said_of("Which")


def test_a_typed_answer_gets_no_colour_label(anki, tmp_path):
    add(anki, "Basic (type in the answer)", "Which?", 'red <font color="red">wine</font>')
    bank = imported(saved(anki, tmp_path / "deck.apkg"))
    assert bank.verdict(*bank.variants, "red wine") == "correct"


def test_scripted_options_without_a_key_are_left_out(anki, tmp_path):
    front = "{{Front}}<script>offer(`{{Choices}}`)</script>"
    own_type(anki, ["Front", "Choices", "Back"], front, "{{Back}}")
    add(anki, "Own", "Which of these?", "median<br>mean", "It uses ranks.")
    bank = imported(saved(anki, tmp_path / "deck.apkg"))
    assert bank.count == 0 and "none of its options" in bank.said_of("Which")


def test_multiple_choice_notes(anki, tmp_path):
    names = ["Question", "QType (0=kprim,1=mc,2=sc)", "Q_1", "Q_2", "Q_3", "Answers", "Extra 1"]
    own_type(anki, names, "{{Question}}<p hidden>{{Answers}}</p>", "<script>mark()</script>")
    add(anki, "Own", "Robust?", "2", "mean", "<b>median</b>", "<br>", "0&nbsp;1", "Ranks.")
    add(anki, "Own", "Squares?", "1", "MSE", "MAE", "RMSE", "1 0 1")
    add(anki, "Own", "Keyless?", "2", "a", "b", "", "")
    bank = imported(saved(anki, tmp_path / "deck.apkg"))
    robust, squares = bank.variants.values()
    assert (robust.prompt, robust.explanation) == ("Robust?", "Ranks.")
    assert not robust.parts[0].key.multiple
    assert bank.verdict(robust.id, ["**median**"]) == "correct"
    assert bank.verdict(squares.id, ["MSE", "RMSE"]) == "correct"
    assert "none of its options" in bank.said_of("Keyless")


@pytest.mark.parametrize("legacy", [False, True])
def test_pictures_come_along(anki, tmp_path, legacy):
    for name, colour in [("größe 1.png", "red"), ("b.webp", "blue")]:
        Image.new("RGB", (4, 4), colour).save(tmp_path / name)
        anki.media.add_file(str(tmp_path / name))
    add(anki, "Basic", '<img src="größe 1.png">', '<img src="b.webp">')
    bank = imported(saved(anki, tmp_path / "deck.apkg", legacy), tmp_path / "x.yaml")
    assert (bank.count, bank.losses) == (1, [])
    assert (
        next(tmp_path.glob("x-files/groesse-1-*.png")).read_bytes()
        == (tmp_path / "größe 1.png").read_bytes()
    )
    with Image.open(next(tmp_path.glob("x-files/b-*.png"))) as converted:
        assert converted.getpixel((0, 0))[2] > 250


def test_what_is_lost_is_listed(anki, tmp_path):
    add(anki, "Basic", "Curve [sound:curve.mp3]", "ROC [sound:roc.mp3]")
    add(anki, "Basic", "Which chord? [sound:chord.mp3]", "C major")
    add(anki, "Basic", "Draw it", '<img src="only.png">')
    add(anki, "Cloze", "{{c1::image-occlusion:rect:left=.1:top=.2}}")
    add(anki, "Basic", "Long", "x" * 30_000)
    anki.sched.suspend_cards(add(anki, "Basic", "Resting", "yes").card_ids())
    bank = imported(saved(anki, tmp_path / "deck.apkg"))
    assert bank.sides == [("Curve", "ROC"), ("Resting", "yes")]
    assert "curve.mp3" in bank.said_of("Curve") and "roc.mp3" in bank.said_of("Curve")
    assert "suspended" in bank.said_of("Resting")
    assert len(bank.left_out) == 4
    assert "only.png" in bank.said_of("Draw it")
    assert "characters" in bank.said_of("Long")


def test_a_second_import_keeps_course_and_ids(anki, tmp_path):
    note = add(anki, "Basic (and reversed card)", "Hund", "dog")
    add(anki, "Basic", "Maus", "mouse")
    out = tmp_path / "bank.yaml"
    first = imported(saved(anki, tmp_path / "deck.apkg"), out).variants
    note["Front"] = "der Hund"
    anki.update_note(note)
    anki.decks.rename(anki.decks.id("Stats"), "Renamed")
    add(anki, "Basic", "Katze", "cat", deck="Renamed")
    second = imported(saved(anki, tmp_path / "deck (1).apkg"), out).variants
    assert list(second)[:3] == list(first) and len(second) == 4
    assert second[next(iter(first))].prompt == "der Hund"
    assert {variant.course for variant in second.values()} == {"stats"}


BANK = """
- {id: card, type: card, prompt: 'What is $\\lambda<1$?', answer: '`alpha`', tags: [a b]}
- {id: term, type: text, prompt: 'L1 penalty?', answer: [Lasso, L1]}
- {id: gap, type: card, prompt: 'Ridge uses [[L2]].'}
- id: pick
  type: choice
  prompt: Which selects?
  choices: [{text: Lasso, correct: true}, {text: Ridge, feedback: It only shrinks.}]
- id: sum
  type: number
  given: {a: 'integers(1, 1000)'}
  prompt: Double {{ a }}.
  answer: 2*a
  mistakes: [{id: same, answer: a, feedback: Double it.}]
- {id: formula, type: formula, prompt: Ratio, symbols: {a: real, b: positive}, answer: a/b}
"""


def test_anki_reads_an_export(anki, tmp_path):
    out = tmp_path / "out.apkg"
    result = exported(out, BANK, head="topic: t\ntitle: Models\ncourse: ml", variants=3)
    assert result.count == len(load(anki, out).new) == anki.card_count() == 8
    cards = {c.note().guid: c for c in map(anki.get_card, anki.find_cards('"deck:ml::Models"'))}
    assert r"\(\lambda&lt;1\)" in cards["examfit/ml/card/1"].question()
    assert "<code>alpha</code>" in cards["examfit/ml/card/1"].answer()
    assert cards["examfit/ml/card/1"].note().tags == ["a_b"]
    assert "[[type:Typed]]" in cards["examfit/ml/term/1"].question()
    assert "L2" not in cards["examfit/ml/gap/1"].question()
    assert "It only shrinks." in cards["examfit/ml/pick/1"].answer()
    assert r"\frac" in cards["examfit/ml/formula/1"].answer()
    assert len({cards[f"examfit/ml/sum/{n}"].question() for n in (1, 2, 3)}) == 3
    assert "not graded" in result.said_of("formula") and "mistakes" in result.said_of("sum")
    assert result.said_of("card") == ""
    assert anki.fix_integrity()[1]


def test_a_second_export_updates_and_keeps_reviews(anki, tmp_path):
    out = tmp_path / "out.apkg"
    exported(out, BANK)
    load(anki, out)
    anki.decks.select(anki.decks.id("t"))
    card = anki.sched.getCard()
    anki.sched.answerCard(card, 3)
    changed = BANK.replace("What is", "Name").replace("type: text", "type: card")
    exported(out, changed.replace("[Lasso, L1]", "Lasso"), now=1_800_000_060)
    log = load(anki, out)
    assert (len(log.new), len(log.conflicting), anki.card_count()) == (0, 0, 6)
    card.load()
    assert card.reps == 1 and shown(card.question()).startswith("Name")


def test_text_stays_text_both_ways(anki, tmp_path):
    questions = [
        {"id": f"q{n}", "type": "card", "prompt": escape(text), "answer": escape(text)}
        for n, text in enumerate(HOSTILE)
    ]
    exported(tmp_path / "out.apkg", yaml.safe_dump(questions, allow_unicode=True))
    load(anki, tmp_path / "out.apkg")
    cards = [anki.get_card(id) for id in sorted(anki.find_cards(""))]
    assert [shown(card.question()) for card in cards] == HOSTILE
    assert not any(card.question_av_tags() or r"\(" in card.question() for card in cards)

    plain = [text for text in HOSTILE if "sound" not in text]
    for text in plain:
        add(anki, "Basic", html.escape(text), html.escape(text), deck="t")
    bank = imported(saved(anki, tmp_path / "back.apkg"))
    assert sorted(bank.sides) == sorted((text, text) for text in HOSTILE + plain)
    assert {f"q{n}" for n in range(len(HOSTILE))} <= set(bank.variants)


def packed(path, **members):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name.replace("_", "."), content)
    return path


@pytest.mark.parametrize(
    ("members", "said"),
    [
        ({"media": "{}"}, "no Anki collection"),
        ({"collection_anki2": "not a database"}, "damaged"),
        ({"collection_anki21b": "not zstd"}, "damaged"),
        ({"meta": b"\x08\x04", "collection_anki2": ""}, "newer Anki"),
        ({"collection_anki21b": zstandard.compress(bytes(3_000_000))}, "2 MB"),
        ({"collection_anki2": bytes(3_000_000)}, "2 MB"),
    ],
    ids=range(6),
)
def test_bad_packages(tmp_path, monkeypatch, members, said):
    monkeypatch.setattr(package, "MAX_COLLECTION_BYTES", 2_000_000)
    with pytest.raises(InputError, match=said):
        imported(packed(tmp_path / "bad.apkg", **members))
    assert not list(tmp_path.glob("*.yaml"))


def test_a_view_in_place_of_a_table_is_not_run(tmp_path):
    db = sqlite3.connect(":memory:")
    db.execute(
        "create view notes as with r(n) as (select 1 union all select n from r) select n from r"
    )
    data = db.serialize()
    db.close()
    with pytest.raises(InputError, match="damaged"):
        imported(packed(tmp_path / "bad.apkg", collection_anki2=data))


def test_too_many_cards(anki, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_QUESTIONS", 1)
    add(anki, "Basic (and reversed card)", "a", "b")
    with pytest.raises(InputError, match="2 questions"):
        imported(saved(anki, tmp_path / "deck.apkg"))
