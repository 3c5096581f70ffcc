"""`examfit print`"""

import random
from dataclasses import replace
from pathlib import Path

import click

from examfit.i18n import _
from examfit.tui.commands.options import Setup, common, say
from examfit.tui.commands.progress import progress_bar

MOST_VERSIONS = 200


@click.command("print", help=_("Write an exam and its solution sheet as PDF files."))
@click.argument("name", metavar="BLUEPRINT")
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
    setup: Setup, name: str, seed: int | None, versions: int, out: Path, force: bool
) -> None:
    from examfit.engine.base.counting import counted
    from examfit.engine.catalog.check.blueprints import files_beside
    from examfit.engine.printing.pdf import require_typst
    from examfit.engine.printing.versions import (
        plan_versions,
        version_files,
        write_files,
    )

    require_typst()
    catalog = setup.catalog()
    blueprint = catalog.blueprint(name)
    if not setup.banks and not catalog.entries_for(blueprint):
        # An instructor need not install a bank to print from it.
        catalog = replace(setup, banks=tuple(files_beside(Path(blueprint.file)))).catalog()
    first = random.randrange(1_000_000) if seed is None else seed
    planned = list(plan_versions(blueprint, first, versions, out))
    files: dict[Path, bytes] = {}
    with progress_bar(_("Typesetting")) as progress:
        for version in counted(planned, progress):
            files |= version_files(catalog.paper(blueprint, version.seed), version)
    write_files(files, force=force)
    for version in planned:
        done = _("Wrote {exam} and {solutions} (seed {seed}).")
        say(done.format(exam=version.exam, solutions=version.solutions, seed=version.seed))
