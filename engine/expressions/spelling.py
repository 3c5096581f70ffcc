"""Suggestions for names that are not known."""

from collections.abc import Collection

from examfit.i18n import _

_LISTED = 14


def closest(word: str, known: Collection[str]) -> str | None:
    # Every start imports this module, and only a faulty bank calls it.
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    slips = 1 if len(word) < 5 else 2
    match = process.extractOne(
        word, list(known), scorer=OSA.distance, processor=str.lower, score_cutoff=slips
    )
    return match[0] if match else None


def suggest(word: str, known: Collection[str], otherwise: str = "") -> str:
    if match := closest(word, known):
        return _("Did you mean `{name}`?").format(name=match)
    if otherwise or not known:
        return otherwise
    names = ", ".join(list(known)[:_LISTED]) + (", …" if len(known) > _LISTED else "")
    return _("Possible are: {names}.").format(names=names)
