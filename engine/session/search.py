"""Finding questions by the words in them."""

from collections.abc import Container, Mapping

from examfit.engine.catalog.catalog import Catalog
from examfit.engine.model.entries import Entry


def _folded(text: str) -> str:
    return text.casefold().replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")


class Finder:
    """Searches the questions. `labels` names each answer type. Making one may read a bank again."""

    def __init__(
        self, catalog: Catalog, course: str, labels: Mapping[str, str], hidden: Container[str] = ()
    ) -> None:
        self._texts = catalog.search_texts()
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
        added = {name: _folded(text) for name, text in extra.items()}
        pairs = list(zip(self.entries, self._haystacks, strict=True))
        for word in _folded(query).split():
            pairs = [(e, text) for e, text in pairs if word in text or word in added.get(e.id, "")]
        return [entry for entry, _text in pairs]
