"""What is known of questions and blueprints without drawing them or loading pydantic."""

from typing import Literal

from msgspec import Struct

from examfit.i18n import Lang

# One text per language. A text that the author gave once stands under both.
Label = dict[Lang, str]
Scale = Literal["swiss", "german", "percent"]
# A field (topic, objective, type, tag or id) to some of its values.
Filters = dict[str, tuple[str, ...]]
EXTRA = "extra"  # the tag of what goes beyond the course's own teaching


class Entry(Struct, frozen=True, array_like=True, gc=False):
    """A question in the catalog. Entries stand in teaching order."""

    course: str
    topic: str
    id: str
    type: str  # an answer type, or "parts"
    objective: str | None
    tags: tuple[str, ...]
    digest: str  # changes whenever the question does
    random: bool  # draws new data for each seed
    self_rated: bool  # a card, or has a card among its parts
    guess: float  # the chance of a right answer from someone who knows nothing
    seconds: float  # how long it takes, until the student's own times are known
    reserved: bool = False  # kept out of study until a mock exam has asked it
    programs: tuple[str, ...] = ()  # a digest of each piece of Python in it

    @property
    def is_extra(self) -> bool:
        return EXTRA in self.tags

    def values(self, field: str) -> tuple[str, ...]:
        """What a filter on that field looks at."""
        if field == "tag":
            return self.tags
        value = getattr(self, field)
        return (value,) if value else ()

    def matches(self, field: str, wanted: tuple[str, ...]) -> bool:
        if field == "tag":
            return any(tag in wanted for tag in self.tags)
        return getattr(self, field) in wanted


def passes(entry: Entry, filters: Filters, excluded: Filters) -> bool:
    """Whether the question passes each filter, and matches nothing that is excluded."""
    for field, wanted in filters.items():
        if not entry.matches(field, wanted):
            return False
    return not excluded or not any(entry.matches(*unwanted) for unwanted in excluded.items())


class Topic(Struct, frozen=True):
    """The questions of one bank file, as far as their titles go."""

    course: str
    id: str
    title: Label
    course_title: Label | None = None
    objectives: dict[str, Label] = {}  # titles, for the objectives that have one

    @property
    def has_title(self) -> bool:
        return set(self.title.values()) != {self.id}


class Section(Struct, frozen=True):
    """A part of a blueprint: how many questions to pick, from which, and for how many points."""

    title: Label
    pick: int
    points: float  # per question
    filters: Filters = {}
    line: int = 1
    excluded: Filters = {}
    shuffle: bool = True  # else in the order of its `id` filter, or in teaching order
    instructions: Label | None = None  # Markdown
    room: float = 1.0  # for working on paper, as a multiple of the usual

    def admits(self, entry: Entry) -> bool:
        return passes(entry, self.filters, self.excluded)

    def names(self, entry: Entry) -> bool:
        """Whether it asks for this `extra` question outright, by its id or by that tag."""
        return entry.id in self.filters.get("id", ()) or EXTRA in self.filters.get("tag", ())


class Blueprint(Struct, frozen=True):
    """The recipe for an exam, from which each seed makes a paper."""

    name: str
    title: Label
    minutes: float
    sections: tuple[Section, ...]
    scale: Scale = "percent"
    course: str | None = None  # None draws from every loaded course
    # In place of the scale: (the least percentage of points, the grade), best grade first.
    thresholds: tuple[tuple[float, str], ...] = ()
    file: str = ""
    instructions: Label | None = None  # Markdown
