"""For each answer type: what the paper asks, the room it gives, and what the marker reads."""

from collections.abc import Sequence

from examfit import graders
from examfit.engine.base.characters import printable
from examfit.engine.printing.content import Data, label, text
from examfit.engine.text.markdown import escape
from examfit.graders.keys import (
    CardKey,
    ChoiceKey,
    DerivationKey,
    FormulaKey,
    Key,
    MatchKey,
    NumberKey,
    TextKey,
)
from examfit.i18n import _, ngettext
from examfit.i18n.numbers import fixed, short

_SQUARE = 0.5  # cm; squared room is whole squares high


def letter(index: int) -> str:
    """A, B, … Z, AA, AB, …"""
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def instruction(key: Key) -> str:
    match key:
        case ChoiceKey(multiple=True):
            return _("Tick all that apply.")
        case ChoiceKey():
            return _("Tick one.")
        case MatchKey(ordering=True):
            return _("Write the letters in the right order.")
        case MatchKey():
            return _("Write the matching letter in each box.")
        case NumberKey() if key.tolerance is not None:
            return _("Answer to within {tolerance}.").format(tolerance=_tolerance(key))
        case NumberKey(decimals=0):
            return _("Round to a whole number.")
        case NumberKey(decimals=count):
            rounding = ngettext("Round to {count} decimal.", "Round to {count} decimals.", count)
            return rounding.format(count=count)
        case FormulaKey() | DerivationKey() if key.symbols:
            names = ", ".join(f"${latex}$" for _typed, latex in graders.symbols(key))
            return _("Symbols: {names}").format(names=names)
    return ""


def _tolerance(key: NumberKey) -> str:
    size = key.tolerance or 0
    return f"±{short(size * 100)} %" if key.relative else f"±{short(size, 12)}"


def room(key: Key, points: float) -> Data:
    """Heights are in cm."""
    match key:
        case ChoiceKey(options, multiple):
            texts = [option.text for option in options]
            return {"type": "choice", "multiple": multiple, "options": _lettered(texts)}
        case MatchKey(items, options, ordering=ordering):
            return {
                "type": "match",
                "ordering": ordering,
                "items": [label(item) for item in items],
                "options": _lettered(options),
            }
        case NumberKey(unit=unit):
            squares = min(3 + round(1.5 * points), 10)
            return _line(squares * _SQUARE, printable(unit))
        case TextKey():
            return _line(0, "")
        case FormulaKey():
            return {"type": "frame", "height": 2}
        case DerivationKey(steps=steps):
            # Three squares hold a fraction, and a student's route may be longer than the model's.
            return {"type": "squared", "height": min(max(len(steps), 3) + 2, 11) * 3 * _SQUARE}
        case CardKey():
            return {"type": "frame", "height": 4}


def _line(working: float, unit: str) -> Data:
    return {"type": "line", "working": working, "label": _("Answer:"), "unit": unit}


def _lettered(options: Sequence[str]) -> list[tuple[str, list[Data]]]:
    return [(letter(index), label(option)) for index, option in enumerate(options)]


def marking(key: Key) -> list[Data]:
    """The key, under the letters that the paper shows."""
    match key:
        case ChoiceKey(options):
            right = [(letter(at), o.text) for at, o in enumerate(options) if o.correct]
            return [_keyed(right)] if right else label(_("None of the options is right."))
        case MatchKey(items, options, solution, ordering):
            pairs = [
                (letter(at), options[at] if ordering else f"{item} → {options[at]}")
                for item, at in zip(items, solution, strict=True)
            ]
            return [_keyed(pairs)]
    return text(graders.solution(key))


def _keyed(entries: Sequence[tuple[str, str]]) -> Data:
    return {"type": "keyed", "entries": [(name, label(body)) for name, body in entries]}


def marking_notes(key: Key) -> list[str]:
    """What else earns the points, and the wrong answers to expect."""
    notes = []
    if isinstance(key, TextKey) and key.accepted[1:]:
        notes.append(_("Also right: {terms}").format(terms=escape("; ".join(key.accepted[1:]))))
    if isinstance(key, NumberKey):
        if key.tolerance is not None:
            notes.append(_("Tolerance: {tolerance}").format(tolerance=_tolerance(key)))
        for mistake in key.mistakes:
            if not isinstance(mistake.answer, str):
                wrong = fixed(mistake.answer, key.decimals)
                note = _("Typical mistake {value}: {feedback}")
                notes.append(note.format(value=wrong, feedback=mistake.feedback))
    return notes
