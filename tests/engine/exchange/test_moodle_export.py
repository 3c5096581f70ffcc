import re
from xml.etree import ElementTree

import pytest
import yaml

from examfit.engine.exchange.moodle.embedded import Answer, Field
from examfit.engine.exchange.moodle.fields import number_field
from examfit.engine.text.markdown import escape
from examfit.engine.text.plain import plain
from examfit.graders import grade
from examfit.graders.keys import NumberKey
from examfit.graders.number.precision import accepts
from support.exchange import HOSTILE, exported, imported

# From question_bank::fraction_options in Moodle's question/engine/bank.php.
PERCENTAGES = {100 * p / q for q in (*range(1, 7), 10) for p in range(q + 1)}
PERCENTAGES |= {100 / q for q in (7, 8, 9, 20)}


@pytest.fixture
def export(tmp_path):
    def export(questions, **options):
        if not isinstance(questions, str):
            questions = yaml.safe_dump(questions, allow_unicode=True)
        result = exported(tmp_path / "out.xml", questions, **options)
        elements = ElementTree.parse(tmp_path / "out.xml").getroot()
        result.categories = [element.text for element in elements.findall("*/category/text")]
        result.questions = {
            q.findtext("idnumber"): q for q in elements if q.find("name") is not None
        }
        return result

    return export


def answers(question):
    return [(a.findtext("text"), a.get("fraction")) for a in question.findall("answer")]


def test_variants_of_a_number_have_their_own_keys_and_mistakes(export):
    result = export(
        """
        - {id: fixed, type: number, prompt: 'Share?', answer: 75, unit: '%', tolerance: 2%}
        - id: third
          type: number
          given: {a: 'integers(10, 999)'}
          prompt: Divide {{ a }} by 3.
          answer: a/3
          hint: Share it out.
          explanation: It is $a/3$.
          mistakes: [{id: times, answer: 3*a, feedback: You multiplied.}]
        """,
        head="topic: t\ntitle: In/out\ncourse: ml",
        variants=3,
    )
    assert list(result.questions) == ["fixed", "third", "third-v2", "third-v3"]
    assert result.categories == ["$course$/top/ml/In//out", "$course$/top/ml/In//out/third"]
    fixed, *drawn = result.questions.values()
    assert (fixed.findtext("answer/tolerance"), fixed.findtext(".//unit_name")) == ("1.5", "%")
    values = set()
    for question in drawn:
        asked = question.findtext("questiontext/text")
        values.add(a := int(re.search(r"Divide (\d+)", asked)[1]))
        assert "Round to 2 decimals" in asked
        (right, full), (wrong, none) = answers(question)
        assert (float(right), full, float(wrong), none) == (pytest.approx(a / 3), "100", 3 * a, "0")
        assert question.findtext("answer[2]/feedback/text") == "You multiplied."
        assert question.findtext("generalfeedback/text") == r"It is \(a/3\)."
        assert question.findtext("hint/text") == "Share it out."
    assert len(values) == 3 and result.losses == []


@pytest.mark.parametrize(
    "key",
    [
        NumberKey(0.125),
        NumberKey(250000, 0),
        NumberKey(-3.7, 1, 0.001),
        NumberKey(80.0, 2, 0.05, relative=True),
        NumberKey(0.3, 2, 0.001, relative=True),
        NumberKey(0.0001, 2, 0.01, relative=True),
    ],
)
def test_moodle_accepts_the_numbers_that_examfit_accepts(key):
    (answer,) = number_field(key).answers
    beyond = 1.001 * float(answer.tolerance) or 0.001
    for side in (-1, 1):
        assert accepts(key, float(answer.text) + side * 0.999 * float(answer.tolerance))
        assert not accepts(key, float(answer.text) + side * beyond)


def choice(id, right, wrong):
    options = [{"text": f"o{n}", "correct": n < right} for n in range(right + wrong)]
    return {"id": id, "type": "choice", "prompt": "Pick", "choices": options}


def test_percentages_are_on_moodles_list(export):
    shapes = [(1, 3), (2, 0), (3, 2), (6, 7), (7, 12), (9, 3)]
    result = export([choice(f"q{n}", *shape) for n, shape in enumerate([*shapes, (11, 2)])])
    *listed, odd = result.questions.values()
    for question in listed:
        percentages = [float(percent) for _text, percent in answers(question)]
        assert all(min(abs(abs(p) - known) for known in PERCENTAGES) < 1e-4 for p in percentages)
        assert sum(p for p in percentages if p > 0) == pytest.approx(100, abs=1e-3)
    assert [question.findtext("single") for question in listed[:2]] == ["true", "false"]
    assert odd.get("type") == "cloze" and "MULTIRESPONSE" in odd.findtext("questiontext/text")


