"""Sitting a mock exam line by line, for screen readers and dumb terminals."""

import re
from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from typing import assert_never

import click

from examfit import graders
from examfit.engine.base.errors import InputError
from examfit.engine.model.variant import Part, part_answer
from examfit.engine.session.goals import is_yes
from examfit.engine.session.mock_exam import MockExam
from examfit.engine.session.past_exams import Finished
from examfit.graders.forms import (
    SKETCHED,
    Grid,
    Line,
    Lines,
    Options,
    Pairs,
    Program,
    Prose,
    Reveal,
    choices,
)
from examfit.graders.result import PartAnswer
from examfit.i18n import N_, _
from examfit.tui import wording
from examfit.tui.commands import plain_code
from examfit.tui.commands.options import say
from examfit.tui.commands.plain import chosen_options
from examfit.tui.commands.plain_files import opening_files, show
from examfit.tui.commands.plain_marking import mark_exam
from examfit.tui.screens.exam import texts

COMMANDS = N_(
    "An empty line goes on and keeps what you entered before. Commands: :n next question, "
    ":p previous, :5 question 5, :v view the data, :c clear this answer, :f flag, :o overview, "
    ":s hand in, :q leave"
)


class _GoTo(Exception):
    """The student leaves this question: for another, or past the last one to hand in."""

    def __init__(self, index: int) -> None:
        self.index = index


class PlainExam:
    """Nothing here knows whether an answer is right before the hand-in."""

    def __init__(self, exam: MockExam, read_line: Callable[[], str] = input) -> None:
        self.exam, self._read_line = exam, opening_files(exam.desk, read_line)
        self._count = len(exam.paper.questions)

    def run(self, *, hand_in: bool = False) -> Finished | None:
        """None if the student leaves first. With `hand_in` the sheet is taken as it is."""
        try:
            if not hand_in:
                self._sit()
            self.exam.save()
            results = self.exam.grade()
            while self.exam.has_late_answers():
                results = self.exam.grade()
            if self.exam.lock(results):
                mark_exam(self.exam, self._unless_leaving)
                results = self.exam.grade()
            return self.exam.finish(results)
        except (EOFError, KeyboardInterrupt):
            self.exam.save()
            say()
            if self.exam.sheet.hand_in:
                say(_("Your marks so far are saved. `examfit exam --plain` goes on."))
            else:
                say(_("Your answers are saved and you can come back, but the clock runs on."))
            return None

    def _sit(self) -> None:
        exam, index = self.exam, self.exam.sheet.current
        if exam.left() > 0:
            say(f"{exam.paper.title}\n{_(COMMANDS)}")
            exam.start_clock()
            exam.renew_stock()
        while exam.left() > 0:
            try:
                if index < self._count:
                    self._ask(index)
                    index += 1
                elif self._hands_in():
                    break
                else:
                    index = 0
            except _GoTo as move:
                index = move.index
        if exam.timed_out:
            say(_("Time ran out."))

    def _hands_in(self) -> bool:
        say()
        show(texts.loose_ends(self.exam))
        left = _("You still have {time}. After handing in, nothing can be changed.")
        say(left.format(time=wording.minutes(self.exam.left())))
        while True:
            say(_("Hand in now? Type yes, or no to go through the questions again."))
            with suppress(InputError):
                if typed := self._line().strip():
                    return is_yes(typed)

    def _ask(self, index: int) -> None:
        exam, question = self.exam, self.exam.paper.questions[index]
        exam.go_to(index)
        left = _("{time} left").format(time=wording.minutes(exam.left()))
        say(f"\n{texts.heading(exam, index)} · {left}")
        variant = texts.as_set(exam.paper, index)
        exam.desk.runner.keep_warm(self, variant.has_code)
        show(variant.prompt)
        for part in variant.parts:
            show(wording.asked(variant, part))
            if any(before := part_answer(part, exam.sheet.answers[index])):
                say(
                    "\n".join([_("You wrote:"), *([before] if isinstance(before, str) else before)])
                )
            for entered in self._entries(part, before):
                answer = {part.id: entered} if question.variant.has_parts else entered
                exam.enter(index, answer, exam.sheet.answers[index])
                self._save()

    def _save(self) -> None:
        try:
            self.exam.save()
        except InputError as error:  # the next line tries again
            say(f"{_('NOT SAVED')}: {error}", err=True)

    def _entries(self, part: Part, before: PartAnswer) -> Iterator[PartAnswer]:
        """The part's answer after each line that changes it."""
        match form := part.key.form:
            case Line() | Reveal():
                while (text := self._line().strip()) and text != ":c":
                    yield text
                    if self._is_readable(part, text):
                        return
                if text:
                    yield ""
            case Options() | Pairs():
                yield from self._options(list(choices(form)))
            case Grid():
                cells = list(before) if isinstance(before, list) else [""] * form.size
                for at in range(form.size):
                    show(form.name(at))
                    if text := self._line().strip():
                        cells[at] = "" if text == ":c" else text
                        yield list(cells)
            case Lines():
                say(_("Type one line at a time. An empty line ends the answer."))
                for lines in self._lines():
                    yield lines
                    self._is_readable(part, "\n".join(lines))
            case Prose(sketch=True):
                say(_("Type any letter when you have drawn it."))
                if text := self._line().strip():
                    yield "" if text == ":c" else SKETCHED
            case Prose():
                say(_("Write as many lines as you need. An empty line ends the text."))
                yield from map("\n".join, self._lines())
            case Program():
                yield from plain_code.edits(
                    self.exam.desk, form, lambda _code: self._line(plain_code.COMMANDS), str(before)
                )
            case _:
                assert_never(form)

    def _options(self, options: list[str]) -> Iterator[PartAnswer]:
        while text := self._line().strip():
            chosen = [] if text == ":c" else chosen_options(text, options)
            if chosen is not None:
                yield chosen
                return
            say(_("Type the numbers of the options, with spaces between them."))

    def _lines(self) -> Iterator[list[str]]:
        lines: list[str] = []
        while text := self._line():
            lines = [] if text == ":c" else [*lines, text]
            yield lines

    def _is_readable(self, part: Part, text: str) -> bool:
        """Says what the input on the screen would say while typing."""
        reading = graders.read(part.key, text)
        show(reading.problem or (f"{_('Read as')} ${reading.latex}$" if reading.latex else ""))
        return not reading.problem

    def _unless_leaving(self) -> str:
        click.echo("> ", nl=False)
        if (text := self._read_line().rstrip()) == ":q":
            raise EOFError
        return text

    def _line(self, own: Container[str] = (":c",)) -> str:
        """The next line of an answer, or one of its `own` commands. Indentation stays."""
        while True:
            text, here = self._unless_leaving(), self.exam.sheet.current
            if self.exam.left() <= 0:
                raise _GoTo(self._count)
            if text in own or not re.fullmatch(r"\?|:(\d{1,4}|.?)", text):
                return text
            places = {":n": here + 1, ":p": max(here - 1, 0), ":s": self._count}
            places |= {f":{index + 1}": index for index in range(self._count)}
            if text in places:
                raise _GoTo(places[text])
            if text == ":f":
                self.exam.toggle_flag()
                self._save()
                say(_("flagged") if here in self.exam.sheet.flags else _("Not flagged."))
            elif text == ":v":
                show(self.exam.paper.questions[here].variant.prompt)
            elif text == ":o":
                say(_("{time} left").format(time=wording.minutes(self.exam.left())))
                show(texts.loose_ends(self.exam))
            else:
                say(_(COMMANDS))
