"""Whole students, from their answers in the store to the figures on home, Progress and `stats`."""

import threading

import pytest
import yaml
from msgspec.structs import replace

from examfit.engine.base.locations import Home
from examfit.engine.session import progress
from examfit.engine.store import attempts, records
from examfit.tui.screens.progress import Progress
from support.screens import running
from support.students import attempt

TYPES = {
    "choice": {"choices": [{"text": text, "correct": text == "a"} for text in "abcd"]},
    "number": {"answer": 1},
    "formula": {"symbols": {"a": "real"}, "answer": "2*a"},
}
# Each topic's numbers of questions of those types.
TOPICS = {"ticks": (12, 2, 2), "mixed": (6, 5, 5), "maths": (2, 6, 8)}
EXAM = (
    "exam: final\ncourse: c\nminutes: 60\nscale: swiss\nsections: [{title: A, pick: 40, points: 1}]"
)


@pytest.fixture
def student(open_desk, tmp_path, calendar):
    """Opens a new home, and answers these questions there, putting each miss right at once."""
    bank = tmp_path / "bank"
    bank.mkdir()
    (bank / "final.yaml").write_text(EXAM, "utf-8")
    for topic, counts in TOPICS.items():
        questions = [
            {"id": f"{topic}-{kind}-{n}", "type": kind, "prompt": f"{topic} {n}?", **fields}
            for (kind, fields), count in zip(TYPES.items(), counts, strict=True)
            for n in range(count)
        ]
        text = yaml.safe_dump({"course": "c", "topic": topic, "questions": questions})
        (bank / f"{topic}.yaml").write_text(text, "utf-8")

    def played(name, knows, asked=lambda entry: int(entry.id[-1]) % 2 == 0):
        desk = open_desk(bank, home=Home.at(tmp_path / name))
        assert not desk.catalog.notices
        study(desk, calendar, knows, asked)
        return desk

    return played


def study(desk, calendar, knows, asked):
    for entry in filter(asked, desk.catalog.entries):
        for right in [True] if knows(entry) else [False, True]:
            made = attempt(entry.id, calendar(), right, course="c")
            attempts.add(desk.store, replace(made, guess=entry.guess))


def bars(desk):
    return {row.topic: row.expected for row in desk.course().topic_mastery()}


def test_three_students_and_their_topics_are_ranked_rightly(student):
    desks = [
        student("nothing", lambda entry: False),
        student("ticks", lambda entry: entry.type == "choice"),
        student("all", lambda entry: True),
    ]
    standings = [progress.standing(desk, None) for desk in desks]
    nothing, ticks, everything = (standing.forecast.today for standing in standings)
    assert nothing.high < ticks.expected < 0.55 < 0.75 < everything.expected
    assert 0 == nothing.proven < ticks.proven < everything.proven < 0.5
    shown = bars(desks[1])
    assert shown["maths"] < shown["mixed"] < shown["ticks"]
    assert all(bars(desks[0])[t] < shown[t] < bars(desks[2])[t] for t in TOPICS)
    for standing in standings:
        total = sum(row.weight * row.expected for row in standing.topics)
        mean = total / sum(row.weight for row in standing.topics)
        assert standing.forecast.today.expected == pytest.approx(mean)
    weakest = [{entry.type for entry in desk.course().weakest(15)} for desk in desks[1:]]
    assert weakest == [{"number", "formula"}, set()]


@pytest.mark.parametrize(("missed", "right"), [("ticks", "maths"), ("maths", "ticks")])
def test_none_of_two_ranks_below_two_of_two(student, missed, right):
    asked = {f"{topic}-number-{n}" for topic in (missed, right) for n in (0, 1)}
    shown = bars(student("s", lambda entry: entry.topic == right, lambda e: e.id in asked))
    assert shown[missed] < shown[right]


async def test_progress_opens_on_the_grade_as_it_was_on_each_day(student, calendar):
    desk, said = student("s", lambda entry: False), {}
    for _day in range(2):
        said[desk.course().today.day] = desk.forecast(desk.course(), here=True).today.expected
        calendar.advance(days=2)
        study(desk, calendar, lambda entry: True, lambda entry: True)
    assert progress.past_scores(desk, desk.course()) == pytest.approx(said)
    async with running(desk, lambda desk: Progress()) as screen:
        await screen.sees("Expected grade:")
        await screen.sees("days from today")


def test_a_failed_topic_counts_for_nothing_until_a_question_is_passed(student, calendar):
    desk = student("s", lambda entry: entry.topic != "ticks")
    standing = progress.standing(desk, None)
    total = sum(row.weight * row.expected for row in standing.topics)
    mean = total / sum(row.weight for row in standing.topics)
    assert standing.forecast.today.expected == pytest.approx(mean)
    assert {row.expected for row in standing.objectives if row.topic == "ticks"} == {0}
    calendar.advance(days=1)
    study(desk, calendar, lambda entry: True, lambda entry: entry.id == "ticks-choice-0")
    assert bars(desk)["ticks"] > 0.2


async def test_progress_reads_the_log_off_the_screens_thread(student, monkeypatch):
    desk, readers, read = student("s", lambda entry: True), [], records.steps_before

    def watched(*arguments):
        readers.append(threading.current_thread())
        return read(*arguments)

    monkeypatch.setattr(records, "steps_before", watched)
    async with running(desk, lambda desk: Progress()) as screen:
        await screen.sees("days from today")
        await screen.pilot.press("right")
        await screen.sees("In the last four weeks")
    assert readers
    assert threading.main_thread() not in readers
