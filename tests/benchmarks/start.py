"""Time to the first paint, and to the end of short commands, against a bare Textual app.

Usage: python tests/benchmarks/start.py [built-in] [1000] [10000]
Run it with the Python of an environment where examfit was installed by `pip install .`.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from workloads import EXAMFIT, SIZES, options, suspend, workload

from examfit.engine.base.locations import Home
from examfit.engine.session.desk import Desk
from support.terminal import Terminal

ROUNDS = 9
# Other first questions of the built-in course, by what they have to load.
FIRSTS = {
    "scikit-learn key": lambda entry: entry.id == "out-stars-significant",
    "formula": lambda entry: entry.id == "rmse-formula",
    "plot": lambda entry: "plot" in entry.tags,
    "code": lambda entry: "code" in entry.tags and entry.random and not entry.programs,
    "code editor": lambda entry: entry.type == "code",
}
BARE = """
from textual.app import App
from textual.widgets import Input, Static

class Bare(App):
    def compose(self):
        yield Static("Bare question")
        yield Input()

Bare().run()
"""


def painted(command, text, env=None, linger=0.0):
    began = time.perf_counter()
    with Terminal(command, env) as terminal:
        terminal.expect(text, patience=600)
        seconds = time.perf_counter() - began
        terminal.idle(linger)
    return seconds


def finished(command, env):
    began = time.perf_counter()
    subprocess.run(command, env=os.environ | env, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def measure(scratch, size):
    home, banks = workload(scratch, size)
    env, bank = {"EXAMFIT_HOME": str(home.data)}, options(banks)
    study, question = [EXAMFIT, "study", *bank], r"(?s)to go.*Menu|Menu.*to go"

    def exam(linger=0.0):
        seconds = painted([EXAMFIT, "exam", "short", *bank], r"\d:\d\d left", env, linger)
        with closing(sqlite3.connect(home.store)) as db, db:
            db.execute("DELETE FROM exams")
        return seconds

    def cold(text):
        shutil.rmtree(home.cache, ignore_errors=True)
        return painted(study, text, env)

    def run(*words):
        return lambda: finished([EXAMFIT, *words], env)

    once = {"first start: progress": cold("Reading the"), "first start: question": cold(question)}
    painted(study, question, env, linger=15)
    once["stats, new forecast"] = run("stats", *bank)()
    cases = {
        "bare Textual app": lambda: painted([sys.executable, "-c", BARE], "Bare question"),
        "study": lambda: painted(study, question, env),
        "home": lambda: painted([EXAMFIT, *bank], "Today:", env),
        "--help": run("--help"),
        "list": run("list", *bank),
        "stats": run("stats", *bank),
    }
    for name, is_wanted in FIRSTS.items() if not banks else ():
        with Desk(Home.at(scratch / name)) as desk:
            suspend(desk, [entry for entry in desk.load().catalog.entries if not is_wanted(entry)])
        own = {"EXAMFIT_HOME": str(scratch / name), "LANGUAGE": "en"}
        cases[f"study: {name}"] = partial(painted, study, question, own)
        cases[f"study: {name}"]()
    rounds = [{name: case() for name, case in cases.items()} for _ in range(ROUNDS)]
    times = {name: median(row[name] for row in rounds) for name in cases}

    def beside_bare(case):
        """On the scale of `times`, but with the machine's drift since then taken out."""
        bare = "bare Textual app"
        return times[bare] * median(1 / cases[bare]() * case() for _ in range(ROUNDS))

    # It lingers until the variants that the paper used up are drawn again: the cache is warm.
    times["exam short"] = beside_bare(partial(exam, linger=3))
    run("plan", "--exam-date", "+21", *bank)()
    times["study, with an exam date"] = beside_bare(cases["study"])
    once["stats, new, with a date"] = run("stats", *bank)()
    once["backup"] = run("backup", str(scratch / f"{size}.backup"))()
    once["history"] = run("history", str(scratch / "history.csv"))()
    env["EXAMFIT_HOME"] += "-second"
    once["merge into an empty store"] = run("merge", str(scratch / f"{size}.backup"))()
    for name, seconds in (times | once).items():
        ratio = seconds / times["bare Textual app"]
        print(f"{size:>8}  {name:<26}{1000 * seconds:8.0f} ms {ratio:7.2f}x")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for size in sys.argv[1:] or SIZES:
            measure(Path(folder), size)
