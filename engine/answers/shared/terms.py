"""Terms that look like a text answer, and so must never pass for a typo of it."""

from collections.abc import Iterable, Sequence
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from examfit.engine.expressions.functions.library import data

# Far enough for a typo of the answer and a typo of the rival to meet.
_REACH = 5
_MOST = 20


def _plain(term: str) -> str:
    return "".join(filter(str.isalnum, term.casefold()))


def near(accepted: Iterable[str], terms: Sequence[str]) -> tuple[str, ...]:
    """The terms that are close to an accepted one without being one."""
    accepted = list(accepted)
    same = set(map(_plain, accepted))
    found = (
        term
        for answer in accepted
        for term, _distance, _index in process.extract(
            answer, terms, scorer=OSA.distance, processor=str.casefold,
            score_cutoff=min(_REACH, 1 + len(answer) // 3), limit=_MOST,
        )
    )  # fmt: skip
    return tuple(dict.fromkeys(term for term in found if _plain(term) not in same))


@cache
def _glossary() -> list[tuple[set[str], list[str]]]:
    return [(set(map(_plain, synonyms)), synonyms) for synonyms in data("glossary")]


def glossary_rivals(accepted: Sequence[str]) -> tuple[str, ...]:
    """The built-in terms that are close to an accepted one and mean something else."""
    same = set(map(_plain, accepted))
    return near(
        accepted, [term for plain, terms in _glossary() if not plain & same for term in terms]
    )
