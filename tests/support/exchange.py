"""Imports and exports on real files, and the questions of a bank as a student gets them."""

import textwrap
from dataclasses import dataclass

from examfit.engine.base.cache import Cache
from examfit.engine.catalog.catalog import Catalog
from examfit.engine.exchange.exporting import export_file
from examfit.engine.exchange.importing import import_file
from examfit.engine.exchange.losses import Losses
from examfit.engine.text.plain import plain
from examfit.graders import grade

HOSTILE = [
    "{{ 1 + 1 }} and {{{ x }}} and {{",
    "$5 and $x$ and $$y$$",
    "[[gap]] and [link](x) and ![a](b)",
    "*stars* _under_ `code` \\beta \\",
    "<b>tag</b> &amp; a < b > c ]]>",
    "# no heading",
    "1. no list",
    "- no bullet",
    "> no quote",
    "yes",
    "null",
    "1e-3",
    "a: b # c 'd' \"e\"",
    "\\(no maths\\) {{c1::no cloze}} [sound:x.mp3] [$]x[/$] {1:SA:=no field} {#1}",
    "=1+1",
    "Größe ŷ 😀",
]


@dataclass
class Outcome:
    count: int
    losses: list
    catalog: Catalog | None = None

    @property
    def variants(self):
        return {e.id: self.catalog.variant(e, 0, "en") for e in self.catalog.entries}

    @property
    def sides(self):
        """The text on each card's front and back."""
        return [(plain(v.prompt), plain(v.parts[0].key.text)) for v in self.variants.values()]

    @property
    def left_out(self):
        return [loss for loss in self.losses if loss.left_out]

    def said_of(self, question):
        return " ".join(loss.message for loss in self.losses if question in loss.question)

    def verdict(self, question, answer, part=0):
        return grade(self.variants[question].parts[part].key, answer).verdict


def catalog_of(bank):
    catalog = Catalog([[bank]], Cache(bank.parent / "cache")).load()
    assert catalog.faults == []
    return catalog


def imported(source, out=None, **options):
    out, losses = out or source.with_name(f"{source.stem}-imported.yaml"), Losses()
    count = import_file(source, out, losses, **options)
    return Outcome(count, list(losses), catalog_of(out) if count else None)


def exported(out, questions, head="topic: t", now=1_800_000_000, **options):
    bank = out.with_name("source.yaml")
    bank.write_text(f"{head}\nquestions:\n{textwrap.dedent(questions)}", encoding="utf-8")
    catalog, losses = catalog_of(bank), Losses()
    count = export_file(catalog, catalog.entries, out, losses, now=now, **options)
    return Outcome(count, list(losses), catalog)
