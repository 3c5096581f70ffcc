"""`examfit print`"""

import random
from dataclasses import replace
from datetime import date
from pathlib import Path

import click

from examfit.engine.base.errors import InputError
from examfit.i18n import _
from examfit.tui.commands.options import Setup, common, course_option, say
from examfit.tui.commands.progress import progress_bar

MOST_VERSIONS = 200


@click.command("print", help=_("Write an exam and its solutions, or your summary, as PDF."))
@click.argument("name", metavar="[BLUEPRINT]", required=False)
@click.option(
    "--summary",
    is_flag=True,
    help=_("In place of an exam: the formulas, your mistakes and notes, and your likeliest traps."),
)
@course_option
@click.option("--seed", type=int, help=_("The seed of the first version (default: a new one)."))
@click.option(
    "--versions",
    type=click.IntRange(1, MOST_VERSIONS),
    default=1,
    metavar="N",
    help=_("How many different papers to write."),
)
@click.option(
    "--out",
    type=click.Path(path_type=Path, readable=False),
    default=".",
    help=_("A file name that ends in .pdf, or a folder (default: the current one)."),
)
@click.option("--force", is_flag=True, help=_("Replace files that are already there."))
@common
def command(
    setup: Setup,
    name: str | None,
    summary: bool,
    course: str | None,
    seed: int | None,
    versions: int,
    out: Path,
    force: bool,
) -> None:
    if summary and name is None and seed is None and versions == 1:
        _print_summary(setup, course, out, force)
    elif name is not None and not summary:
        _print_exam(setup, name, course, seed, versions, out, force)
    else:
        raise click.UsageError(
            _("Name a blueprint, or give --summary. --seed and --versions belong to a blueprint.")
        )


def _print_summary(setup: Setup, course: str | None, out: Path, force: bool) -> None:
    from examfit.engine.printing.pdf import require_typst, typeset
    from examfit.engine.printing.summary import summary_sheet
    from examfit.engine.printing.versions import is_file_name, write_files
    from examfit.engine.session.revision_sheet import gather

    require_typst()
    with setup.desk(create=False) as desk:
        sheet = gather(desk.load(), course)
    if not (sheet.formulas or sheet.mistakes or sheet.notes or sheet.traps):
        raise InputError(_("This course has no formulas, traps, notes or recurring mistakes yet."))
    path = out if is_file_name(out) else out / f"summary-{date.fromordinal(sheet.day)}.pdf"
    write_files(
        {path: typeset(summary_sheet(sheet), "summary.typ", desk.catalog.pictures)}, force=force
    )
    say(_("Wrote {path}.").format(path=path))


def _print_exam(
    setup: Setup,
    name: str,
    course: str | None,
    seed: int | None,
    versions: int,
    out: Path,
    force: bool,
) -> None:
    from examfit.engine.base.counting import counted
    from examfit.engine.catalog.adapting import extended_courses
    from examfit.engine.catalog.check.blueprints import files_beside
    from examfit.engine.printing.pdf import require_typst
    from examfit.engine.printing.versions import (
        plan_versions,
        version_files,
        write_files,
    )

    require_typst()
    catalog = setup.catalog()
    blueprint = catalog.blueprint(name, course)
    if not setup.banks and blueprint not in catalog.blueprints:
        # An instructor need not install a bank or an extension to print from it.
        beside = files_beside(Path(blueprint.file))
        is_extended = blueprint.course in extended_courses(catalog.as_written(beside))
        if is_extended or not catalog.entries_for(blueprint):
            catalog = replace(setup, banks=tuple(beside)).catalog()
    first = random.randrange(1_000_000) if seed is None else seed
    planned = list(plan_versions(blueprint, first, versions, out))
    files: dict[Path, bytes] = {}
    with progress_bar(_("Typesetting")) as progress:
        for version in counted(planned, progress):
            files |= version_files(
                catalog.paper(blueprint, version.seed), version, catalog.pictures
            )
    write_files(files, force=force)
    for version in planned:
        done = _("Wrote {exam} and {solutions} (seed {seed}).")
        say(done.format(exam=version.exam, solutions=version.solutions, seed=version.seed))
    if tables := [str(path) for path in files if path.suffix == ".csv"]:
        say(_("Hand out the data that each paper names: {paths}").format(paths=", ".join(tables)))
