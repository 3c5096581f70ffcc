"""The files that a report leaves."""

import tempfile
from pathlib import Path

from examfit.engine.base.files import protect, replacing
from examfit.engine.base.seal import checksum, is_sealed, sealed
from examfit.engine.report.model import Report
from examfit.engine.report.page import page
from examfit.engine.report.sheets import SHEETS, write_sheets
from examfit.engine.report.wording import Maths

PAGE = "report.html"
FILES = (PAGE, *SHEETS)


def write_report(report: Report, folder: Path, maths: Maths, *, force: bool = False) -> None:
    """Nothing is written if it would replace anything but an earlier report, as that was left."""
    with tempfile.TemporaryDirectory() as scratch:
        write_sheets(report, Path(scratch), maths)
        files = {folder / name: Path(scratch, name).read_bytes() for name in SHEETS}
    # A table has no place for a seal, so the page vouches for the tables beside it.
    tables = " ".join(map(checksum, files.values()))
    text = f"{page(report, maths)}<!-- Tables: {tables} -->\n"
    files[folder / PAGE] = sealed(text, "<!-- {} -->").encode()

    def is_redundant(old: Path) -> bool:
        if old.name == PAGE:
            return is_sealed(old)
        content = old.read_bytes()
        return content == files[old] or checksum(content).encode() in (folder / PAGE).read_bytes()

    if not force:
        protect(files, is_redundant)
    for path, content in files.items():
        with replacing(path) as draft:
            draft.write_bytes(content)
