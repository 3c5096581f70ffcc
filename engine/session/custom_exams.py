"""Blueprints for exams that the student makes on the spot."""

from examfit.engine.exams import custom
from examfit.engine.model.entries import Blueprint, Scale
from examfit.engine.session.course import Course

WEAKEST = 8  # objectives


def on_topics(course: Course, topics: set[str], minutes: float) -> Blueprint:
    return custom.from_topics(course.entries.values(), topics, minutes, _scale(course))


def on_weakest_objectives(course: Course, minutes: float) -> Blueprint:
    rows = sorted(course.objective_mastery(), key=lambda row: row.expected)
    weakest = [row.objective for row in rows if row.objective][:WEAKEST]
    return custom.from_objectives(course.entries.values(), weakest, minutes, _scale(course))


def _scale(course: Course) -> Scale:
    return course.blueprints[0].scale if course.blueprints else "percent"
