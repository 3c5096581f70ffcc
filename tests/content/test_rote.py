"""The course's choices cannot be passed by rote or by the look of an option."""

from functools import cache

import pytest

from examfit import i18n
from examfit.engine.banks.drawing import draw
from support import course, rote
from support.banking import question

ENOUGH_CHOICES = 5  # with fewer, one question decides a file's figures


@cache
def drawn(file, lang):
    return list(rote.choices(course.files()[file].questions, lang).values())


def figures(files, lang, single=False):
    found = [keys for file in files for keys in drawn(file, lang)]
    return rote.figures([keys for keys in found if not (single and keys[0].multiple)])


def test_a_key_seen_once_is_seldom_right_again():
    assert figures(course.files(), "de")["replayed"] <= 0.45


@pytest.mark.parametrize("single", [False, True], ids=["all", "single"])
@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_the_look_of_an_option_does_not_beat_chance(lang, single):
    found = figures(course.files(), lang, single)
    assert {name: found[name] for name in rote.STRATEGIES if abs(found[name]) > 0.04} == {}


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
@pytest.mark.parametrize("file", course.files())
def test_no_file_leans_far(file, lang):
    """One file has few choices, so its limits are wider."""
    if len(drawn(file, lang)) >= ENOUGH_CHOICES:
        found = figures([file], lang)
        assert found.pop("replayed") <= 0.6
        assert {name: edge for name, edge in found.items() if abs(edge) > 0.2} == {}


def test_a_fixed_key_in_the_longest_option_is_found_out():
    asked = question(
        "type: choice\nprompt: Which?\nchoices: [{text: red hot pepper, correct: true}, "
        "red wine, hot tea, always milk]"
    )
    found = rote.figures([[draw(asked, seed, "en").parts[0].key for seed in range(3)]])
    assert (found["replayed"], found["longest"], found["shared words"]) == (1, 0.75, 0.75)
