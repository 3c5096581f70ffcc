"""`examfit check`"""

from pathlib import Path

import click
import msgspec

from examfit.engine.model.findings import SEEDS
from examfit.i18n import _, ngettext
from examfit.tui.commands.options import Setup, common, json_option, say, say_json
from examfit.tui.commands.progress import progress_bar


@click.command("check", help=_("Find every fault in banks and blueprints."))
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--seeds",
    type=click.IntRange(1, 100_000),
    default=SEEDS,
    metavar="N",
    help=_("Seeds for each random question. Default: {seeds}.").format(seeds=SEEDS),
)
@json_option
@common
def command(setup: Setup, paths: tuple[Path, ...], seeds: int, as_json: bool) -> None:
    from examfit.engine.base.cache import Cache
    from examfit.engine.catalog import sources
    from examfit.engine.catalog.check.blueprints import files_beside
    from examfit.engine.catalog.check.run import check
    from examfit.tui import render

    with progress_bar(_("Checking")) as progress:
        findings = check(
            sources.groups(setup.home, paths or setup.banks),
            Cache(setup.home.cache),
            seeds=seeds,
            trust=setup.trust,
            problems=render.problems,
            installed=sources.groups(setup.home, setup.banks if paths else ()),
            beside=(lambda blueprint: []) if setup.banks else files_beside,
            progress=progress,
        )
    if findings.only_parsed:
        message = _("Code questions that were parsed but not run: {count}. --trust runs them.")
        say(message.format(count=len(findings.only_parsed)), err=True)
    faults = findings.faults
    for fault in faults:
        say_json(msgspec.to_builtins(fault)) if as_json else say(" ".join(str(fault).splitlines()))
    if faults:
        found = ngettext("Found {count} fault.", "Found {count} faults.", len(faults))
        say(found.format(count=len(faults)), err=True)
        raise click.exceptions.Exit(1)
    if lessons := sum(len(survey.lessons) for survey in findings.surveys.values()):
        say(_("Lessons checked: {count}.").format(count=lessons), err=True)
    exams = sum(len(survey.blueprints) for survey in findings.surveys.values())
    sound = _("No faults. Questions checked: {questions}. Blueprints checked: {exams}.")
    say(sound.format(questions=len(findings.entries), exams=exams), err=True)
