"""The program's own words in German and English, through gettext."""

import gettext
from functools import cache
from pathlib import Path
from typing import Literal

Lang = Literal["de", "en"]
LANGUAGES: tuple[Lang, ...] = ("de", "en")

_active: Lang = "en"


@cache
def _catalog(lang: Lang) -> gettext.NullTranslations:
    return gettext.translation("examfit", Path(__file__).parent, [lang], fallback=True)


def activate(lang: Lang) -> None:
    global _active
    _active = lang


def active() -> Lang:
    return _active


def _(message: str) -> str:
    return _catalog(_active).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalog(_active).ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a constant for translation; `_` translates it where it is shown."""
    return message
