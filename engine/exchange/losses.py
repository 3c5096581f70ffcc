"""What a conversion could not carry over, question by question."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from msgspec import Struct

# Takes one sentence on what is lost of the question in hand.
Warn = Callable[[str], None]

_QUOTED = re.compile("“[^”]*”|«[^»]*»|`[^`]*`")


class Unfit(Exception):
    """A question has no counterpart in the other format. The message says why."""


class Loss(Struct, frozen=True):
    question: str  # empty for what concerns the whole file
    message: str
    left_out: bool = False


class Cause(Struct, frozen=True):
    """The losses whose messages differ only in what they quote."""

    message: str
    questions: tuple[str, ...]  # each with what its own message quotes


def by_cause(losses: Iterable[Loss]) -> list[Cause]:
    """The most frequent first."""
    groups: dict[str, list[Loss]] = {}
    for loss in losses:
        groups.setdefault(_QUOTED.sub(_elided, loss.message), []).append(loss)
    causes = []
    for general, group in groups.items():
        is_uniform = len({loss.message for loss in group}) == 1
        quoted: dict[str, list[str]] = {loss.question: [] for loss in group if loss.question}
        for loss in group:
            if loss.question and not is_uniform:
                quoted[loss.question] += [found[0] for found in _QUOTED.finditer(loss.message)]
        names = (f"{name}: {', '.join(own)}" if own else name for name, own in quoted.items())
        causes.append(Cause(group[0].message if is_uniform else general, tuple(names)))
    return sorted(causes, key=lambda cause: -len(cause.questions))


def _elided(quoted: re.Match[str]) -> str:
    return f"{quoted[0][0]}…{quoted[0][-1]}"


class Losses:
    def __init__(self) -> None:
        # A dict keeps the order, and says once what is true of every variant of a question.
        self._found: dict[Loss, None] = {}

    def __iter__(self) -> Iterator[Loss]:
        return iter(self._found)

    def add(self, question: str, message: str, *, left_out: bool = False) -> None:
        self._found[Loss(question, message, left_out)] = None

    @contextmanager
    def of(self, question: str) -> Iterator[Warn]:
        """Convert one question. If it is `Unfit`, that is all there is to say of it."""
        messages: list[str] = []
        try:
            yield messages.append
        except Unfit as unfit:
            self.add(question, str(unfit), left_out=True)
        else:
            for message in messages:
                self.add(question, message)
