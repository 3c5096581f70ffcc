"""Choices that belong to this machine, not to the student's progress."""

import locale
import os
from contextlib import suppress

import msgspec
from msgspec import Struct

from examfit.engine.base.errors import InputError
from examfit.engine.base.files import replacing
from examfit.engine.base.locations import Home
from examfit.i18n import Lang


class Preferences(Struct, frozen=True, omit_defaults=True):
    """The choices saved on this machine."""

    lang: Lang | None = None
    dark: bool = True
    course: str | None = None
    name: str = ""  # on exported exam results
    welcomed: bool = False  # has been asked for an exam date


def load(home: Home) -> Preferences:
    try:
        return msgspec.json.decode(home.preferences.read_bytes(), type=Preferences)
    except (OSError, ValueError):
        return Preferences()


def change(home: Home, **changes: object) -> Preferences:
    """Save the changes. Where that fails they still hold for this run."""
    changed = msgspec.structs.replace(load(home), **changes)
    with suppress(InputError), replacing(home.preferences) as draft:
        draft.write_bytes(msgspec.json.encode(changed))
    return changed


def language(home: Home) -> Lang:
    """The saved choice, else the locale's language."""
    if saved := load(home).lang:
        return saved
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of these, and names its locales "German_Switzerland".
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "de" if name.lower().startswith(("de", "german", "gsw")) else "en"
