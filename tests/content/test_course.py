"""The built-in course as a whole."""

from collections import Counter

from examfit.engine.banks.entries import entry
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
