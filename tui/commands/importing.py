"""`examfit import`"""

import codecs
from pathlib import Path

import click

from examfit.i18n import _, ngettext
from examfit.tui.commands import banks
from examfit.tui.commands.exporting import force_option, report
from examfit.tui.commands.options import Setup, common, json_option, say
from examfit.tui.commands.progress import progress_bar


def _encoding(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    try:
        return name and codecs.lookup(name).name
    except LookupError:
        raise click.BadParameter(_("Try utf-8, windows-1252 or mac-roman.")) from None


@click.command("import", help=_("Make a bank from Anki (.apkg), Moodle (.xml), CSV or TSV."))
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--out",
    required=True,
    metavar="BANK",
    type=click.Path(path_type=Path, readable=False),
    help=_("The .yaml file to write."),
)
@click.option("--course", help=_("The course that progress is filed under."))
@click.option(
    "--separator",
    type=click.Choice(["comma", "semicolon", "tab", "pipe"]),
    help=_("What separates the columns of a table."),
)
@click.option(
    "--header/--no-header", default=None, help=_("Whether the first row names the columns.")
)
@click.option("--encoding", callback=_encoding, help=_("The encoding of a table."))
@force_option
@json_option
@common
def command(
    setup: Setup,
    file: Path,
    out: Path,
    course: str | None,
    separator: str | None,
    header: bool | None,
    encoding: str | None,
    force: bool,
    as_json: bool,
) -> None:
    from examfit.engine.exchange.formats import format_of
    from examfit.engine.exchange.importing import import_file
    from examfit.engine.exchange.losses import Losses
    from examfit.engine.exchange.tables.cells import Dialect

    losses, dialect = Losses(), Dialect(separator, encoding, header)
    is_table = format_of(file) in ("csv", "tsv")
    # A bank that is imported again keeps its course.
    is_open = is_table and not (course or as_json or setup.banks or out.exists())
    accepted = _offered_course(setup) if is_open and file.is_file() else None
    with progress_bar(_("Importing"), counting=False) as progress:
        count = import_file(
            file,
            out,
            losses,
            dialect=dialect,
            course=course or accepted,
            force=force,
            progress=progress,
        )
    done = ngettext(
        "Imported {count} question into {path}.", "Imported {count} questions into {path}.", count
    )
    report(losses, count, out, done, as_json)
    if accepted:
        click.get_current_context().invoke(banks.add, path=out)


def _offered_course(setup: Setup) -> str | None:
    """The current course, if the student wants the cards in it. A script is not asked."""
    from examfit.engine.session.desk import Desk

    if not banks.has_terminal():
        return None
    with Desk(setup.home, create=False) as desk:
        title = desk.load().catalog.course_title(desk.current)
        say(_("Your current course is {course}.").format(course=title), err=True)
        return desk.current if banks.is_yes(_("Add these cards to it? [y/N]")) else None
