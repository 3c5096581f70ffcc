"""`examfit export`"""

import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from examfit.i18n import _, ngettext
from examfit.tui.commands.options import Setup, common, json_option, say, say_json
from examfit.tui.commands.progress import progress_bar

if TYPE_CHECKING:
    from examfit.engine.catalog.catalog import Catalog
    from examfit.engine.exchange.losses import Losses
    from examfit.engine.model.entries import Entry

MAX_VARIANTS = 200

force_option = click.option(
    "--force", is_flag=True, help=_("Replace the --out file, whatever it holds.")
)


@click.command(
    "export", help=_("Write questions for Anki (.apkg), Moodle (.xml), or as CSV or TSV.")
)
@click.option(
    "--out",
    required=True,
    metavar="FILE",
    type=click.Path(path_type=Path, readable=False),
    help=_("The file to write. Its extension decides the format."),
)
@click.option("--topic", "topics", multiple=True, help=_("Only this topic. Repeatable."))
@click.option("--course", help=_("Only this course."))
@click.option(
    "--variants",
    type=click.IntRange(1, MAX_VARIANTS),
    default=1,
    metavar="N",
    help=_("How many draws of each random question (default 1)."),
)
@click.option("--seed", type=int, default=0, help=_("The first draw (default 0)."))
@force_option
@json_option
@common
def command(
    setup: Setup,
    out: Path,
    topics: tuple[str, ...],
    course: str | None,
    variants: int,
    seed: int,
    force: bool,
    as_json: bool,
) -> None:
    from examfit.engine.base.counting import counted
    from examfit.engine.exchange.exporting import export_file
    from examfit.engine.exchange.losses import Losses

    catalog, losses = setup.catalog(), Losses()
    entries = _chosen(catalog, course, topics)
    with progress_bar(_("Drawing")) as progress:
        shown = counted(entries, progress)
        count = export_file(
            catalog, shown, out, losses, now=time.time(), variants=variants, seed=seed, force=force
        )
    done = ngettext(
        "Exported {count} question to {path}.", "Exported {count} questions to {path}.", count
    )
    report(losses, count, out, done, as_json)
    if catalog.faults:
        raise click.exceptions.Exit(1)


def _chosen(catalog: "Catalog", course: str | None, topics: tuple[str, ...]) -> list["Entry"]:
    from examfit.engine.catalog.catalog import unknown

    if course is not None and course not in catalog.courses:
        raise unknown(_("There is no course {name}."), course, catalog.courses)
    entries = [entry for entry in catalog.entries if course in (None, entry.course)]
    known = {entry.topic for entry in entries}
    for topic in topics:
        if topic not in known:
            raise unknown(_("There is no topic {name}."), topic, known)
    return [entry for entry in entries if not topics or entry.topic in topics]


def report(losses: "Losses", count: int, out: Path, done: str, as_json: bool) -> None:
    """List what was lost, with what is left out entirely last, where it is seen."""
    left_out = sum(loss.left_out for loss in losses)
    if as_json:
        for loss in losses:
            say_json(
                {"question": loss.question, "message": loss.message, "left_out": loss.left_out}
            )
        say_json({"file": str(out), "written": count, "left_out": left_out})
    else:
        _print_losses(losses, _("Carried over with changes:"), left_out=False)
        _print_losses(losses, _("Left out:"), left_out=True)
        if count:
            say(done.format(count=count, path=out))
        if left_out:
            text = ngettext(
                "{count} question is left out.", "{count} questions are left out.", left_out
            )
            say(text.format(count=left_out))
    if not count:
        say(
            _("There is no question to write, so {path} is not written.").format(path=out), err=True
        )
        raise click.exceptions.Exit(1)


def _print_losses(losses: "Losses", heading: str, *, left_out: bool) -> None:
    questions: dict[str, list[str]] = {}
    for loss in losses:
        if loss.left_out == left_out:
            questions.setdefault(loss.message, []).append(loss.question)
    if questions:
        say(heading)
        for message, names in questions.items():
            say("\n".join([f"  {message}", *(f"    {name}" for name in names if name)]))
        say()
