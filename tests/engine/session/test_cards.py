"""The student's own cards and notes: in the plan, as a bank, and on two machines."""

import pytest
from msgspec.structs import replace

from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home
from examfit.engine.planning.model import Goal
from examfit.engine.session import cards, goals, marks
from examfit.engine.session.study import Sitting
from examfit.engine.store import backups, transfer
from examfit.engine.text.blocks import read_blocks
from examfit.graders.result import Result
from examfit.tui.render import plain
from support.students import BANK, record

TYPED = [
    ("2*P*R / (P_1 + R_1)", "# not a heading\n    1. <b>nor a list</b>"),
    (r"$\frac{{{a}}}{b}$ and {{ 1 + 1 }}", "`{{x}}` costs $5"),
    ("The mean is [[$\\bar x$]] in `df[['a']]`", ""),
    ("$y = [[a]] + b$, the [[line::what]]", "no: yes"),
    ("null", "1e3"),
    ("Code?\n```\nif a:\n    b = {{1}}\n```", "$$\\sum_i x_i$$\nBücher"),
]


def write(desk, front, back="back"):
    return cards.save(desk, replace(cards.blank("sample"), front=front, back=back))


def edit(desk, at=0, **sides):
    return cards.save(desk, replace(list(cards.of(desk, "sample").values())[at], **sides))


def sides(desk):
    return sorted((card.front, card.back) for card in cards.of(desk, "sample").values())


def shown(variant):
    return plain(variant.prompt), plain(f"{variant.parts[0].key.text}\n\n{variant.explanation}")


def test_a_card_shows_as_typed_in_the_preview_in_study_and_from_its_export(open_desk, tmp_path):
    desk = open_desk()
    entries = [write(desk, *typed) for typed in TYPED]
    assert cards.export(desk, "sample", tmp_path / "cards.yaml") == len(TYPED)
    friend = open_desk(BANK, tmp_path / "cards.yaml", home=Home.at(tmp_path / "friend"))
    assert friend.catalog.faults == []
    for entry in entries:
        studied = shown(desk.catalog.variant(entry, 0, "de"))
        assert studied == tuple(map(plain, desk.catalog.cards[entry].faces))
        assert studied == shown(friend.catalog.variant(friend.catalog.find(entry.id), 0, "en"))
    faces = [tuple(map(plain, desk.catalog.cards[entry].faces)) for entry in entries]
    assert faces[0] == (TYPED[0][0], "# not a heading\n1. <b>nor a list</b>")
    assert faces[1] == ("a/b and {{ 1 + 1 }}", "{{x}} costs $5")
    assert faces[2][0] == "The mean is […] in df[['a']]"
    assert read_blocks(desk.catalog.cards[entries[5]].faces[0])[1].text == "if a:\n    b = {{1}}"
    # Installed on the student's own machine, the export adds nothing.
    assert open_desk(BANK, tmp_path / "cards.yaml").catalog.entries == desk.catalog.entries


def test_an_export_does_not_replace_one_that_holds_more(desk, tmp_path):
    write(desk, "a"), write(desk, "b")
    cards.export(desk, "sample", path := tmp_path / "cards.yaml")
    cards.delete(desk, next(iter(cards.of(desk, "sample").values())))
    with pytest.raises(InputError, match="would be lost"):
        cards.export(desk, "sample", path)


@pytest.mark.parametrize(
    ("front", "back"), [(" ", "b"), ("a", ""), ("`[[a]]`", ""), ("a", "b" * 4001)]
)
def test_half_a_card_is_refused(desk, front, back):
    with pytest.raises(InputError):
        write(desk, front, back)
    assert sides(desk) == []


@pytest.mark.parametrize("days", [None, 10])
def test_a_card_is_in_todays_plan_and_out_of_the_forecast(open_desk, calendar, days):
    desk = open_desk()
    exam_day = days and desk.course().today.day + days
    goals.save(desk, "sample", Goal(exam_day=exam_day, minutes=3, new_per_day=1))
    before, items = desk.plan(desk.course(), here=True).ids, desk.course().counted_items
    entry = write(desk, "front")
    desk = open_desk()
    assert desk.plan(desk.course(), here=True).ids == (*before, entry.id)
    record(Sitting(desk, [entry], []), "good", Result("correct", 1.0), 0.001)
    assert entry.id not in desk.course().quick_plan().ids
    assert [item.id for item in desk.course().counted_items] == [item.id for item in items]
    assert desk.course().today.new == 0
    assert edit(desk, back="better").id in desk.course().records
    calendar.advance(days=7)
    assert entry.id in desk.course().quick_plan().ids


@pytest.fixture
def machines(open_desk, tmp_path):
    """Two homes that share one card and one note, and a function that merges both ways."""
    a, b = (open_desk(home=Home.at(tmp_path / name)) for name in "ab")

    def sync():
        for desk, name in ((a, "a.examfit"), (b, "b.examfit")):
            backups.back_up(desk.store, tmp_path / name)
        transfer.merge(a.store, tmp_path / "b.examfit")
        merged = transfer.merge(b.store, tmp_path / "a.examfit")
        assert cards.of(a, "sample") == cards.of(b, "sample")
        return merged.doubled

    write(a, "front")
    marks.set_note(a, a.catalog.find("mae"), "first")
    assert sync() == ()
    return a, b, sync


def test_an_edit_and_a_deletion_travel_whatever_the_clock_says(machines, calendar):
    a, b, sync = machines
    calendar.advance(days=-400)
    edit(b, back="newer")
    marks.set_note(b, b.catalog.find("mae"), "")
    assert (sync(), sides(a), marks.notes(a, "sample")) == ((), [("front", "newer")], {})
    cards.delete(a, *cards.of(a, "sample").values())
    assert (sync(), sides(b)) == ((), [])


@pytest.mark.parametrize("kept", [0, 1])
def test_edits_on_both_machines_are_both_kept_and_named_once(machines, kept):
    a, b, sync = machines
    for desk, name in ((a, "A"), (b, "B")):
        edit(desk, back=name)
        marks.set_note(desk, desk.catalog.find("mae"), name)
    assert len(sync()) == 2
    assert (sync(), sides(a)) == ((), [("front", "A"), ("front", "B")])
    assert sorted(marks.notes(a, "sample")["mae"].split(" / ")) == ["A", "B"]
    other = list(cards.of(a, "sample").values())[1 - kept].back
    edit(a, kept, back="C")
    assert sides(a) == [("front", other), ("front", "C")]
    cards.delete(a, next(card for card in cards.of(a, "sample").values() if card.back == other))
    marks.set_note(a, a.catalog.find("mae"), "C")
    sync()
    assert (sides(b), marks.notes(b, "sample")) == ([("front", "C")], {"mae": "C"})


def test_an_edit_outlives_a_later_deletion_that_did_not_know_of_it(machines, calendar):
    a, b, sync = machines
    edit(a, back="edited")
    calendar.advance(hours=1)
    cards.delete(b, *cards.of(b, "sample").values())
    sync()
    assert sides(b) == [("front", "edited")]


def test_the_same_edit_on_both_machines_is_one(machines, calendar):
    a, b, sync = machines
    edit(a, back="same")
    calendar.advance(hours=1)
    edit(b, back="same")
    assert (sync(), sides(a)) == ((), [("front", "same")])
    edit(b, back="later")
    assert (sync(), sides(a)) == ((), [("front", "later")])
