"""The student model learns from answers, and does not flatter."""

import json
import random
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from examfit.engine.planning.evidence import Evidence, MockAnswer, State, Step, Tally, observe
from examfit.engine.planning.memory import Rating
from examfit.engine.planning.student import Student, on_new_questions
from examfit.graders.base import Skill
from support.learners import START
from support.planning import as_fsrs_says, first_answers, item, seen

NOBODY = Student(Evidence())


def test_first_sights_and_later_days_are_observed_but_no_repeat_on_the_same_day():
    right = Step(Rating.GOOD, START, 0.25, 1.0)
    assert observe(None, right)[1].tally == Tally(1, 0.75, 0.75)
    assert observe(seen(0), right)[1] is None
    assert observe(seen(2, missed=True), right)[1].state == State.MISSED
    assert observe(None, Step(Rating.HARD, START, 0, 1.0))[1].tally.earned == 0.5


def test_it_finds_fsrs_again_in_a_student_who_forgets_like_that():
    student = Student(as_fsrs_says())
    assert student.at_first_sight(Skill.NUMBER, "t") == pytest.approx(0.3, abs=0.01)
    for recall in 0.6, 0.9, 0.97:
        chance = student.on_repeat(Skill.NUMBER, State.MISSED, recall)
        assert chance == pytest.approx(recall, abs=0.01)


@pytest.mark.parametrize("easy", [Skill.CARD, Skill.TICKED, Skill.TERM, Skill.NUMBER])
@pytest.mark.parametrize("hard", [Skill.FORMULA, Skill.CASE])
def test_failure_carries_over_to_formulas_and_cases_and_success_does_not(easy, hard):
    def chance(right):
        return Student(first_answers(40, right, easy, topic="t")).at_first_sight(hard, "t")

    assert chance(40) == pytest.approx(NOBODY.at_first_sight(hard, "t"))
    assert chance(0) < 0.05


def test_success_on_cases_does_carry_over_to_ticked_questions():
    assert Student(first_answers(20, 20, Skill.CASE)).at_first_sight(Skill.TICKED, "t") > 0.8


def test_answers_in_a_topic_tell_of_its_other_questions():
    student = Student(first_answers(2, 0, topic="weak", to=first_answers(2, 2, topic="strong")))
    weak, unmet, strong = (student.at_first_sight(Skill.NUMBER, t) for t in ("weak", "", "strong"))
    assert weak + 0.05 < unmet < strong - 0.05


@pytest.mark.parametrize(("typed_right", "low", "high"), [(0, 0, 0.1), (20, 0.75, 1)])
def test_own_marks_count_as_far_as_typed_answers_bear_them_out(typed_right, low, high):
    evidence = first_answers(20, 20, Skill.WRITTEN, own=20, to=first_answers(20, typed_right))
    written = [
        item(n, m, skill=Skill.WRITTEN) for n, m in enumerate([None, replace(seen(0), own=1)])
    ]
    assert all(low < chance < high for chance in Student(evidence).knows(written, START))


def test_overruling_every_verdict_is_no_knowledge():
    student = Student(first_answers(30, 30, own=30))
    assert max(student.knows([item(1), item(2, replace(seen(0), own=1))], START)) < 0.15


def test_a_course_of_cards_alone_goes_by_the_students_word():
    evidence = first_answers(30, 30, Skill.CARD, to=Evidence(has_typed=False))
    assert Student(evidence).knows([item(1, seen(0), skill=Skill.CARD)], START)[0] > 0.85


def test_a_mocks_new_questions_outweigh_study_and_fade():
    def chances(points, days_ago):
        answers = [MockAnswer("new", START - days_ago, Tally(1, 40, points))]
        items = [item("new"), item("practised", seen(1, 20))]
        evidence = replace(as_fsrs_says(), mocks=on_new_questions(items, answers, START))
        return Student(evidence).knows(items, START)

    assert chances(36, 0)[0] == pytest.approx(0.82, abs=0.01)
    assert chances(4, 0) == pytest.approx([0.13, 0.62], abs=0.02)
    assert chances(4, 70) == pytest.approx([0.3, 0.99], abs=0.02)


def test_the_benchmark_predicts_a_log_that_fsrs_overrates(tmp_path):
    rng, log = random.Random(0), tmp_path / "log.csv"
    rows = [
        f"{student},{question},o,{day},{int(rng.random() < rate)}"
        for student, rate in enumerate([0.2, 0.5, 0.8])
        for day in (0, 2, 2, 5)
        for question in range(60)
    ]
    log.write_text("\n".join(["student,question,objective,day,right", *rows]), "utf-8")
    script = Path(__file__).parents[2] / "benchmarks" / "real_learners.py"
    printed = subprocess.check_output([sys.executable, script, log, "--json"], text=True)
    first, repeat = map(json.loads, printed.splitlines())
    assert [(line["kind"], line["count"]) for line in (first, repeat)] == [
        ("first", 180),
        ("repeat", 360),
    ]
    for line in first, repeat:
        assert line["predicted"] == pytest.approx(line["actual"], abs=0.04)
        assert line["log_loss"] < line["constant_log_loss"] < repeat["fsrs_log_loss"]
