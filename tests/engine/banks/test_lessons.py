"""Lessons in a bank: their forms, their numbers and their faults."""

from textwrap import dedent

import pytest

from examfit.engine.banks.drawing.lessons import write_lesson
from examfit.engine.base.cache import Cache
from examfit.engine.catalog.catalog import Catalog
from examfit.engine.catalog.check.run import check
from examfit.tui import render
from support.banking import load

QUESTION = "questions:\n  - {id: q, objective: mean, type: card, prompt: A, answer: B}\n"


def written(lessons):
    loaded = load("topic: t\nlessons:\n" + lessons)
    assert loaded.faults == ()
    return write_lesson(loaded.lessons[0].source)


@pytest.mark.parametrize(
    "form",
    ["'Is {{ 1/4 }}'", "{de: 'Is {{ 1/4 }}', en: 'Is {{ 1/4 }}'}", "{text: 'Is {{ 1/4 }}'}"],
)
def test_a_lesson_may_be_just_its_text(form):
    lesson = written(f"  a: {form}")
    assert (lesson["de"].text, lesson["en"].text) == ("Is 0,25", "Is 0.25")


def test_the_trap_stands_apart_and_in_the_text():
    lesson = written("  a: {given: {n: 2 + 3}, text: Idea, trap: 'Not {{ n }}', exam: '- One'}")
    assert lesson["en"].trap == "Not 5"
    assert lesson["en"].text == "Idea\n\n**Typical trap:** Not 5\n\n**In the exam:**\n\n- One"


def test_random_values_meet_their_conditions_and_never_change():
    values = "use: errors, given: {k: 'integers(1, 99)'}, require: k > 90"
    lesson = "  a: {" + values + ", text: '{{ k }} {{ y }}'}"
    first = written(lesson)
    assert int(first["en"].text.split()[0]) > 90
    assert first["en"] == first["de"] == written(lesson)["en"]


@pytest.mark.parametrize(
    ("lesson", "line", "said"),
    [
        ("  a: |\n    One\n    {{ nope }}", 5, "nope"),
        ("  a:\n    text: One\n    trapp: Two", 5, "`trap`"),
        ("  a:\n    given: {x: 'meen([1])'}\n    text: One", 4, "`mean`"),
        ("  a:\n    use: nope\n    text: One", 4, "set-up"),
        ("  a:\n    trap: One", 3, "`text` is missing"),
        ("  a: [One]", 3, "list"),
    ],
)
def test_a_faulty_lesson_takes_nothing_else_with_it(lesson, line, said):
    loaded = load(f"topic: t\nlessons:\n{lesson}\n  b: Sound\n{QUESTION}")
    assert [(fault.line, said in str(fault)) for fault in loaded.faults] == [(line, True)]
    assert [each.entry.id for each in loaded.lessons] == ["b"]
    assert len(loaded.questions) == 1


def test_check_finds_what_shows_only_once_a_lesson_is_written(tmp_path):
    bank, more = tmp_path / "bank.yaml", tmp_path / "more.yaml"
    lessons = """\
        topic: t
        lessons:
          mean:
            given: {x: 0}
            text: |
              Fine.

              $\\frac{1}$ and { x }
          maen: '{{ 1/0 }}'
        """
    bank.write_text(dedent(lessons) + QUESTION, encoding="utf-8")
    more.write_text("topic: t\nlessons:\n  mean: Again\n", encoding="utf-8")
    cache = Cache(tmp_path / "cache")
    found = check([[bank, more]], cache, problems=render.problems)
    assert {(fault.file, fault.line) for fault in found.stopping} == {
        (str(bank), 9),
        (str(more), 3),
    }
    lesser = {(fault.line, " ".join(fault.message.split()[-3:])) for fault in found.lesser}
    assert {(8, "as a value."), (9, "the objective `maen`.")} <= lesser
    assert any("cannot be shown" in fault.message and fault.line == 8 for fault in found.lesser)
    assert [fault.file for fault in Catalog([[bank, more]], cache).load().faults] == [str(more)]
