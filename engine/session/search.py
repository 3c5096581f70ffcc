"""Finding lessons and questions by the words in them, or by the glossary's synonyms for those."""

import math
import re
import unicodedata
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from examfit.engine.catalog.catalog import Catalog
from examfit.engine.expressions.functions.library import data
from examfit.engine.model.entries import Entry
from examfit.engine.model.lesson import LessonEntry
from examfit.engine.session import lessons

_BETWEEN_WORDS = re.compile(r"""[\s\-–_.,;:!?/\\()\[\]{}$*`"'«»„“”]+""")
_ENDING = re.compile(r"(?<=[a-z]{4})(ier(en|t)|ies|ing|e[dns]|[esy]|(?<=e[lr])n)$")
_LONGEST_TERM = 4  # in words
_ABBREVIATION = 4  # letters, up to which a synonym must be a whole word: SE is not in "seed"
_IN_TITLE, _IS_OBJECTIVE = 10, 100  # as a rank, where one mention in the text counts about 1


def _folded(text: str) -> str:
    """In lower case, with -ize as -ise and no punctuation, and a space around each word."""
    lower = unicodedata.normalize("NFC", text).casefold()
    spelt = lower.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")
    return _BETWEEN_WORDS.sub(" ", f" {spelt.replace('iz', 'is')} ")


def _stem(word: str) -> str:
    """The word without a common English or German ending."""
    return _ENDING.sub("", word)


@cache
def _synonyms() -> dict[str, tuple[str, ...]]:
    """Each term of the glossary, without spaces, to what stands for it in a folded text."""
    found: dict[str, tuple[str, ...]] = {}
    for line in data("glossary"):
        terms = [_folded(term).strip() for term in line]
        sought = tuple(f" {term} " if len(term) <= _ABBREVIATION else f" {term}" for term in terms)
        found |= dict.fromkeys((term.replace(" ", "") for term in terms), sought)
    return found


@cache
def _synonyms_by_stem() -> dict[str, tuple[str, ...]]:
    return {_stem(name): sought for name, sought in _synonyms().items()}


@dataclass(frozen=True)
class _Term:
    """A typed word, or several that name one concept."""

    words: tuple[str, ...]
    synonyms: tuple[str, ...]

    def is_in(self, text: str) -> bool:
        return all(w in text for w in self.words) or any(s in text for s in self.synonyms)

    def mentions(self, text: str) -> int:
        """How often a word or phrase starts with it."""
        return sum(map(text.count, self.synonyms))

    def rank(self, title: str, text: str) -> float:
        """A title counts most, and the more so the less else it says."""
        in_title = 1 + 1 / max(len(title.split()), 1) if self.mentions(title) else 0
        return _IN_TITLE * in_title + math.log1p(self.mentions(text))


def _terms(query: str) -> Iterator[_Term]:
    words = [word for typed in query.split() if (word := _folded(typed).strip())]
    synonyms = _synonyms()
    while words:
        names = {n: "".join(words[:n]).replace(" ", "") for n in range(1, _LONGEST_TERM + 1)}
        length = max((n for n, name in names.items() if name in synonyms), default=1)
        if names[length] in synonyms:
            yield _Term(tuple(words[:length]), synonyms[names[length]])
        else:
            stem = _stem(words[0])
            related = _synonyms_by_stem().get(stem, ())
            others = (synonym for synonym in related if not synonym.startswith(f" {stem}"))
            yield _Term((stem,), (f" {stem}", *others))
        del words[:length]


def holds(text: str, query: str) -> bool:
    """Whether the text has every word, or a synonym for it."""
    folded = _folded(text)
    return all(term.is_in(folded) for term in _terms(query))


class LessonFinder:
    """Searches the lessons of a course, or of all. Making one may read a bank again."""

    def __init__(self, catalog: Catalog, course: str | None, texts: Mapping[str, str]) -> None:
        self._lessons = []
        for entry in lessons.in_order(catalog, course):
            titles = [lessons.title(catalog, entry), *(entry.title or {}).values()]
            title = _folded(" ".join([entry.id, *titles]))
            topic = catalog.topic_title(entry.course, entry.topic)
            text = title + _folded(f"{entry.topic} {topic} {texts.get(entry.digest, '')}")
            self._lessons.append((entry, title, text))
        _synonyms_by_stem()  # now, so that the first key does not wait for the glossary

    def find(self, query: str) -> list[LessonEntry]:
        """The lessons that hold every word, the best first. Without words, all in order."""
        terms = list(_terms(query))
        ranks = {
            entry: _IS_OBJECTIVE * (entry.id == query.strip())
            + sum(term.rank(title, text) for term in terms)
            for entry, title, text in self._lessons
            if all(term.is_in(text) for term in terms)
        }
        return sorted(ranks, key=lambda entry: -ranks[entry])


class Finder:
    """Searches the questions. `labels` names each answer type. Making one may read a bank again."""

    def __init__(
        self, catalog: Catalog, course: str, labels: Mapping[str, str], hidden: Container[str] = ()
    ) -> None:
        self._texts = catalog.search_texts()
        self.lessons = LessonFinder(catalog, course, self._texts)
        self.entries = [e for e in catalog.entries if e.course == course and e.id not in hidden]
        self._haystacks = [
            _folded(
                f"{self.text(e)} {e.id} {e.type} {labels[e.type]} {' '.join(e.tags)} {e.topic} "
                f"{catalog.topic_title(course, e.topic)} {e.objective or ''} "
                f"{catalog.objective_title(course, e.topic, e.objective or '')}"
            )
            for e in self.entries
        ]

    def text(self, entry: Entry) -> str:
        return self._texts.get(entry.digest, entry.id)

    def find(self, query: str, extra: Mapping[str, str]) -> list[Entry]:
        """The questions that hold every word, in their own text or in `extra` under their id."""
        pairs = [
            (entry, text + _folded(extra[entry.id]) if entry.id in extra else text)
            for entry, text in zip(self.entries, self._haystacks, strict=True)
        ]
        for term in _terms(query):
            pairs = [(entry, text) for entry, text in pairs if term.is_in(text)]
        return [entry for entry, _text in pairs]
