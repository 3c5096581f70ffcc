"""The formula sheet: the keys of a course's formula questions, by topic."""

from contextlib import suppress
from itertools import groupby, islice
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from examfit import graders
from examfit.engine.base.errors import InputError
from examfit.engine.session.desk import Desk
from examfit.engine.text.markdown import escape
from examfit.graders.keys import KEYS
from examfit.i18n import _
from examfit.tui import wording
from examfit.tui.screens.page import BACK, Page, wait
from examfit.tui.widgets.text import Body, Doc

MAX_FORMULAS = 200


def sheet(desk: Desk, course: str) -> str:
    """The sheet as Markdown. It waits for the worker.

    Where formulas have a `name`, the others are mere exercises.
    """
    types = {name for name, key in KEYS.items() if key.on_formula_sheet}
    entries = (e for e in desk.catalog.entries if e.course == course and e.type in types)
    found = []
    for entry in islice((entry for entry in entries if not entry.random), MAX_FORMULAS):
        with suppress(InputError):
            variant = desk.variant(entry)
            found.append((variant, variant.parts[0].key))
    blocks = []
    named = [(variant, key) for variant, key in found if key.title]
    for topic, group in groupby(named or found, lambda pair: pair[0].topic):
        blocks.append(f"## {escape(desk.catalog.topic_title(course, topic))}")
        for variant, key in group:
            title = f"**{escape(key.title)}**" if key.title else variant.prompt
            blocks += [title, graders.solution(key), graders.givens(key)]
    return wording.paragraphs(*blocks) or _("This course has no formula questions.")


class Formulas(Page):
    AUTO_FOCUS = "Body"
    KEYS: ClassVar[list[Binding]] = [BACK]

    def content(self) -> ComposeResult:
        async def fill() -> None:
            text.show(await wait(sheet, self.desk, self.desk.current))

        self.top.show(_("Formula sheet"))
        body = Body(text := Doc("…"))
        body.can_focus = True
        self.call_after_refresh(self.start, fill)
        yield body
