"""Anki's cloze deletions: `{{c1::text}}`, `{{c1,2::text::hint}}`, and one inside another."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

_MARK = re.compile(r"(\{\{c,*[0-9][0-9,]{0,40}::|\}\})")
_MAX_DEPTH = 10  # Anki's own

# Takes the text and the hint of a deletion that the card asks for, and gives what to show.
Show = Callable[[str, str], str]


@dataclass
class _Deletion:
    numbers: set[int]
    pieces: list[str] = field(default_factory=list)
    revealed: list[str] = field(default_factory=list)
    hint: str = ""


def render(text: str, number: int, show: Show) -> str:
    """`text` on the card for cloze `number`. The other deletions stand revealed."""
    stack = [_Deletion(set())]
    for position, token in enumerate(_MARK.split(text)):
        is_mark, inside = position % 2, len(stack) > 1
        if is_mark and token != "}}":
            if len(stack) <= _MAX_DEPTH:
                stack.append(_Deletion({int(n) for n in re.findall("[0-9]+", token)}))
            continue
        shown = revealed = token
        if is_mark and inside:
            closed = stack.pop()
            revealed = "".join(closed.revealed)
            asked = number in closed.numbers
            shown = show(revealed, closed.hint) if asked else "".join(closed.pieces)
        elif inside and "::" in token:
            shown, stack[-1].hint = token.split("::", 1)
            revealed = shown
        stack[-1].pieces.append(shown)
        stack[-1].revealed.append(revealed)
    # Anki hides what follows a deletion that is never closed. Showing it loses nothing.
    return "".join(piece for deletion in stack for piece in deletion.pieces)


def numbers(text: str) -> list[int]:
    """Those that get a card."""
    found = {int(n) for mark in _MARK.findall(text) for n in re.findall("[0-9]+", mark)}
    return sorted(found - {0})


def answers(text: str, number: int) -> list[str]:
    """What the card for cloze `number` asks for."""
    found: list[str] = []

    def collect(hidden: str, hint: str) -> str:
        found.append(hidden)
        return ""

    render(text, number, collect)
    return found
