"""Blueprints for exams that the student makes on the spot."""

from msgspec.structs import replace

from examfit.engine.exams import custom
from examfit.engine.model.entries import Blueprint, Scale
from examfit.engine.session.course import Course

WEAKEST = 8  # objectives


def on_topics(course: Course, topics: set[str], minutes: float) -> Blueprint:
    blueprint = custom.from_topics(course.entries.values(), topics, minutes, _scale(course))
    return _sparing_the_reserve(blueprint, course)


def on_weakest_objectives(course: Course, minutes: float) -> Blueprint:
    rows = sorted(course.objective_mastery(), key=lambda row: row.expected)
    weakest = [row.objective for row in rows if row.objective][:WEAKEST]
    blueprint = custom.from_objectives(course.entries.values(), weakest, minutes, _scale(course))
    return _sparing_the_reserve(blueprint, course)


def _sparing_the_reserve(blueprint: Blueprint, course: Course) -> Blueprint:
    """Quick tests would use up the questions that keep the course's own exams new."""
    excluded = {"id": tuple(course.held_back)}
    sections = tuple(replace(section, excluded=excluded) for section in blueprint.sections)
    return replace(blueprint, sections=sections)


def _scale(course: Course) -> Scale:
    return course.exam.scale if course.exam else "percent"
