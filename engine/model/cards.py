"""A card that the student has written."""

from msgspec import Struct

from examfit.engine.text.gaps import cloze
from examfit.engine.text.markdown import paragraphs
from examfit.engine.text.typed import as_markdown
from examfit.i18n import _

LONGEST_SIDE = 4000  # characters


class Card(Struct, frozen=True):
    """Its sides are as they were typed: see `text.typed`."""

    course: str
    id: str
    front: str = ""
    back: str = ""
    # The stored rows that it was read from, by their name and checksums. A new card has none.
    rows: tuple[str, tuple[int, ...]] | None = None
    is_doubled: bool = False  # one of several wordings, after edits on two machines

    @property
    def has_gaps(self) -> bool:
        return cloze(as_markdown(self.front)) is not None

    @property
    def faces(self) -> tuple[str, str]:
        """What is asked and what is then shown, as Markdown."""
        front, back = as_markdown(self.front), as_markdown(self.back)
        hidden, filled = cloze(front) or (front, "")
        return hidden, paragraphs(filled, back)

    @property
    def fault(self) -> str:
        """Why it cannot be saved, if so."""
        if max(len(self.front), len(self.back)) > LONGEST_SIDE:
            return _("A side of a card has at most {limit} characters.").format(limit=LONGEST_SIDE)
        if not self.front.strip():
            return _("The card needs a front.")
        if not (self.back.strip() or self.has_gaps):
            return _("The card needs a back, or [[gaps]] in its front.")
        return ""
