"""Lessons line by line, each followed by its questions."""

from collections.abc import Callable, Sequence

import click

from examfit.engine.model.lesson import LessonEntry
from examfit.engine.session import lessons
from examfit.engine.session.desk import Desk
from examfit.engine.session.study import Sitting
from examfit.i18n import _
from examfit.tui.commands.plain import PlainStudy


class PlainLessons(PlainStudy):
    def __init__(
        self, desk: Desk, entries: Sequence[LessonEntry], read_line: Callable[[], str] = input
    ) -> None:
        super().__init__(Sitting(desk, (), ()), read_line)
        self._unread = list(entries)

    def _wants_more(self) -> bool:
        """Show lessons until the student wants the questions of one."""
        while self._unread:
            self.show_lesson(entry := self._unread.pop(0))
            click.echo(_("Enter for its questions, :s to skip them, :q to quit: "), nl=False)
            if (typed := self._read_line().strip()) == ":q":
                return False
            if typed != ":s" and (pool := lessons.questions(self.desk, entry)):
                self.sitting.queue = pool
                return True
        return False
