"""How long `examfit check` takes on the built-in course, and on two copies of it."""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from examfit.engine.base.locations import CONTENT

EXAMFIT = (sys.executable, "-P", "-c", "from examfit.tui.cli import main; main()")


def timed(*paths: object) -> float:
    start = time.perf_counter()
    subprocess.run([*EXAMFIT, "check", *map(str, paths)], check=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    once = timed(CONTENT / "course", CONTENT / "exams")
    with tempfile.TemporaryDirectory() as folder:
        for path in (CONTENT / "course").glob("*.yaml"):
            text = re.sub(r"(?m)^course: .*", "course: copy", path.read_text(encoding="utf-8"))
            Path(folder, path.name).write_text(text, encoding="utf-8")
        twice = timed(CONTENT / "course", CONTENT / "exams", folder)
    print(f"The course: {once:.1f} s. Twice the course: {twice:.1f} s, {twice / once:.2f} times.")
