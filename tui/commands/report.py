"""`examfit report`"""

import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from examfit.engine.base.errors import InputError
from examfit.i18n import _, ngettext
from examfit.i18n.numbers import short
from examfit.tui.commands.options import Setup, common, json_option, say, say_json, width
from examfit.tui.commands.progress import progress_bar

if TYPE_CHECKING:
    from examfit.engine.report.model import ExamReport

_OUT = "examfit-report"
_SHOWN = 5


@click.command("report", help=_("Regrade a folder of result files and show what the class missed."))
@click.argument("folder", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--out",
    type=click.Path(path_type=Path, readable=False),
    help=_("The folder for the page and the CSV files. Default: examfit-report in FOLDER."),
)
@click.option("--force", is_flag=True, help=_("Replace files that are already there."))
@json_option
@common
def command(setup: Setup, folder: Path, out: Path | None, force: bool, as_json: bool) -> None:
    from examfit.engine.report.build import build_report
    from examfit.engine.report.folder import result_files
    from examfit.engine.report.output import FILES, PAGE, write_report
    from examfit.tui.render.linear import inline_maths

    out = out or folder / _OUT
    files = result_files(folder, [place / name for place in (out, folder / _OUT) for name in FILES])
    catalog = setup.catalog(whole=True)  # it runs no code
    with progress_bar(_("Regrading"), counting=False) as progress:
        report = build_report(folder, files, catalog, progress)
    for skipped in report.skipped:
        say(_("Skipped {message}").format(message=skipped.message), err=True)
    if not report.exams:
        raise InputError(_("{path}: there is no usable result file in it.").format(path=folder))
    write_report(report, out, inline_maths, force=force)
    if as_json:
        for record in (*report.exams, *report.skipped):
            say_json(msgspec.to_builtins(record))
        return
    for exam in report.exams:
        say("\n".join(_summary(exam)) + "\n")
    if count := len(report.skipped):
        message = ngettext("{count} file was skipped.", "{count} files were skipped.", count)
        say(message.format(count=count))
    say(_("Wrote {page}, and CSV files beside it.").format(page=out / PAGE))


def _summary(exam: "ExamReport") -> Iterator[str]:
    from examfit.engine.report import wording

    yield f"{exam.title} ({exam.exam})"
    yield from _aligned(wording.figures(exam))
    yield "\n" + _("Score distribution")
    tenths = exam.distribution.tenths
    for tenth, students in enumerate(tenths):
        bar = "#" * -(-30 * students // max(tenths))
        yield f"  {10 * tenth:>2}-{10 * tenth + 10:<3} %  {students:>4}  {bar}".rstrip()
    yield "\n" + _("Hardest questions")
    yield from _aligned(
        [(_("Question"), _("Students"), _("Points earned"), _("Discrimination"))]
        + [
            (q.id, str(q.students), wording.percent(q.difficulty), wording.discrimination(q))
            for q in wording.hardest_first(exam)[:_SHOWN]
        ]
    )
    if exam.mistakes:
        yield "\n" + _("Most frequent mistakes")
        yield from _aligned(
            [(_("Mistake"), _("Students"), _("Points lost"))]
            + [(m.id, str(m.students), short(m.points, 1)) for m in exam.mistakes[:_SHOWN]]
        )
    for note in wording.notes(exam):
        yield "\n" + textwrap.fill(note, width(), break_on_hyphens=False)


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *rest in rows:
        yield "  ".join(["", first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])])
