"""The built-in course as a whole."""

import re
from collections import Counter
from statistics import mean

import pytest

from examfit import i18n
from examfit.engine.banks.entries import entry
from examfit.engine.banks.loading import load_file
from examfit.engine.base.locations import CONTENT
from examfit.engine.catalog import sources
from examfit.engine.exams.paper import pick
from examfit.graders.keys import ChoiceKey
from examfit.tui.render import line
from support import course

ABSOLUTE = re.compile(r"\b(always|never|only|immer|stets|nie|niemals|nur)\b", re.IGNORECASE)
STRICT = re.compile(r"\b(always|never|immer|stets|nie|niemals)\b", re.IGNORECASE)


def best(options, merit):
    top = max(map(merit, options))
    return [option for option in options if merit(option) == top]


STRATEGIES = {
    "longest": lambda options: best(options, lambda o: len(line(o.text).plain)),
    "shortest": lambda options: best(options, lambda o: -len(line(o.text).plain)),
    "no always or never": lambda options: best(options, lambda o: not STRICT.search(o.text)),
    "nor only": lambda options: best(options, lambda o: not ABSOLUTE.search(o.text)),
}


def test_each_objective_has_three_questions_and_a_title():
    entries = [entry(question) for question in course.questions().values()]
    counts, types = Counter(e.objective for e in entries), Counter(e.type for e in entries)
    titled = {name for loaded in course.files().values() for name in loaded.topic.objectives}
    assert (len(course.files()), len(counts), set(counts)) == (11, 74, titled)
    assert min(counts.values()) >= 3
    assert len(entries) == sum(len(loaded.questions) for loaded in course.files().values()) >= 260
    assert sum(e.random for e in entries) >= 90
    assert types["formula"] >= 25
    assert types["derivation"] >= 10


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("lang", i18n.LANGUAGES)
@pytest.mark.parametrize("file", ["all", *course.files()])
def test_guessing_by_the_look_of_an_option_does_no_better_than_chance(file, lang, strategy):
    pool = course.questions().values() if file == "all" else course.files()[file].questions
    choices = [
        part.key.options
        for question in pool
        for seed in range(3)
        for part in course.variant(question.id, seed, lang).parts
        if isinstance(part.key, ChoiceKey) and not part.key.multiple
    ]
    chance = mean(1 / len(options) for options in choices)
    guessed = mean(mean(o.correct for o in STRATEGIES[strategy](options)) for options in choices)
    # One file has few questions, so there a lean only has to be slight.
    assert abs(guessed - chance) <= (0.08 if file == "all" else 0.2)


@pytest.mark.parametrize("path", sources.bank_files(CONTENT / "exams"), ids=lambda path: path.stem)
def test_an_exam_takes_about_as_long_as_it_allows(path):
    blueprint = load_file(path).blueprint
    entries = [entry(question) for question in course.questions().values()]
    papers = [pick(blueprint, entries, seed) for seed in range(50)]
    shares = [
        sum(slot.entry.seconds for slot in paper) / 60 / blueprint.minutes for paper in papers
    ]
    # A prepared student always finishes, and as a rule has time left to look over the answers.
    assert max(shares) <= 1
    assert 0.65 <= mean(shares) <= 0.85
