"""`examfit export`"""

import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from examfit.engine.base.near_names import unknown
from examfit.i18n import _, ngettext
from examfit.tui.commands.options import Setup, common, json_option, say, say_json
from examfit.tui.commands.progress import progress_bar

if TYPE_CHECKING:
    from examfit.engine.catalog.catalog import Catalog
    from examfit.engine.exchange.losses import Losses
    from examfit.engine.model.entries import Entry

MAX_VARIANTS = 200
_NAMED = 2  # questions for each cause of a loss

force_option = click.option(
    "--force", is_flag=True, help=_("Replace the --out file, whatever it holds.")
)
details_option = click.option(
    "--details", is_flag=True, help=_("Name every question that is changed or left out.")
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
@details_option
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
    details: bool,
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
    report(losses, count, out, done, as_json, details)
    if catalog.faults:
        raise click.exceptions.Exit(1)


def _chosen(catalog: "Catalog", course: str | None, topics: tuple[str, ...]) -> list["Entry"]:

    if course is not None and course not in catalog.courses:
        raise unknown(_("There is no course {name}."), course, catalog.courses)
    entries = [entry for entry in catalog.entries if course in (None, entry.course)]
    known = {entry.topic for entry in entries}
    for topic in topics:
        if topic not in known:
            raise unknown(_("There is no topic {name}."), topic, known)
    return [entry for entry in entries if not topics or entry.topic in topics]


def report(
    losses: "Losses", count: int, out: Path, done: str, as_json: bool, details: bool
) -> None:
    left_out = sum(loss.left_out for loss in losses)
    if as_json:
        for loss in losses:
            say_json(
                {"question": loss.question, "message": loss.message, "left_out": loss.left_out}
            )
        say_json({"file": str(out), "written": count, "left_out": left_out})
    else:
        _print_losses(losses, details)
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


def _print_losses(losses: "Losses", details: bool) -> None:
    """A few lines for each cause, with what is left out entirely last, where it is seen."""
    from examfit.engine.exchange.losses import by_cause

    is_short = False
    for left_out, heading in ((False, _("Carried over with changes:")), (True, _("Left out:"))):
        causes = by_cause(loss for loss in losses if loss.left_out == left_out)
        lines = []
        for cause in causes:
            count = len(cause.questions)
            shown = count if details or count <= _NAMED + 1 else _NAMED
            lines += [f"  {cause.message}", *(f"    {name}" for name in cause.questions[:shown])]
            if shown < count:
                lines.append("    " + _("and {count} more").format(count=count - shown))
                is_short = True
        if lines:
            say("\n".join([heading, *lines, ""]))
    if is_short:
        say(_("--details names every question."))
