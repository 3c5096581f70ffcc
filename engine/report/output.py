"""The files that a report leaves."""

from pathlib import Path

from examfit.engine.base.files import replacing
from examfit.engine.report.model import Report
from examfit.engine.report.page import page
from examfit.engine.report.sheets import SHEETS, write_sheets
from examfit.engine.report.wording import Maths

PAGE = "report.html"
FILES = (PAGE, *SHEETS)


def write_report(report: Report, folder: Path, maths: Maths) -> None:
    with replacing(folder / PAGE) as draft:
        draft.write_text(page(report, maths), encoding="utf-8")
    write_sheets(report, folder, maths)
