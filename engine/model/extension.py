"""What a file with `extends` does to its course, besides bringing questions and lessons."""

from msgspec import Struct

from examfit.engine.model.entries import Entry, Filters, passes


class Drop(Struct, frozen=True):
    """One item of `drop`: filters for questions, and the names of lessons and exams."""

    filters: Filters = {}
    excluded: Filters = {}
    lessons: tuple[str, ...] = ()  # by objective
    exams: tuple[str, ...] = ()
    line: int = 1

    @property
    def has_filters(self) -> bool:
        return bool(self.filters or self.excluded)

    def takes(self, entry: Entry) -> bool:
        return self.has_filters and passes(entry, self.filters, self.excluded)


class Extension(Struct, frozen=True):
    """The course that a file extends, and what it drops from it."""

    course: str
    drops: tuple[Drop, ...] = ()
    names_topic: bool = False  # else a new question goes to the topic of its objective
    line: int = 1
