"""A lesson, which explains one objective, as plain data."""

from msgspec import Struct

from examfit.engine.model.entries import Label
from examfit.engine.text.markdown import led
from examfit.i18n import _


class LessonEntry(Struct, frozen=True, array_like=True):
    """A lesson in the catalog. A course has at most one for each objective."""

    course: str
    topic: str
    id: str  # of its objective
    digest: str  # changes whenever the lesson does
    title: Label | None = None  # None leaves it the objective's

    def __hash__(self) -> int:
        return hash(self.digest)


class Lesson(Struct, frozen=True):
    """A lesson in one language, as finished Markdown."""

    body: str
    trap: str = ""  # the typical mistake, in words that need none of the rest
    exam: str = ""  # what to write in the exam

    @property
    def text(self) -> str:
        """All of it, as the student reads it."""
        closing = ((_("Typical trap:"), self.trap), (_("In the exam:"), self.exam))
        return "\n\n".join(
            [self.body, *(led(f"**{lead}**", text) for lead, text in closing if text)]
        )
