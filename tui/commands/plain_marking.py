"""Writing and marking one's own answer line by line, in study and after a mock exam."""

import re
from collections.abc import Callable, Sequence

from examfit import graders
from examfit.engine.model.rubric import rubric
from examfit.engine.model.self_marking import Ticks, part_result
from examfit.engine.model.variant import Part, Variant, part_answer
from examfit.engine.session.mock_exam import MockExam
from examfit.graders.forms import SKETCHED, Prose
from examfit.graders.result import Answer, Result
from examfit.i18n import _
from examfit.tui import wording
from examfit.tui.commands.options import say
from examfit.tui.commands.plain_files import show

ReadLine = Callable[[], str]  # shows the prompt, too


def _show(*markdown: str) -> None:
    show(wording.paragraphs(*markdown))


def written(form: Prose, read_line: ReadLine) -> str:
    if form.sketch:
        say(_("Press Enter when you have drawn it."))
        read_line()
        return SKETCHED
    say(_("Write as many lines as you need. An empty line ends the text."))
    return "\n".join(iter(read_line, ""))


def ask_ticks(
    variant: Variant,
    answer: Answer,
    result: Result,
    parts: Sequence[Part],
    read_line: ReadLine,
    missed: Ticks | None = None,
) -> Ticks:
    """Show each of these parts beside its key, and ask what the student makes of it."""
    ticks: Ticks = {}
    for part in parts:
        form, entered = part.key.form, part_answer(part, answer)
        say()
        if variant.has_parts:
            _show(wording.part_prompt(variant, part))
        if entered != SKETCHED:
            say("\n".join([_("You wrote:"), *([entered] if isinstance(entered, str) else entered)]))
        if isinstance(form, Prose):
            _show(f"**{_('Model answer')}:**", graders.solution(part.key), rubric(form))
            if lacked := (missed or {}).get(part.id):
                numbers = ", ".join(str(index + 1) for index in lacked)
                say(_("Missed last time: {numbers}").format(numbers=numbers))
            question = _("Which points does your answer hold? Type their numbers, or 0 for none.")
            ticks[part.id] = _numbers(question, len(form.rubric), read_line)
        else:
            _show(wording.judged(part_result(part, result).graded), wording.key_line(part.key))
            question = _("Is your answer right? Type 1 for yes or 0 for no.")
            ticks[part.id] = _numbers(question, 1, read_line)
    return ticks


def mark_exam(exam: MockExam, read_line: ReadLine) -> None:
    """Go through what a locked exam leaves to the student, from where they stopped."""
    to_mark = exam.to_mark()
    order = [index for index in to_mark if index >= exam.sheet.current]
    say(_("The exam is handed in. Now mark the answers that examfit does not judge."))
    for index, then in zip(order, [*order[1:], order[-1]], strict=True):
        variant, answer = exam.paper.questions[index].variant, exam.sheet.answers[index]
        say(f"\n{_('Question')} {index + 1}")
        _show(variant.prompt)
        ticks = ask_ticks(variant, answer, exam.grade()[index], to_mark[index], read_line)
        exam.mark(index, ticks, then)


def _numbers(question: str, count: int, read_line: ReadLine) -> tuple[int, ...]:
    while True:
        say(question)
        if re.fullmatch(rf"0|[1-{count}]+", digits := re.sub(r"[\s,;]", "", read_line())):
            return tuple(index for index in range(count) if str(index + 1) in digits)
