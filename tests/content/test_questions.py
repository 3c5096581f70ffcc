"""Each built-in question, over many seeds. EXAMFIT_SEEDS sets how many."""

import importlib
import os
from pathlib import Path

import pytest

from examfit import graders, i18n
from examfit.engine.banks import grading
from examfit.engine.banks.entries import entry
from examfit.engine.banks.givens import draws_values
from examfit.graders import keys
from examfit.graders.number import GridKey
from examfit.tui import render, wording
from support import course

SEEDS = int(os.environ.get("EXAMFIT_SEEDS", "12"))
RENDERED = max(SEEDS // 3, 2)  # seeds that are also drawn in German, and whose texts are rendered
CASES = [
    pytest.param(question, id=f"{file}/{question.id}")
    for file, loaded in course.files().items()
    for question in loaded.questions
]
# A written answer has a model text in place of a key; test_written.py checks its figures.
KEYED = [case for case in CASES if entry(case.values[0]).type != "open"]
for module in (Path(course.__file__).parent / "solvers").glob("*.py"):
    importlib.import_module(f"support.solvers.{module.stem}")


def seeds(question):
    return range(SEEDS if entry(question).random else 2)


def texts(variant):
    yield from (wording.question(variant), variant.hint, wording.solution(variant))
    for part in variant.parts:
        for named in (*getattr(part.key, "mistakes", ()), *getattr(part.key, "options", ())):
            yield getattr(named, "feedback", "")


@pytest.mark.parametrize("file", course.files())
def test_the_file_is_sound_and_translated(file):
    loaded = course.files()[file]
    assert [str(fault) for fault in (*loaded.faults, *loaded.warnings)] == []


@pytest.mark.parametrize("question", CASES)
def test_it_draws_renders_and_accepts_its_key(question):
    for lang in i18n.LANGUAGES:
        i18n.activate(lang)
        # The solvers read English, so those draws are needed anyway.
        chosen = seeds(question) if lang == "en" else seeds(question)[:RENDERED]
        variants = [course.variant(question.id, seed, lang) for seed in chosen]
        for text in {text for variant in variants[:RENDERED] for text in texts(variant)}:
            assert render.problems(text) == [], text
            assert "ß" not in text
        for variant in variants:
            assert grading.grade(variant, grading.model_answer(variant)).verdict == "correct"
            is_explained = variant.explanation or all(part.explanation for part in variant.parts)
            assert is_explained or variant.type in ("card", "open")
            for part in variant.parts:
                if isinstance(part.key, keys.ChoiceKey):
                    assert all(option.correct or option.feedback for option in part.key.options)
        assert [fault for part in variants[0].parts for fault in graders.faults(part.key)] == []
    wordings = {course.variant(question.id, seed, "en").wording for seed in seeds(question)}
    assert not draws_values(question) or len(wordings) > 1


@pytest.mark.parametrize("question", KEYED)
def test_a_plain_solver_finds_the_key_from_the_text_alone(question):
    first = course.variant(question.id, 0)
    is_computed = draws_values(question) or any(part.key.type == "number" for part in first.parts)
    if first.has_code:
        return  # test_code.py solves it
    if question.id not in course.SOLVERS:
        assert not is_computed, "it needs a solver"
        assert not course.shown(first).blocks("python"), "its snippet must be run"
        return
    for seed in seeds(question):
        variant = course.variant(question.id, seed)
        solved = course.SOLVERS[question.id](course.shown(variant))
        for part in variant.parts:
            key, found = part.key, solved[part.id] if part.id else solved
            where = f"seed {seed}, part {part.id}"
            if isinstance(key, keys.NumberKey):
                assert found == pytest.approx(key.value, rel=1e-6, abs=1e-6), where
            elif isinstance(key, GridKey):
                assert found == pytest.approx([cell.value for cell in key.cells]), where
            elif isinstance(key, keys.ChoiceKey):
                assert [bool(found(o.text)) for o in key.options] == [
                    o.correct for o in key.options
                ], where
            elif isinstance(key, keys.MatchKey):
                assert [found(item) for item in key.items] == graders.model_answer(key), where
            elif key.type == "open":
                assert found in key.text, where
            else:
                assert graders.grade(key, found).verdict == "correct", where
