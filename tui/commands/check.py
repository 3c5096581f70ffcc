"""`examfit check`"""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click

from examfit.i18n import _, ngettext
from examfit.tui.commands.options import Setup, common, json_option, say, say_json


@click.command("check", help=_("Find every fault in banks and blueprints."))
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--seeds",
    type=click.IntRange(1, 100_000),
    metavar="N",
    help=_("Seeds for each random question. Default: 200, fewer in a large check."),
)
@json_option
@common
def command(setup: Setup, paths: tuple[Path, ...], seeds: int | None, as_json: bool) -> None:
    import msgspec

    from examfit.engine import sources
    from examfit.engine.checking.run import check
    from examfit.tui import render

    def elsewhere(blueprint: Path) -> Iterator[list[Path]]:
        if not setup.banks:
            beside = blueprint.parent.iterdir()
            yield sorted(p for p in beside if p.suffix.lower() in sources.SUFFIXES and p.is_file())
        yield [file for group in sources.groups(setup.home, setup.banks) for file in group]

    with progress_bar() as progress:
        report = check(
            sources.groups(setup.home, paths or setup.banks),
            seeds=seeds,
            problems=render.problems,
            elsewhere=elsewhere,
            progress=progress,
        )
    faults = report.faults
    for fault in faults:
        say_json(msgspec.to_builtins(fault)) if as_json else say(" ".join(str(fault).splitlines()))
    if faults:
        found = ngettext("Found {count} fault.", "Found {count} faults.", len(faults))
        say(found.format(count=len(faults)), err=True)
        raise click.exceptions.Exit(1)
    exams = sum(survey.blueprint is not None for survey in report.surveys.values())
    sound = _("No faults. Questions checked: {questions}. Blueprints checked: {exams}.")
    say(sound.format(questions=len(report.entries), exams=exams), err=True)


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], object]]:
    """On a terminal, a bar that appears once the total is known."""
    with ExitStack() as stack:
        bar = None

        def show(done: int, total: int) -> None:
            nonlocal bar
            bar = bar or stack.enter_context(
                click.progressbar(
                    length=total,
                    label=_("Checking"),
                    show_pos=True,
                    file=sys.stderr,
                    hidden=not (total and sys.stderr.isatty()),
                )
            )
            bar.update(done - bar.pos)

        yield show
