"""The lessons of the built-in course."""

import re

import pytest

from examfit import i18n
from examfit.engine.banks.drawing.lessons import write_lesson
from examfit.engine.base.cache import Cache
from examfit.engine.base.locations import CONTENT
from examfit.engine.catalog.catalog import Catalog
from examfit.engine.expressions.templates import outline, placeholders
from examfit.engine.session.search import LessonFinder
from examfit.engine.text.blocks import read_blocks
from examfit.tui import render
from examfit.tui.render.layout import block_lines
from examfit.tui.render.palette import DARK
from support import course

SCREEN = 22  # the rows between the two bars at 80x24
LESSONS = {
    lesson.entry.id: lesson.source
    for loaded in course.lesson_files().values()
    for lesson in loaded.lessons
}


def test_each_objective_has_a_sound_lesson_in_its_topic():
    assert [(f.faults, f.warnings) for f in course.lesson_files().values()] == [((), ())] * 11
    topics = (loaded.topic for loaded in course.files().values())
    titled = {(topic.id, name) for topic in topics for name in topic.objectives}
    assert {(lesson.topic, name) for name, lesson in LESSONS.items()} == titled


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_is_complete_and_fills_one_to_two_screens(name):
    for lang, lesson in write_lesson(LESSONS[name]).items():
        i18n.activate(lang)
        assert lesson.trap
        assert lesson.exam
        assert "ß" not in lesson.text
        assert render.problems(lesson.text) == []
        assert SCREEN <= len(block_lines(read_blocks(lesson.text), render.WIDTH, DARK)) < 2 * SCREEN


@pytest.mark.parametrize("name", LESSONS)
def test_both_languages_compute_the_same_example(name):
    def computed(text):
        return [re.sub(r"'[^']*'", "''", slot.source) for slot in placeholders(text)]

    text = LESSONS[name].text
    assert sorted(computed(text["de"])) == sorted(computed(text["en"]))
    assert computed(text["en"])
    assert not re.search(r"≈ *\d|\\approx *\d{2}", outline(text["en"]))


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    files = sorted((CONTENT / "course").glob("*-lessons.yaml"))
    return Catalog([files], Cache(tmp_path_factory.mktemp("cache"))).load()


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("Overfitting", "over-underfit"),
        ("überanpassung", "over-underfit"),
        ("U\u0308beranpassung", "over-underfit"),
        ("k-Fold", "cv-steps"),
        ("k fold", "cv-steps"),
        ("KFold", "cv-steps"),
        ("Data Leakage", "cv-leakage"),
        ("Datenleck", "cv-leakage"),
        ("Feature Selection", "lasso-traits"),
        ("Merkmalsauswahl", "lasso-traits"),
        ("Sensitivität", "recall"),
        ("multikoll", "multicollinearity"),
        ("Residuen", "ols-residual"),
        ("p-Wert", "out-stars"),
        ("R²", "r2"),
        ("mse", "mse"),
        ("outliers", "outliers"),
        ("Ausreissern", "outliers"),
        ("thresholds", "threshold"),
        ("regularize", "penalty-idea"),
    ],
)
def test_a_term_of_either_language_finds_its_lesson_first(catalog, lang, query, best):
    i18n.activate(lang)
    assert LessonFinder(catalog, None, catalog.search_texts()).find(query)[0].id == best


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
@pytest.mark.parametrize(
    "query", ["standardize", "standardizing", "standardises", "Standardisieren"]
)
def test_a_word_is_found_in_another_form_or_spelling(catalog, lang, query):
    i18n.activate(lang)
    found = LessonFinder(catalog, None, catalog.search_texts()).find(query)
    assert {"std-coefs", "std-predictions", "penalty-limits"} <= {entry.id for entry in found}
