"""Time `examfit report` on a class that sat about 30 questions of the built-in course.

    python tests/benchmarks/report.py [--students 1000] [--bank PATH] [--keep FOLDER]

The target is 1,000 results in under 30 s, in time that grows in proportion.
"""

import argparse
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from msgspec.structs import replace

sys.path.insert(0, str(Path(__file__).parents[1]))

from support import classroom
from support.papers import blueprint, section


def write_class(folder, catalog, students, *, one_paper):
    available = sum(not entry.self_rated for entry in catalog.entries)
    plan = blueprint(section("All", min(30, available), 2.0), scale="swiss")
    rng = random.Random(0)
    shared = {lang: classroom.draw_paper(catalog, plan, 0, lang) for lang in ("de", "en")}
    for number in range(students):
        lang = rng.choice(["de", "en"])
        paper = shared[lang] if one_paper else classroom.draw_paper(catalog, plan, number, lang)
        answers = classroom.simulated_answers(paper, rng)
        path = folder / f"{number:04}.json"
        classroom.hand_in(path, f"Student {number}", replace(paper, id=str(number)), answers)


def timed_report(folder, home, banks):
    command = [sys.executable, "-c", "from examfit.tui.cli import main; main()", "report", folder]
    command += [f"--bank={bank}" for bank in banks]
    environment = os.environ | {"EXAMFIT_HOME": str(home)}
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=environment)
    return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=1000)
    parser.add_argument("--bank", type=Path, action="append", default=[])
    parser.add_argument("--keep", type=Path, help="keep the result files here, and reuse them")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        root = arguments.keep or Path(scratch)
        catalog = classroom.load(root / "home", *arguments.bank)
        for name in ("one-seed", "own-seeds"):
            whole, quarter = root / name, root / f"{name}-quarter"
            if not quarter.exists():
                write_class(whole, catalog, arguments.students, one_paper=name == "one-seed")
                quarter.mkdir()
                for file in sorted(whole.glob("*.json"))[::4]:
                    shutil.copy(file, quarter)
            small, large = (
                timed_report(folder, root / "home", arguments.bank) for folder in (quarter, whole)
            )
            print(
                f"{name}: {arguments.students} results in {large:.1f} s, "
                f"a quarter of them in {small:.1f} s (ratio {large / small:.1f})"
            )


if __name__ == "__main__":
    main()
