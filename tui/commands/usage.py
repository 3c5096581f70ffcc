"""Help and usage errors in the user's language, which must be known before click reads a word."""

import gettext
import os
from itertools import pairwise
from pathlib import Path

from examfit import i18n
from examfit.i18n import LANGUAGES, Lang


def choose_language(arguments: list[str], default: Lang) -> None:
    """Activate the language that `--lang` names anywhere among the arguments, else `default`."""
    words = [word for argument in arguments for word in argument.split("=", 1)]
    named = [lang for pair in pairwise(words) for lang in LANGUAGES if pair == ("--lang", lang)]
    i18n.activate(named[-1] if named else default)
    # click asks gettext's global domain, which takes its language from the environment.
    os.environ["LANGUAGE"] = i18n.active()
    gettext.bindtextdomain("examfit", Path(i18n.__file__).parent)
    gettext.textdomain("examfit")
