"""A choice that shows only some of its options."""

from collections import Counter

import pytest

from examfit.engine.banks.drawing import DrawError, draw
from examfit.engine.banks.entries import entry
from support.banking import bank_of, load, question


def pool(right, wrong, fields):
    options = [f"{{text: {{de: wahr {i}, en: true {i}}}, correct: true}}" for i in range(right)]
    options += [f"{{de: falsch {i}, en: false {i}}}" for i in range(wrong)]
    return f"type: choice\nprompt: Which?\n{fields}\nchoices: [{', '.join(options)}]"


def draws(fields, seeds=60, lang="en"):
    asked = question(fields)
    return [draw(asked, seed, lang).parts[0].key for seed in range(seeds)]


def right_counts(keys):
    return {sum(option.correct for option in key.options) for key in keys}


@pytest.mark.parametrize(
    ("right", "wrong", "fields", "multiple", "counts"),
    [
        (1, 5, "show: 3", False, {1}),
        (4, 4, "show: 3\nmultiple: false", False, {1}),
        (4, 4, "show: 3", True, {1, 2, 3}),
        (2, 6, "show: 3", True, {1, 2}),
        (5, 1, "show: 3", True, {2, 3}),
        (4, 0, "show: 3", True, {3}),
    ],
)
def test_each_draw_shows_that_many_and_a_right_one(right, wrong, fields, multiple, counts):
    keys = draws(pool(right, wrong, fields))
    assert {(len({o.text for o in key.options}), key.multiple) for key in keys} == {(3, multiple)}
    assert right_counts(keys) == counts
    assert len({option.text for key in keys for option in key.options}) == right + wrong


def test_no_pattern_of_ticks_is_a_good_guess_even_in_a_lopsided_pool():
    keys = draws(pool(3, 9, "show: 3"), seeds=420)
    patterns = Counter(tuple(option.correct for option in key.options) for key in keys)
    assert len(patterns) == 7
    assert all(40 <= count <= 80 for count in patterns.values())


def test_both_languages_show_the_same_options():
    def places(lang):
        keys = draws(pool(4, 4, "show: 4"), 10, lang)
        return [[(o.correct, o.text[-1]) for o in key.options] for key in keys]

    assert places("de") == places("en")


def test_without_shuffle_the_written_order_stays():
    for key in draws("type: choice\nprompt: Which?\nshow: 3\nshuffle: false\n"
                     "choices: [a, b, {text: c, correct: true}, d, e]", 10):  # fmt: skip
        assert [o.text for o in key.options] == sorted(o.text for o in key.options)


def test_the_catalog_knows_that_it_varies_and_how_well_one_can_guess():
    single, multiple = (entry(question(pool(n, 6, "show: 4"))) for n in (1, 4))
    assert (single.random, single.guess, multiple.guess) == (True, 1 / 4, 1 / 15)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        (pool(1, 2, "show: 4"), "the number of options is 3"),
        (pool(4, 2, "show: 4\nmultiple: false"), "too few wrong options"),
        (pool(1, 2, "show: 1"), "2"),
        ("type: number\nprompt: How many?\nshow: 3\nanswer: 1", "does not belong"),
    ],
)
def test_a_pool_that_cannot_be_drawn_is_a_fault(fields, said):
    (fault,) = load(bank_of(fields)).faults
    assert said in str(fault)


def test_a_loop_can_fill_the_pool():
    fields = """
        type: choice
        prompt: Which is even?
        multiple: false
        show: 3
        choices: [{each: 'v in range(1, LAST)', text: '{{ v }}', correct: v % 2 == 0}]
    """
    assert right_counts(draws(fields.replace("LAST", "9"), 10)) == {1}
    with pytest.raises(DrawError, match="the number of options is 2"):
        draws(fields.replace("range(1, LAST)", "[1, 2]"))
