import itertools
import random
from collections import Counter

import pytest
from msgspec.structs import replace

from examfit.engine.base.errors import InputError
from examfit.engine.exams.paper import pick, shortfalls
from support.papers import blueprint, entry, section

BANK = [entry(f"q{i}", topic=f"t{i % 3}", objective=f"o{i % 12}") for i in range(60)]


def ids(slots):
    return [slot.entry.id for slot in slots]


def test_a_question_passes_every_filter_with_any_of_its_values():
    question = entry("a", "choice", "metrics", "M1", ("easy", "roc"))
    assert section("s", 1).admits(question)
    assert section("s", 1, topic="x metrics", tag="roc", objective="M1", id="a").admits(question)
    assert not section("s", 1, topic="metrics", type="number").admits(question)
    assert not section("s", 1, tag="hard").admits(question)


def test_a_seed_gives_this_paper_on_every_machine():
    slots = pick(blueprint(section("s", 3)), BANK, 7)
    assert [(slot.entry.id, slot.seed) for slot in slots] == [
        ("q56", 2343786),
        ("q22", 367445578),
        ("q6", 225319967),
    ]


def test_the_order_of_the_files_and_the_wording_do_not_matter():
    plan = blueprint(section("a", 5, topic="t0"), section("b", 20))
    edited = [replace(e, digest="new", seconds=1.0) for e in reversed(BANK)]
    first, second = pick(plan, BANK, 3), pick(plan, edited, 3)
    assert ids(first) == ids(second)
    assert [slot.seed for slot in first] == [slot.seed for slot in second]


def test_over_many_seeds_every_question_gets_its_turn():
    plan = blueprint(section("s", 6))
    drawn = Counter(id for seed in range(300) for id in ids(pick(plan, BANK, seed)))
    assert len(drawn) == 60
    assert max(drawn.values()) < 55  # 30 expected


def test_cards_and_other_courses_stay_off_the_paper():
    bank = [entry("a"), entry("card", "card"), entry("b", course="other")]
    assert ids(pick(blueprint(section("s", 1), course="c"), bank, 0)) == ["a"]
    (fault,) = shortfalls(blueprint(section("s", 2), course="c"), bank)
    assert "Self-rated" in fault.message


def test_picks_spread_over_objectives_and_topics_across_sections():
    bank = BANK + [entry(f"more{i}", topic="t0", objective="o0") for i in range(200)]
    for seed in range(10):
        slots = pick(blueprint(section("a", 3), section("b", 6)), bank, seed)
        assert len({slot.entry.objective for slot in slots}) == 9
        assert set(Counter(slot.entry.topic for slot in slots).values()) == {3}


def test_overlapping_sections_are_filled_exactly_when_a_filling_exists():
    rng = random.Random(1)
    names = list("abcdef")
    bank = [entry(name) for name in names]
    filled = 0
    for seed in range(300):
        wanted = [rng.sample(names, rng.randint(1, 4)) for _section in range(4)]
        sections = [section("s", rng.choice([1, 1, 2]), id=" ".join(w)) for w in wanted]
        seats = [w for w, s in zip(wanted, sections, strict=True) for _seat in range(s.pick)]
        possible = any(len(set(choice)) == len(seats) for choice in itertools.product(*seats))
        assert (not shortfalls(blueprint(*sections), bank)) == possible
        if possible:
            filled += 1
            chosen = ids(pick(blueprint(*sections), bank, seed))
            assert len(set(chosen)) == len(chosen)
            assert all(id in seat for id, seat in zip(chosen, seats, strict=True))
    assert 50 < filled < 250


def test_a_refusal_names_every_short_section_and_its_shortfall():
    plan = blueprint(
        section("Big", 22, line=5, topic="t0"),
        section("Typo", 1, line=6, topic="tO"),
        file="exam.yaml",
    )
    with pytest.raises(InputError) as refusal:
        pick(plan, BANK, 0)
    first, second = str(refusal.value).splitlines()
    assert first.startswith('exam.yaml:5: Section "Big" is 2 questions short: it needs 22')
    assert second.startswith('exam.yaml:6: Section "Typo" is 1 question short')
    assert "topic: tO" in second


def test_a_shortfall_from_overlap_names_the_other_section():
    (fault,) = shortfalls(blueprint(section("Few", 15, topic="t0"), section("All", 50)), BANK)
    assert '"All" is 5 questions short' in fault.message
    assert '"Few"' in fault.message


def test_an_absurd_pick_is_refused_without_counting_up_to_it():
    assert shortfalls(blueprint(section("s", 10**12)), BANK)
