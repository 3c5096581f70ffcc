"""What a conversion could not carry over, question by question."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec import Struct

# Takes one sentence on what is lost of the question in hand.
Warn = Callable[[str], None]


class Unfit(Exception):
    """A question has no counterpart in the other format. The message says why."""


class Loss(Struct, frozen=True):
    question: str  # empty for what concerns the whole file
    message: str
    left_out: bool = False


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
