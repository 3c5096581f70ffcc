"""The course's choices cannot be passed by rote or by the look of an option."""

from statistics import mean

import pytest

from examfit import i18n
from support import course, rote


@pytest.mark.parametrize("strategy", ["longest", "shortest", "no always", "nor only"])
@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_guessing_by_the_look_of_an_option_does_no_better_than_chance(lang, strategy):
    drawn = rote.choices(course.questions().values(), lang).values()
    assert abs(mean(rote.edge(keys, strategy) for keys in drawn)) <= 0.08
