"""Whose Python may run: the built-in course's, and that of banks which the user has agreed to."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import msgspec

from examfit.engine.base.cache import key_of
from examfit.engine.base.files import replacing
from examfit.engine.base.locations import CONTENT, Home
from examfit.engine.model.entries import Entry
from examfit.i18n import _

_NAMED = 8  # ids in a message


class Trust:
    """What one run of the program trusts. With `everything`, that is each bank given to it."""

    def __init__(self, home: Home, *, everything: bool = False) -> None:
        self._home, self.everything = home, everything
        self._admitted: set[str] = set()

    def admitted(self, bank: Mapping[Path, Iterable[Entry]]) -> set[Path]:
        """The files of one bank, given with their questions, whose programs may run from now on."""
        code = {
            path: [name for e in entries for name in e.programs] for path, entries in bank.items()
        }
        code = {path: programs for path, programs in code.items() if programs}
        if not self.everything and code:
            digest = _digest(name for programs in code.values() for name in programs)
            agreed = (name for name, known in _load(self._home).items() if known == digest)
            places = [CONTENT.resolve(), *(self._home.banks.resolve() / name for name in agreed)]
            code = {
                path: programs
                for path, programs in code.items()
                if any(map(path.resolve().is_relative_to, places))
            }
        self._admitted.update(*code.values())
        return set(code)

    def covers(self, program: str) -> bool:
        """Whether this is the code of a bank that has been admitted."""
        return key_of(program) in self._admitted


def is_agreed(home: Home, bank: str, entries: Iterable[Entry]) -> bool:
    """Whether the user has agreed to just this code in the installed bank of that name."""
    return _load(home).get(bank) == _digest(name for e in entries for name in e.programs)


def record_trust(home: Home, bank: str, trusted: Iterable[Entry]) -> None:
    """Keep that the user trusts the code of these questions, and no other of that bank."""
    before = _load(home)
    agreed = {name: digest for name, digest in before.items() if name != bank}
    if programs := [name for entry in trusted for name in entry.programs]:
        agreed[bank] = _digest(programs)
    if agreed != before:
        with replacing(_path(home)) as draft:
            draft.write_bytes(msgspec.json.encode(agreed))


def left_out_notice(ids: list[str]) -> str:
    message = _(
        "Code questions left out, as their Python is not trusted: {count} ({ids}). "
        "If you trust their author, add --trust."
    )
    listed = ", ".join(ids[:_NAMED]) + ", …" * (len(ids) > _NAMED)
    return message.format(count=len(ids), ids=listed)


def _digest(programs: Iterable[str]) -> str:
    return key_of(sorted(programs))


def _path(home: Home) -> Path:
    # Beside the banks and in no backup, so that nothing a user receives can bring it along.
    return home.banks / ".trusted.json"


def _load(home: Home) -> dict[str, str]:
    try:
        return msgspec.json.decode(_path(home).read_bytes(), type=dict[str, str])
    except (OSError, ValueError):
        return {}
