"""`examfit learn`"""

import sys
from typing import TYPE_CHECKING

import click

from examfit.engine.base.errors import InputError
from examfit.engine.base.near_names import unknown
from examfit.i18n import _
from examfit.tui.commands.launch import launch
from examfit.tui.commands.options import (
    Setup,
    common,
    completing,
    course_option,
    json_option,
    say,
    say_json,
)
from examfit.tui.commands.plain_launch import plain_desk, plain_option

if TYPE_CHECKING:
    from examfit.engine.catalog.catalog import Catalog
    from examfit.engine.model.lesson import LessonEntry
    from examfit.engine.session.desk import Desk
    from examfit.tui.screens.page import Page

_MOST_NAMED = 8  # further matches


@click.command("learn", help=_("Read the lessons, or find one."))
@click.argument("words", metavar="[WORDS]...", nargs=-1)
@click.option(
    "--topic",
    shell_complete=completing(lambda catalog: (entry.topic for entry in catalog.lessons.values())),
    help=_("Read this topic's lessons in order, each followed by its questions."),
)
@course_option
@json_option
@plain_option
@common
def command(
    setup: Setup,
    words: tuple[str, ...],
    topic: str | None,
    course: str | None,
    as_json: bool,
    plain: bool,
) -> None:
    def opening(desk: "Desk") -> "Page":
        from examfit.tui.screens.learn import Learn, LessonInOrder

        found = _chosen(desk.catalog, "", course, topic)
        first = next((entry for entry in found if entry.course == desk.current), None)
        if not found:
            raise InputError(_("No lesson was found."))
        return LessonInOrder(first or found[0]) if topic else Learn((first or found[0]).course)

    if words or as_json:
        _print(setup.catalog(), " ".join(words), course, topic, as_json)
    elif topic and plain:
        from examfit.tui.commands.plain_learn import PlainLessons

        with plain_desk(setup) as desk:
            PlainLessons(desk, _chosen(desk.catalog, "", course, topic)).run()
    elif plain or not (sys.stdin.isatty() and sys.stdout.isatty()):
        _print(setup.catalog(), "", course, topic, as_json)
    else:
        launch(setup, opening)


def _chosen(
    catalog: "Catalog", query: str, course: str | None, topic: str | None
) -> "list[LessonEntry]":
    from examfit.engine.session.search import LessonFinder

    if course and course not in catalog.courses:
        raise unknown(_("There is no course {name}."), course, catalog.courses)
    topics = {entry.topic for entry in catalog.lessons.values() if course in (None, entry.course)}
    if topic and topic not in topics:
        raise unknown(_("There are no lessons on the topic {name}."), topic, topics)
    found = LessonFinder(catalog, course, catalog.search_texts() if query else {}).find(query)
    return [entry for entry in found if topic in (None, entry.topic)]


def _print(
    catalog: "Catalog", query: str, course: str | None, topic: str | None, as_json: bool
) -> None:
    """For a reader, a search prints its best lesson and only names the next ones."""
    from examfit.engine.session import lessons
    from examfit.tui.commands.plain import show_lesson

    found, is_sound = _chosen(catalog, query, course, topic), not catalog.faults
    printed = found[:1] if query and not as_json else found
    for entry in printed:
        try:
            lesson, title = catalog.lesson(entry), lessons.title(catalog, entry)
        except InputError as error:
            say(str(error), err=True)
            is_sound = False
            continue
        if as_json:
            own = {"objective": entry.id, "title": title, "text": lesson.text, "trap": lesson.trap}
            say_json(own | {"topic": entry.topic, "course": entry.course})
        else:
            show_lesson(title, lesson)
    if others := found[len(printed) :][:_MOST_NAMED]:
        say(_("Further lessons:"))
        for entry in others:
            say(f"  {lessons.title(catalog, entry)}: examfit learn {entry.id}")
    if not found:
        say(_("No lesson was found."), err=True)
    if not is_sound:
        raise click.exceptions.Exit(1)
