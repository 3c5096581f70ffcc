"""The formula sheet: the keys of a course's formula questions."""

from contextlib import suppress
from itertools import islice

from msgspec import Struct

from examfit import graders
from examfit.engine.base.errors import InputError
from examfit.engine.model.entries import Entry
from examfit.engine.model.variant import Variant
from examfit.engine.session.course import Course
from examfit.engine.session.desk import Desk
from examfit.engine.text.markdown import escape, paragraphs
from examfit.graders.keys import KEYS

MAX_FORMULAS = 200


class SheetFormula(Struct, frozen=True):
    topic: str  # its title
    text: str  # Markdown: the equation with its name, and the definitions that it uses
    words: str  # what a search looks at


def sheet(desk: Desk, course: Course) -> list[SheetFormula]:
    """In teaching order. It waits for the worker.

    Where formulas have a `name`, the others are mere exercises.
    """
    types = {name for name, key in KEYS.items() if key.on_formula_sheet}
    own = (e for e in desk.catalog.entries if e.course == course.name and e.type in types)
    entries = (e for e in own if not e.random and e.id not in course.held_back)
    found = []
    for entry in islice(entries, MAX_FORMULAS):
        with suppress(InputError):
            found.append((entry, desk.variant(entry)))
    named = [(entry, variant) for entry, variant in found if variant.parts[0].key.title]
    return [_formula(desk, entry, variant) for entry, variant in named or found]


def _formula(desk: Desk, entry: Entry, variant: Variant) -> SheetFormula:
    key, catalog = variant.parts[0].key, desk.catalog
    equation, typed = graders.equation(key)
    name = " ".join(key.title.split())
    title = f"**{escape(name)}**" if name else variant.prompt
    topic = catalog.topic_title(entry.course, entry.topic)
    objective = catalog.objective_title(entry.course, entry.topic, entry.objective or "")
    words = [name or variant.prompt, typed, entry.id, objective, topic]
    text = paragraphs(title, f"$${equation}$$", graders.givens(key))
    return SheetFormula(topic, text, " ".join(words))
