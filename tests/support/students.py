"""A student for the tests: a clock to move, and answers that are right or wrong."""

import subprocess
import sys
from datetime import datetime, timedelta, timezone
from pathlib import Path

from examfit.engine.banks import grading
from examfit.engine.exams.clock import Clock
from examfit.engine.model.variant import Part, Variant
from examfit.engine.planning.memory import Rating
from examfit.engine.session.answering import Answering
from examfit.engine.store import attempts
from examfit.graders.keys import NumberKey
from examfit.graders.parts import settle
from examfit.graders.result import Result

FIXTURES = Path(__file__).parent.parent / "fixtures"
BANK = FIXTURES / "every-type"
START = datetime(2027, 3, 1, 10, 0, tzinfo=timezone(timedelta(hours=1)))
EXAMFIT = (sys.executable, "-P", "-c", "from examfit.tui.cli import main; main()")


class Calendar:
    def __init__(self):
        self.now = START
        self.uptime = 0.0

    def __call__(self):
        return self.now

    def advance(self, **time):
        self.now += timedelta(**time)
        self.uptime += max(timedelta(**time).total_seconds(), 0)

    def exam_clock(self, allowed, state):
        return Clock(
            allowed,
            state,
            wall=lambda: self.now.timestamp(),
            monotonic=lambda: self.uptime,
            uptime=lambda: self.uptime,
        )


def attempt(question="q", at=START, right=True, answer="1", course="sample"):
    variant = Variant(course, "sample", question, 0, "en", "One?", (Part(NumberKey(1)),))
    result = Result("correct", 1.0) if right else Result("wrong")
    rating = Rating.GOOD if right else Rating.AGAIN
    return attempts.Attempt(attempts.new_id(), at, variant, answer, result, rating, 0.0, 10.0)


def answer(sitting, right=True, seconds=10):
    """Answer the sitting's current question, and return the variant that was asked."""
    variant = sitting.desk.stock.fetch(sitting.queue[0], "en")
    given = grading.model_answer(variant) if right else "again" if variant.type == "card" else ""
    record(sitting, given, settle(grading.grade(variant, given), variant.points), seconds, variant)
    return variant


def record(sitting, given, result, seconds=10, variant=None):
    """Store this outcome for the sitting's current question, as if it had taken so long."""
    answering = Answering(sitting.desk, variant) if variant else sitting.ask()
    answering._seconds = seconds
    sitting.record(answering, given, result)


def examfit(*arguments, typed="", **options):
    """Run the real command in a process of its own."""
    command = [*EXAMFIT, *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", **options)
