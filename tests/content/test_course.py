"""The built-in course as a whole."""

from collections import Counter
from statistics import mean

import pytest

from examfit.engine.banks.entries import entry
from examfit.engine.banks.loading import load_file
from examfit.engine.base.locations import CONTENT
from examfit.engine.catalog import sources
from examfit.engine.exams.paper import pick
from support import course


def test_each_objective_has_three_questions_and_a_title():
    entries = [entry(question) for question in course.questions().values()]
    counts, types = Counter(e.objective for e in entries), Counter(e.type for e in entries)
    titled = {name for loaded in course.files().values() for name in loaded.topic.objectives}
    assert (len({e.topic for e in entries}), len(counts), set(counts)) == (11, 74, titled)
    assert min(counts.values()) >= 3
    assert len(entries) == sum(len(loaded.questions) for loaded in course.files().values()) >= 260
    assert sum(e.random for e in entries) >= 90
    assert types["formula"] >= 25
    assert types["derivation"] >= 10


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
