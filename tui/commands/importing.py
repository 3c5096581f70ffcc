"""`examfit import`"""

import codecs
from pathlib import Path
from typing import TYPE_CHECKING

import click

from examfit.i18n import _, ngettext
from examfit.tui.commands import banks
from examfit.tui.commands.exporting import details_option, force_option, report
from examfit.tui.commands.options import Setup, common, json_option, say
from examfit.tui.commands.progress import progress_bar

if TYPE_CHECKING:
    from examfit.engine.exchange.options import Reading
    from examfit.engine.exchange.tables.cells import TextFormat


def _encoding(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    try:
        return name and codecs.lookup(name).name
    except LookupError:
        raise click.BadParameter(_("Try utf-8, windows-1252 or mac-roman.")) from None


@click.command("import", help=_("Make a bank from Anki, Moodle XML, GIFT, Aiken, CSV or TSV."))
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
@click.option(
    "--columns",
    metavar="NAMES",
    default="",
    help=_("What each column holds, such as front,back or question,a,b,c,d,answer."),
)
@click.option(
    "--key",
    type=click.Choice(["letter", "number", "index", "text", "flags"]),
    help=_("How a table names the right option. A number counts from 1, an index from 0."),
)
@click.option("--html/--no-html", default=None, help=_("Whether a table's cells are HTML."))
@click.option(
    "--format",
    type=click.Choice(["table", "gift", "aiken"]),
    help=_("What a text file holds."),
)
@click.option("--encoding", callback=_encoding, help=_("The encoding of a table."))
@force_option
@details_option
@json_option
@common
def command(
    setup: Setup,
    file: Path,
    out: Path,
    course: str | None,
    separator: str | None,
    header: bool | None,
    columns: str,
    key: "Reading | None",
    html: bool | None,
    format: "TextFormat | None",
    encoding: str | None,
    force: bool,
    details: bool,
    as_json: bool,
) -> None:
    from examfit.engine.exchange.importing import import_file, is_table
    from examfit.engine.exchange.losses import Losses
    from examfit.engine.exchange.tables.cells import Dialect

    headings = tuple(name.strip() for name in columns.split(",")) if columns else ()
    losses, dialect = Losses(), Dialect(separator, encoding, header, headings, key, html, format)
    # A bank that is imported again keeps its course.
    is_open = not (course or as_json or setup.banks or out.exists())
    accepted = _offered_course(setup) if is_open and is_table(file, dialect) else None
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
    report(losses, count, out, done, as_json, details)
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
        return desk.current if banks.agrees(_("Add these cards to it? [y/N]")) else None
