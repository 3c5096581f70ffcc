"""What the built-in blueprints put on a paper, over many seeds."""

import re
from functools import cache
from statistics import mean

import pytest

from examfit.engine.banks.entries import clues, entry
from examfit.engine.banks.loading import load_file
from examfit.engine.base.locations import CONTENT
from examfit.engine.exams.paper import Profile, pick
from examfit.graders.forms import terms
from examfit.i18n import LANGUAGES
from examfit.tui import wording
from examfit.tui.render import plain
from support import course

SEEDS = range(40)
EXAMS = ("short", "standard", "full")


@cache
def bank():
    pairs = [(entry(question), question) for question in course.questions().values()]
    return [e for e, _q in pairs], {e.digest: clues(question) for e, question in pairs}


@cache
def blueprint(name):
    return load_file(CONTENT / "exams" / f"{name}.yaml").blueprints[0].blueprint


def paper(name, seed, profile=None):
    entries, known = bank()
    return pick(blueprint(name), entries, seed, known, profile)


@cache
def papers(name):
    """Those for a class, and those for a student who has met nothing."""
    return [paper(name, seed, Profile() if seed % 2 else None) for seed in SEEDS]


@cache
def printed(name, lang):
    return plain(wording.question(course.variant(name, 0, lang)), 500)


def parts(slots):
    """Each thing to answer on the paper: its question, its type and its points."""
    for slot in slots:
        question = course.questions()[slot.entry.id]
        weights = [(part.type, part.points) for part in question.parts] or [(question.type, 1)]
        for kind, weight in weights:
            yield slot.entry, kind, slot.points * weight / sum(w for _kind, w in weights)


def share(slots, counts):
    counted = sum(points for question, kind, points in parts(slots) if counts(question, kind))
    return counted / sum(slot.points for slot in slots)


@pytest.mark.parametrize("name", EXAMS)
def test_a_paper_is_shaped_like_a_real_one(name):
    for slots in papers(name):
        assert 0.25 <= share(slots, lambda _q, kind: kind == "open") <= 0.35
        assert share(slots, lambda q, _kind: "case" in q.tags) >= 0.4
        assert share(slots, lambda _q, kind: kind in ("choice", "match")) <= 0.2
        assert all((2 * points).is_integer() for _q, _kind, points in parts(slots))
        assert not any(slot.entry.is_extra for slot in slots)


def test_the_longer_papers_ask_what_every_real_one_does():
    for slots in papers("full") + papers("standard"):
        assert {"output", "loss", "matrix"} <= {tag for slot in slots for tag in slot.entry.tags}
        assert any("errors" in s.entry.tags or s.entry.objective in ("mae", "rmse") for s in slots)
        assert any(slot.entry.type == "derivation" for slot in slots)
    assert min(share(slots, lambda _q, kind: kind == "code") for slots in papers("full")) >= 0.1


@pytest.mark.parametrize("name", EXAMS)
def test_points_and_minutes_fit_the_work(name):
    minutes = [sum(slot.entry.seconds for slot in slots) / 60 for slots in papers(name)]
    # A prepared student always finishes, and as a rule has time left to look over the answers.
    assert max(minutes) <= blueprint(name).minutes
    assert 0.7 <= mean(minutes) / blueprint(name).minutes <= 0.88
    for slot in (slot for slots in papers(name) for slot in slots):
        assert 20 <= slot.entry.seconds / slot.points <= 120, slot.entry.id


def test_who_has_studied_everything_is_new_to_half_of_two_full_mocks():
    for seed in SEEDS[:15]:
        met = {(e.course, e.id) for e in bank()[0] if not e.reserved}
        for turn in (0, 1000):
            profile = Profile(frozenset(met))
            slots = paper("full", seed + turn, profile)
            new = sum(slot.points for slot in slots if not profile.has_met(slot.entry))
            assert new / sum(slot.points for slot in slots) >= 0.5
            met |= {(slot.entry.course, slot.entry.id) for slot in slots}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_term_that_is_asked_for_is_printed_on_its_paper(lang):
    for slots in papers("full")[:10]:
        drawn = [course.variant(slot.entry.id, 0, lang) for slot in slots]
        for asking in drawn:
            others = " ".join(printed(other.id, lang) for other in drawn if other is not asking)
            for term in (term for part in asking.parts for term in terms(part.key.form)):
                assert not re.search(rf"(?i)\b{re.escape(term)}\b", others), (asking.id, term)
