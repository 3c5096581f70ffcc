"""What is known of questions and blueprints without drawing them or loading pydantic."""

from typing import Literal

from msgspec import Struct

from examfit.i18n import Lang

# One text per language. A text that the author gave once stands under both.
Label = dict[Lang, str]
Scale = Literal["swiss", "german", "percent"]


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


class Topic(Struct, frozen=True):
    """The questions of one bank file, as far as their titles go."""

    course: str
    id: str
    title: Label
    course_title: Label | None = None
    objectives: dict[str, Label] = {}  # titles, for the objectives that have one


class Section(Struct, frozen=True):
    """A part of a blueprint: how many questions to pick, from which, and for how many points."""

    title: Label
    pick: int
    points: float  # per question
    # Field (topic, objective, type, tag or id) to the values that it may have.
    filters: dict[str, tuple[str, ...]] = {}
    line: int = 1

    def admits(self, entry: Entry) -> bool:
        """Whether the question passes each of the section's filters."""
        for field, wanted in self.filters.items():
            if field == "tag":
                if not any(tag in wanted for tag in entry.tags):
                    return False
            elif getattr(entry, field) not in wanted:
                return False
        return True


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
