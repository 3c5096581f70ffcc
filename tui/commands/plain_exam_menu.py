"""Before and after a mock exam in plain mode: which one to sit, its result and its export."""

from contextlib import suppress
from pathlib import Path

import click

from examfit.engine.base.counting import unwatched
from examfit.engine.base.errors import InputError
from examfit.engine.model.entries import Blueprint
from examfit.engine.model.self_marking import part_result
from examfit.engine.model.variant import part_answer
from examfit.engine.session import lessons, past_exams
from examfit.engine.session.desk import Desk
from examfit.engine.session.goals import is_yes
from examfit.engine.session.mock_exam import MockExam, Order
from examfit.engine.session.past_exams import Finished
from examfit.i18n import _, active
from examfit.tui import wording
from examfit.tui.commands.options import say
from examfit.tui.commands.plain import chosen_options
from examfit.tui.commands.plain_exam import PlainExam
from examfit.tui.commands.plain_files import show
from examfit.tui.screens.exam import texts


def sit(desk: Desk, name: str | None, seed: int | None, extra_percent: float) -> None:
    """Go on with an open exam, or start the one that is named or then chosen."""
    wanted = desk.catalog.blueprint(name, desk.current) if name else None
    with suppress(EOFError, KeyboardInterrupt):
        if running := MockExam.resume(desk):
            is_other = wanted and not running.is_of(wanted.name, seed, extra_percent)
            gives_way = is_other and _agrees_to_hand_in(running)
            if not _run(running, hand_in=bool(gives_way)) or not gives_way:
                return
        order = Order.place(desk, wanted or _chosen(desk), seed, extra_percent)
        say(_("Drawing your paper. The clock has not started."))
        _run(MockExam.begin(desk, order.draw(unwatched)), hand_in=False)


def _run(exam: MockExam, *, hand_in: bool) -> bool:
    """Whether the exam was finished."""
    if finished := PlainExam(exam).run(hand_in=hand_in):
        _show_result(exam.desk, finished)
        _offer_export(exam.desk, finished)
    return finished is not None


def _asked(question: str) -> str:
    say(question)
    click.echo("> ", nl=False)
    return input().strip()


def _agrees_to_hand_in(running: MockExam) -> bool:
    question = _(
        "“{title}” is still open. Type yes to hand it in as it is, or no to go on with it."
    )
    while True:
        with suppress(InputError):
            return is_yes(_asked(question.format(title=running.paper.title)))


def _chosen(desk: Desk) -> Blueprint:
    blueprints = sorted(desk.course().blueprints, key=lambda blueprint: blueprint.minutes)
    if not blueprints:
        raise InputError(_("This course has no exam blueprint."))
    titles = [
        f"{b.title[active()]} ({b.name}), {wording.minutes(60 * b.minutes)}" for b in blueprints
    ]
    for number, title in enumerate(titles, 1):
        say(f"{number}. {title}")
    while not (chosen := chosen_options(_asked(_("Which exam? Type its number.")), titles)):
        pass
    return blueprints[titles.index(chosen[0])]


def _show_result(desk: Desk, exam: Finished) -> None:
    """Each question that lost points, with its solution, and then the grade."""
    rows = zip(exam.paper.questions, exam.sheet.answers, exam.outcome.questions, strict=True)
    for number, (question, answer, scored) in enumerate(rows, 1):
        variant = question.variant
        say(f"\n{_('Question')} {number}: {texts.out_of(scored.points, scored.max_points)}")
        if scored.points < scored.max_points:
            show(variant.prompt)
            for part in variant.parts:
                said = wording.judged(part_result(part, scored.result))
                is_blank = not any(part_answer(part, answer))
                show(wording.part_prompt(variant, part))
                show(wording.unanswered() if is_blank else said)
            show(wording.solution(variant))
            if lesson := lessons.of(desk.catalog, variant):
                say(f"{_('Lesson')}: examfit learn {lesson.id}")
    say()
    show(wording.paragraphs(texts.losses(exam), texts.result(exam), texts.topic_table(desk, exam)))


def _offer_export(desk: Desk, exam: Finished) -> None:
    name = _asked(_("For a result file for your instructor, type your name. Else press Enter."))
    while name and (typed := _asked(_("Save it as:"))):
        try:
            past_exams.export(exam, name, path := Path(typed).expanduser().absolute())
        except InputError as error:
            say(str(error), err=True)
        else:
            say(_("Saved as {path}").format(path=path))
            return