def test_true_false_terms_and_matching(export):
    questions = export(
        """
        - {id: tf, type: choice, prompt: 'So?', choices: [Wahr, {text: Falsch, correct: true}]}
        - {id: term, type: text, prompt: 'Search?', answer: ['A*', 'a < b']}
        - {id: three, type: match, prompt: Match, pairs: [[a, x], [b, y]], spare: [z]}
        - {id: two, type: match, prompt: Match, pairs: [[a, x], [b, y]]}
        - {id: maths, type: match, prompt: Match, pairs: [[a, $x$], [b, $y$], [c, $z$]]}
        - {id: order, type: match, prompt: Sort, order: [split, fit, score]}
        """
    ).questions

    def pairs(name):
        found = questions[name].findall("subquestion")
        return sorted((pair.findtext("text"), pair.findtext("answer/text")) for pair in found)

    assert questions["tf"].get("type") == "truefalse"
    assert answers(questions["tf"]) == [("true", "0"), ("false", "100")]
    assert answers(questions["term"]) == [(r"A\*", "100"), ("a < b", "100")]
    assert pairs("three") == [("", "z"), ("a", "x"), ("b", "y")]
    assert pairs("order") == [("1.", "split"), ("2.", "fit"), ("3.", "score")]
    assert questions["two"].findtext("questiontext/text").count(":MULTICHOICE:") == 2
    assert questions["maths"].findtext("questiontext/text").count(":MULTICHOICE_V:") == 3


def test_parts_are_embedded_and_come_back(export, tmp_path):
    result = export(
        """
        - id: whole
          prompt: A filter.
          parts:
            - {id: p, type: number, prompt: Precision, answer: 0.6, points: 0.5}
            - {id: f, type: number, prompt: Twice that, answer: 2*p}
            - id: c
              type: choice
              prompt: Which
              choices: [{text: '$\\frac{1}{2}$', correct: true}, '=1']
            - {id: g, type: formula, prompt: Line, symbols: {x: real}, answer: 2*x}
        - {id: card, type: card, prompt: Front, answer: Back}
        """
    )
    whole = result.questions["whole"]
    assert "{1:NUMERICAL:=0.6:0.005}" in whole.findtext("questiontext/text")
    assert "2" in whole.findtext("generalfeedback/text")
    assert "carried" in result.said_of("whole") and "formulas" in result.said_of("whole")
    assert result.questions["card"].get("type") == "essay" and result.said_of("card")

    bank = imported(tmp_path / "out.xml")
    assert [part.points for part in bank.variants["whole"].parts] == [1, 2, 2]
    for part, typed in enumerate(["0.6", "1.2", [r"$\frac{1}{2}$"]]):
        assert bank.verdict("whole", typed, part) == "correct"
    assert bank.verdict("whole", [r"\=1"], 2) == "wrong"
    assert bank.variants["card"].parts[0].key.text == "Back"


def test_embedded_escapes():
    options = (Answer(r"\{a\} #1", 100, "x &lt; y"), Answer("=b~c\\"), Answer("%50%"))
    assert Field("MCV", options).written() == (
        r"{1:MCV:=\{a\\} \#1#x &amp;lt; y~%0%=b&amp;\#126;c\ ~%0%%50%}"
    )


@pytest.mark.parametrize("embedded", [False, True])
def test_text_stays_text_both_ways(export, tmp_path, embedded):
    texts = [*HOSTILE, "a~b#c}"]
    options = [{"text": escape(t), "feedback": escape(t), "correct": t == "yes"} for t in texts]
    prompt = escape(" ".join(texts))
    task = {"id": "q", "type": "choice", "prompt": prompt, "choices": options, "shuffle": False}
    export([{"id": "q", "prompt": prompt, "parts": [task]} if embedded else task])
    variant = imported(tmp_path / "out.xml").variants["q"]
    (part,) = variant.parts
    assert plain(variant.prompt).startswith(" ".join(texts))
    assert [(plain(o.text), plain(o.feedback)) for o in part.key.options] == [(t, t) for t in texts]
    assert grade(part.key, ["yes"]).verdict == "correct"
