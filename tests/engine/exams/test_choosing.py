"""Which questions a paper takes where it has the choice."""

import pytest
from msgspec.structs import replace

from examfit.engine.base.errors import InputError
from examfit.engine.exams.paper import Profile, pick
from examfit.engine.exams.sitting import new_paper
from examfit.engine.model.clues import Clues
from support.papers import blueprint, entry, section, variant

BANK = [entry(name) for name in "abcdef"]


def names(*ids):
    return frozenset(("c", name) for name in ids)


def drawn(plan, bank=BANK, clues=None, profile=None):
    """Each set of questions that some seed gives."""
    papers = (pick(plan, bank, seed, clues, profile) for seed in range(40))
    return {"".join(sorted(slot.entry.id for slot in slots)) for slots in papers}


def test_a_student_gets_what_is_not_met_first_and_nothing_suspended():
    profile = Profile(met=names(*"abc"), suspended=names(*"cd"))
    assert drawn(blueprint(section("s", 3)), profile=profile) == {"aef", "bef"}


def test_a_class_gets_the_reserved_questions_first():
    bank = [*BANK[:2], replace(BANK[2], reserved=True)]
    assert drawn(blueprint(section("s", 2)), bank) == {"ac", "bc"}


def test_a_paper_is_shorter_where_too_much_is_suspended():
    plan = blueprint(section("s", 4, id="a b c d"))
    slots = pick(plan, BANK, 0, profile=Profile(suspended=names("a")))
    paper = new_paper(plan, slots, [variant(s.entry.id) for s in slots], lang="en", seed=0)
    assert (paper.max_points, paper.seconds) == (3, 15 * 60)
    with pytest.raises(InputError, match="suspended"):
        pick(plan, BANK, 0, profile=Profile(suspended=names(*"abcd")))


def test_extra_questions_need_the_switch_a_name_or_a_section_that_is_short():
    bank = [entry("a"), entry("x", tags=("extra",))]
    one = blueprint(section("s", 1))
    assert drawn(one, bank) == {"a"}
    assert drawn(one, bank, profile=Profile(with_extra=frozenset("c"))) == {"a", "x"}
    assert drawn(blueprint(section("s", 1, id="a x")), bank) == {"a", "x"}
    assert drawn(blueprint(section("s", 2)), bank) == {"ax"}


@pytest.mark.parametrize(
    ("printed", "terms", "formulas", "clash"),
    [
        ("Ein überangepasstes Modell", ["Overfitting", "überangepasst"], [], True),
        ("Read the **scatter**\nplot.", ["Scatter plot"], [], True),
        ("The average", ["AV"], [], False),
        (r"With $F_1 = \frac{2PR}{P + R}$", [], ["2*P*R/(P + R)"], True),
        (r"$\sum_{i=1}^{n} (y_i - \hat y_i)^2$", [], ["sum((y_i - yhat_i)^2)"], True),
        (r"$\frac{TP}{TP + FN}$", [], ["TP/(TP + FP)"], False),
    ],
)
def test_a_printed_answer_keeps_two_questions_apart(printed, terms, formulas, clash):
    clues = {"a": Clues.of([printed], [], []), "b": Clues.of([], terms, formulas)}
    assert ("ab" not in drawn(blueprint(section("s", 2)), BANK[:3], clues)) == clash
    assert drawn(blueprint(section("s", 2)), BANK[:2], clues) == {"ab"}


def test_a_small_section_does_not_always_take_the_topic_that_the_others_leave_out():
    bank = [entry("a", "parts"), *(entry(n, objective=n) for n in "bcd"), entry("e", topic="u")]
    plan = blueprint(section("case", 1, type="parts"), section("s", 1, type="number"))
    assert drawn(plan, bank) == {"ab", "ac", "ad", "ae"}


def test_a_long_case_is_not_put_where_its_points_leave_no_time_for_it():
    bank = [*BANK[:5], entry("x", seconds=600.0)]
    assert drawn(blueprint(section("s", 5)), bank) == {"abcde"}
    assert "ax" in drawn(blueprint(section("s", 2)), bank)
