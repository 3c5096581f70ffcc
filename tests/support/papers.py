"""Small entries, blueprints and papers for the tests of exams and reports."""

from examfit.engine.exams.sitting import Paper, PaperQuestion
from examfit.engine.model.entries import Blueprint, Entry, Section
from examfit.engine.model.variant import Part, Variant
from examfit.graders.keys import NumberKey


def entry(id, type="number", topic="t", objective=None, tags=(), course="c", seconds=60.0):
    return Entry(course, topic, id, type, objective, tags, id, True, type == "card", 0.0, seconds)


def section(title, pick, points=1.0, line=1, **filters):
    filters = {field: tuple(values.split()) for field, values in filters.items()}
    return Section({"de": f"{title} (de)", "en": title}, pick, points, filters, line)


def blueprint(*sections, **fields):
    return Blueprint("mock", {"de": "Probe", "en": "Mock"}, 20, sections, **fields)


def variant(id, *parts, topic="t", prompt="How much?"):
    return Variant("c", topic, id, 0, "en", prompt, parts or (Part(NumberKey(1)),))


def paper(*variants, points=1.0, scale="swiss", id="sitting"):
    questions = tuple(PaperQuestion("Section", points, 0.0, v) for v in variants)
    return Paper(id, "mock", "Mock", "c", "en", 0, scale, (), 1200.0, 0.0, questions)
