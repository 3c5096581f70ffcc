"""Refusing a name that is not known."""

import difflib
from collections.abc import Iterable

from examfit.engine.base.errors import InputError
from examfit.i18n import _


def unknown(message: str, name: str, known: Iterable[str]) -> InputError:
    """The error for a name that is not known, with the nearest ones that are."""
    names = sorted(set(known))
    near = difflib.get_close_matches(name, names) or (names if len(names) <= 12 else [])
    hint = _("Did you mean: {names}?").format(names=", ".join(near)) if near else ""
    return InputError(f"{message.format(name=name)} {hint}".rstrip())
