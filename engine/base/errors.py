"""Faults that the user can put right. They are shown as a message, never as a traceback."""

from msgspec import Struct


class InputError(Exception):
    """Ends a command with its message and exit status 1."""

    def __rich__(self) -> str:
        """Makes the full-screen program, too, end with the message and without a traceback."""
        return str(self)


class ProgressGone(InputError):
    """The store has been deleted, and its automatic backups have not."""


class Fault(Struct, frozen=True):
    """Something wrong at a place in a bank or blueprint."""

    file: str
    line: int
    message: str
    suggestion: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message} {self.suggestion}".rstrip()
