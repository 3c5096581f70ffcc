"""What can go wrong on the way to a verdict."""

from examfit.graders.result import Reading, Result
from examfit.i18n import _


class KeyFault(Exception):
    """Something that the author of a key must fix.

    `field` is the bank's field, with a name, an id or a position from 0 after a dot where it
    holds several things: `answer`, `symbols.y`, `where.P`, `steps.0`, `mistakes.as-recall`.
    """

    def __init__(self, message: str, field: str) -> None:
        super().__init__(message, field)
        self.message = message
        self.field = field

    def __str__(self) -> str:
        return self.message


class Unreadable(Exception):
    """Typed text makes no sense from `position` on. `message` may quote it where it says {text}."""

    def __init__(self, message: str, position: int | None = None, **quotes: str) -> None:
        super().__init__(message)
        self.message = message
        self.position = position
        self.quotes = {name: quotable(text) for name, text in quotes.items()}

    def __str__(self) -> str:
        return self._filled(_("“{text}”").format(text="{}"))

    def _filled(self, frame: str) -> str:
        return self.message.format(**{n: frame.format(text) for n, text in self.quotes.items()})

    def reading(self) -> Reading:
        return Reading(problem=str(self), position=self.position)

    def result(self, line: int | None = None) -> Result:
        feedback = self._filled("`{}`")
        return Result("unreadable", feedback=feedback, position=self.position, line=line)


class TooHard(Exception):
    """A check needs more work than it is allowed."""


def quotable(text: str, longest: int = 40) -> str:
    """Short, and with nothing that would end a code span or steer a terminal."""
    shown = "".join(c if c.isprintable() else "\ufffd" for c in text[:longest]).replace("`", "ˋ")
    return shown + "…" * (len(text) > longest)
