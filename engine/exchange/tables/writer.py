"""Variants as a table of cards in plain text, which `examfit import` reads again."""

from collections.abc import Iterable
from pathlib import Path

from examfit.engine.base.spreadsheet import write_csv
from examfit.engine.exchange.exports import Exported, flashcard
from examfit.engine.exchange.losses import Losses
from examfit.engine.text.blocks import files_in
from examfit.engine.text.files import Picture
from examfit.engine.text.plain import has_maths, has_plot, plain
from examfit.i18n import _

HEADER = ("front", "back", "hint", "explanation", "id", "topic", "tags")


def write_cards(path: Path, exports: Iterable[Exported], losses: Losses, *, tabs: bool) -> None:
    rows = []
    for exported in exports:
        with losses.of(exported.variant.id) as warn:
            card = flashcard(exported.variant, warn)
            texts = (card.front, card.back, card.hint, card.explanation)
            if any(map(has_plot, texts)):
                warn(_("Its plot is given as numbers."))
            if any(isinstance(file, Picture) for file in files_in(texts)):
                warn(_("Its pictures are left out, apart from their descriptions."))
            if any(map(has_maths, texts)):
                warn(_("Its formulas are given as LaTeX source."))
            tags = ", ".join(exported.tags)
            rows.append([*map(plain, texts), exported.id, "::".join(exported.group), tags])
    write_csv(path, HEADER, rows, tabs=tabs)
