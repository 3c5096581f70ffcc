"""Studying line by line, for screen readers and dumb terminals."""

import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import assert_never

import click

from examfit import graders
from examfit.engine.base.errors import InputError
from examfit.engine.model.lesson import Lesson, LessonEntry
from examfit.engine.model.self_marking import part_result
from examfit.engine.model.variant import Part, Variant, part_answer
from examfit.engine.session import lessons, marks
from examfit.engine.session.answering import Answering
from examfit.engine.session.study import Sitting
from examfit.graders.forms import Grid, Line, Lines, Options, Pairs, Program, Prose, Reveal, choices
from examfit.graders.result import Answer, PartAnswer, Result
from examfit.i18n import N_, _
from examfit.tui import summary, wording
from examfit.tui.commands import plain_code, plain_marking
from examfit.tui.commands.options import say
from examfit.tui.commands.plain_files import opening_files, show

COMMANDS = N_(
    "Commands: :h hint, :l lesson, :v view the data, :g give up, :s skip, :u undo, "
    ":r I was right, :n new numbers, :q quit"
)


class Command(Exception):
    """A line such as `:q`, which ends the asking of this question."""

    def __init__(self, name: str, entered: PartAnswer) -> None:
        self.name, self.entered = name, entered


def show_lesson(title: str, lesson: Lesson) -> None:
    say(f"{_('Lesson')}: {title}\n")
    show(lesson.text)
    say()


