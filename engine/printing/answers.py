"""For each form of answer: the room that the paper gives, and what the marker reads."""

from collections.abc import Sequence
from typing import assert_never

from examfit import graders
from examfit.engine.base.characters import printable
from examfit.engine.model.rubric import rubric
from examfit.engine.printing.content import Data, label, text
from examfit.engine.text.markdown import escape
from examfit.graders.forms import (
    Grid,
    Line,
    Lines,
    Options,
    Pairs,
    Program,
    Prose,
    Reveal,
    choices,
    terms,
)
from examfit.graders.keys import Key
from examfit.i18n import _

_SQUARE = 0.5  # cm; squared room is whole squares high
_TALLEST = 22  # cm, which a page has room for
_RULED = 0.9  # cm between two lines to write on


def letter(index: int) -> str:
    """A, B, … Z, AA, AB, …"""
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def room(key: Key, points: float) -> Data:
    """Heights are in cm."""
    match form := key.form:
        case Line() if form.holds == "maths":
            return {"type": "frame", "height": 2}
        case Line():
            squares = min(3 + round(1.5 * points), 10)
            return _line(squares * _SQUARE if form.holds == "value" else 0, printable(form.unit))
        case Lines(steps):
            # Three squares hold a fraction, and a student's route may be longer than the model's.
            return {"type": "squared", "height": min(max(steps, 3) + 2, 11) * 3 * _SQUARE}
        case Options(multiple=multiple):
            return {"type": "options", "multiple": multiple, "options": _lettered(choices(form))}
        case Pairs(items, options, ordering=ordering):
            return {
                "type": "pairs",
                "ordering": ordering,
                "items": [label(item) for item in items],
                "options": _lettered(options),
            }
        case Prose(sketch=True):
            return {"type": "frame", "height": 7}
        case Prose(model, points_to_make):
            # Handwriting takes about 60 characters a line, and students are less brief.
            lines = max(2 * len(points_to_make), len(model) // 60 + 1, 3) + 1
            return {"type": "ruled", "lines": min(lines, 16)}
        case Program(lines=lines):
            return {"type": "ruled", "lines": min(lines + 4, 20)}
        case Reveal():
            return {"type": "frame", "height": 4}
        case Grid(rows, columns, unit):
            return {
                "type": "grid",
                "rows": [label(name) for name in rows],
                "columns": [label(name) for name in columns],
                "unit": printable(unit),
            }
        case _:
            assert_never(form)


def scaled(usual: Data, factor: float) -> Data:
    """That room with more or less space to work and write in. Boxes to fill stay as they are."""
    changed = dict(usual)
    for name, size in usual.items():
        if name in ("height", "working") and isinstance(size, int | float):
            changed[name] = min(round(size * factor / _SQUARE) * _SQUARE, _TALLEST)
        elif name == "lines" and isinstance(size, int):
            changed[name] = min(round(size * factor), int(_TALLEST / _RULED))
    return changed


def _line(working: float, unit: str) -> Data:
    return {"type": "line", "working": working, "label": _("Answer:"), "unit": unit}


def _lettered(options: Sequence[str]) -> list[tuple[str, list[Data]]]:
    return [(letter(index), label(option)) for index, option in enumerate(options)]


def marking(key: Key, points: float) -> list[Data]:
    """The key, under the letters that the paper shows."""
    match form := key.form:
        case Line() | Lines() | Grid() | Program() | Reveal():
            return text(graders.solution(key))
        case Prose(model):
            return text(model, rubric(form, points))
        case Options(options):
            right = [(letter(at), o.text) for at, o in enumerate(options) if o.correct]
            return [_keyed(right)] if right else label(_("None of the options is right."))
        case Pairs(items, options, solution, ordering):
            pairs = [
                (letter(at), options[at] if ordering else f"{item} → {options[at]}")
                for item, at in zip(items, solution, strict=True)
            ]
            return [_keyed(pairs)]
        case _:
            assert_never(form)


def _keyed(entries: Sequence[tuple[str, str]]) -> Data:
    return {"type": "keyed", "entries": [(name, label(body)) for name, body in entries]}


def marking_notes(key: Key) -> list[str]:
    """What else earns the points, and the wrong answers to expect."""
    others = escape("; ".join(terms(key.form)[1:]))
    also = [_("Also right: {terms}").format(terms=others)] if others else []
    return also + key.marking_notes()
