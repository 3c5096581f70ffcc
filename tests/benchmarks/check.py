"""How long `examfit check` takes on the built-in course: at first, unchanged, and after an edit."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from examfit.engine.base.locations import CONTENT

EXAMFIT = (sys.executable, "-P", "-c", "from examfit.tui.cli import main; main()")
_FIRST_WITH_GIVEN = re.compile(r"- id: (?=(?:(?!- id: ).)*?\n +(?:given|use):)", re.DOTALL)


def timed(label: str, folder: Path) -> None:
    before, start = os.times(), time.perf_counter()
    environment = os.environ | {"EXAMFIT_HOME": str(folder / "home")}
    subprocess.run([*EXAMFIT, "check", folder / "course", folder / "exams"], env=environment)
    seconds, after = time.perf_counter() - start, os.times()
    cpu = sum(after[2:4]) - sum(before[2:4])
    print(f"{label}: {seconds:.1f} s, and {cpu:.1f} s of CPU on all cores", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name in ("course", "exams"):
            shutil.copytree(CONTENT / name, folder / name)
        timed("First check", folder)
        timed("Unchanged", folder)
        for path in sorted((folder / "course").glob("*.yaml")):
            # A new id makes the file's first question with given values one that was never tried.
            head, given, tail = path.read_text("utf-8").rpartition("questions:\n")
            edited = _FIRST_WITH_GIVEN.sub(r"\g<0>edited-", tail, count=1)
            path.write_text(head + given + edited, "utf-8")
            timed(f"One edit in {path.name}", folder)