class PlainStudy:
    def __init__(self, sitting: Sitting, read_line: Callable[[], str] = input) -> None:
        self.sitting, self.desk = sitting, sitting.desk
        self._read_line = opening_files(self.desk, read_line)
        self._taken_back: Answering | None = None
        # The look-ahead is worked out while the first question is being answered.
        planner = ThreadPoolExecutor(1)
        self._plans = [(c, planner.submit(self.desk.plan, c)) for c in sitting.unplanned]

    def run(self) -> None:
        say(_(COMMANDS))
        with suppress(EOFError, KeyboardInterrupt):
            while (self.sitting.queue or self._wants_more()) and self._ask():
                pass
        say()
        show(summary.of_sitting(self.sitting))

    def _wants_more(self) -> bool:
        click.echo(_("Nothing more is due. Type m to study more, or Enter to stop: "), nl=False)
        if (typed := self._read_line().strip().lower()) == "m":
            self.sitting.more()
        elif typed in (":l", ":ll"):
            self.show_lesson(self._last_lesson())
            return self._wants_more()
        elif typed in (":r", ":u"):
            return self._obey(typed) and (bool(self.sitting.queue) or self._wants_more())
        return bool(self.sitting.queue)

    def _ask(self) -> bool:
        """Ask the current question; False to stop."""
        entry, taken_back, self._taken_back = self.sitting.queue[0], self._taken_back, None
        try:
            self.answering = taken_back or self.sitting.ask()
        except InputError as error:
            say(str(error), err=True)
            self.sitting.skip(entry)
            return True
        variant = self.answering.variant
        self.desk.runner.keep_warm(self, variant.has_code)
        topic = summary.heading(self.desk, entry)
        say(f"\n{topic}. {_('{count} to go').format(count=len(self.sitting.queue))}")
        show(variant.prompt)
        answers: dict[str, PartAnswer] = {part.id: "" for part in variant.parts}
        try:
            for part in variant.parts:
                show(wording.asked(variant, part))
                answers[part.id] = self._answer(part)
        except Command as command:
            if command.name != ":g":
                return self._obey(command.name)
            answers[part.id] = command.entered
        answer: Answer = answers if variant.has_parts else answers[""]
        result = self.answering.grade(answer, final=True)
        try:
            if parts := self.answering.to_mark(answer, result):
                self.answering.put_aside(answer, beside_key=True)
            result = self._marked(self.answering, answer, result, parts)
        except Command:
            return False
        self.sitting.record(self.answering, answer, result)
        self._explain(variant, answers, result)
        if lesson := lessons.offered(self.sitting):
            title = lessons.title(self.desk.catalog, lesson)
            say(_("Stuck on this? Type :ll for the lesson: {title}").format(title=title))
        for course, plan in self._plans:
            self.sitting.replan(course, plan.result().ids)
        self._plans = []
        return True

    def _last_lesson(self) -> LessonEntry | None:
        done = self.sitting.done
        return lessons.of(self.desk.catalog, done[-1].entry) if done else None

    def show_lesson(self, entry: LessonEntry | None) -> None:
        if entry is None:
            say(_("This question has no lesson."))
            return
        try:
            show_lesson(lessons.title(self.desk.catalog, entry), self.desk.lesson(entry))
        except InputError as error:
            say(str(error), err=True)

    def _read_lesson(self, entry: LessonEntry | None) -> None:
        """While a question is open."""
        self.show_lesson(entry)
        if entry and lessons.note_reading(self.desk.catalog, entry, self.answering):
            say(f"{_('Counts as a hint')}.")
        say(_("Type :v to see the question again."))

    def _obey(self, command: str) -> bool:
        if command == ":s":
            self.sitting.skip(self.sitting.queue[0])
        elif command != ":q" and not self.sitting.done:
            say(_("No question has been answered yet."))
        elif command == ":u":
            self._taken_back = self.sitting.undo()
        elif command == ":n":
            self.sitting.again()
        elif command == ":r":
            try:
                self._overrule(self.sitting.done[-1].answering)
            except Command:
                return False
        return command != ":q"

    def _overrule(self, last: Answering) -> None:
        if not (last.result and last.disputable):
            say(_("The last answer has nothing for you to mark."))
            return
        result = last.overruled() or self._marked(last, last.answer, last.result, last.disputable)
        self.sitting.amend(result)
        show(wording.verdict(result))

    def _marked(
        self, answering: Answering, answer: Answer, result: Result, parts: list[Part]
    ) -> Result:
        """With the key in sight, the only command left is to quit."""

        def read_line() -> str:
            click.echo("> ", nl=False)
            if (text := self._read_line().strip()) == ":q":
                raise Command(text, "")
            return text

        variant, missed = answering.variant, answering.earlier.missed
        ticks = plain_marking.ask_ticks(variant, answer, result, parts, read_line, missed)
        return answering.marked(answer, result, ticks)

    def _written(self, part: Part, form: Prose) -> str:
        if before := "" if form.sketch else "".join(part_answer(part, self.answering.answer)):
            say("\n".join([_("You wrote:"), before, _("An empty line keeps this text.")]))
        while not (text := plain_marking.written(form, lambda: self._line(part)) or before):
            say(_("Nothing is entered yet. If you do not know, give up and see the solution."))
        return text

    def _code(self, part: Part, form: Program) -> str:
        def read(code: str) -> str:
            return self._line(part, [code] if code else None)

        return plain_code.ask_code(self.desk, self.answering, part, form, read)

    def _line(self, part: Part, lines: list[str] | None = None) -> str:
        while True:
            click.echo("> ", nl=False)
            text = (typed := self._read_line()).strip()
            is_code = isinstance(part.key.form, Program)
            if is_code and (text in plain_code.COMMANDS or not text.startswith((":", "?"))):
                return typed
            if text in (":g", ":s", ":u", ":r", ":n", ":q"):
                raise Command(text, lines or "")
            if text == ":h":
                show(self.answering.hint(part.key, lines or []) or _("This question has no hint."))
            elif text == ":l":
                self._read_lesson(lessons.of(self.desk.catalog, self.answering.variant))
            elif text == ":ll":
                self._read_lesson(self._last_lesson())
            elif text == ":v":
                show(self.answering.variant.prompt)
            elif re.fullmatch(r"\?|:.?", text):
                say(_(COMMANDS))
            else:
                return text

    def _answer(self, part: Part) -> PartAnswer:
        match form := part.key.form:
            case Line() | Options() | Pairs():
                return self._readable(part)
            case Lines():
                return self._derivation(part)
            case Prose():
                return self._written(part, form)
            case Program():
                return self._code(part, form)
            case Reveal():
                return self._card(part, form)
            case Grid():
                return self._grid(part, form)
            case _:
                assert_never(form)

    def _readable(self, part: Part) -> PartAnswer:
        """Ask for one line until it can be read."""
        options = list(choices(part.key.form))
        while True:
            text = self._line(part)
            answer = chosen_options(text, options) if options else text
            if answer is None:
                say(_("Type the numbers of the options, with spaces between them."))
            elif (result := self.answering.check(part.key, answer)).counts:
                if latex := graders.read(part.key, text).latex:
                    show(f"{_('Read as')} ${latex}$")
                return answer
            else:
                show(wording.judged(result))

    def _grid(self, part: Part, form: Grid) -> list[str]:
        """Ask for each cell, and again for one that cannot be read."""
        cells = [""] * form.size
        for at in range(form.size):
            while True:
                show(form.name(at))
                cells[at] = self._line(part, cells)
                result = self.answering.check(part.key, cells)
                if result.counts or not cells[at]:
                    break
                cells[at] = ""
                show(wording.judged(result))
        return cells

    def _card(self, part: Part, form: Reveal) -> str:
        self._line(part)
        variant = self.answering.variant
        show(wording.paragraphs(form.text, "" if variant.has_parts else variant.explanation))
        if not variant.has_parts:
            self._show_note(variant)
        names = ", ".join(f"{n} {_(name)}" for n, name in enumerate(wording.RATINGS.values(), 1))
        while True:
            say(f"{_('How well did you know it?')} {names}")
            if rating := chosen_options(self._line(part), list(wording.RATINGS)):
                return rating[0]

    def _derivation(self, part: Part) -> list[str]:
        say(_("Type one line at a time. An empty line hands in."))
        lines: list[str] = []
        while text := self._line(part, lines):
            result = self.answering.check(part.key, [*lines, text])
            if result.line or result.verdict == "undecided":
                show(result.feedback)
                continue
            lines.append(text)
            if result.verdict == "correct":
                break
            show(result.feedback)
        return lines

    def _show_note(self, variant: Variant) -> None:
        show(wording.own_note(marks.notes(self.desk, variant.course).get(variant.id, "")))

    def _explain(self, variant: Variant, answers: dict[str, PartAnswer], result: Result) -> None:
        if variant.is_flashcard:
            return
        for part in variant.parts:
            label = wording.part_label(variant, part).replace(")", "\\)")
            said = wording.judged(part_result(part, result))
            show(f"{label} {said if answers[part.id] else wording.unanswered()}")
        seen = [part for part in self.answering.disputable if isinstance(part.key.form, Prose)]
        show(wording.solution(variant, seen))
        self._show_note(variant)
        others = (part for part in self.answering.disputable if part not in seen)
        if any(not part_result(part, result).self_score for part in others):
            say(_("If your answer was right, type :r."))


def chosen_options(text: str, options: list[str]) -> list[str] | None:
    """The options that these numbers stand for. With fewer than ten, `13` is 1 and 3."""
    if not re.fullmatch(r"[0-9\s,;]{1,200}", text):
        return None
    numbers = [int(n) for n in re.findall(r"\d" if len(options) < 10 else r"\d+", text)]
    return (
        [options[n - 1] for n in numbers] if all(0 < n <= len(options) for n in numbers) else None
    )
