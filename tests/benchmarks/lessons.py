"""Opening a lesson and searching, from the key press to the paint, in a real terminal.

Usage: python tests/benchmarks/lessons.py
"""

import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

from workloads import EXAMFIT

from examfit.engine.base.locations import Home
from examfit.engine.session import lessons
from examfit.engine.session.desk import Desk
from support.terminal import Terminal

F4, DOWN, ESCAPE, CLEAR = "\x1bOS", "\x1b[B", "\x1b", "\x15"
QUERIES = ("overfitting", "k-fold", "leakage", "selection", "rmse")
times = defaultdict(list)


def timed(terminal, name, typed, awaited=r"\S"):
    terminal.idle(0.15)
    began = time.perf_counter()
    terminal.send(typed)
    terminal.expect(awaited, patience=20)
    times[name].append(1000 * (time.perf_counter() - began))


def measure(folder):
    with Desk(Home.at(folder)) as desk:
        desk.prefer(welcomed=True, lang="en")
        desk.load().get_ready(desk.course())
        count = len(lessons.in_order(desk.catalog))
    with Terminal([EXAMFIT], {"EXAMFIT_HOME": str(folder)}) as terminal:
        terminal.expect("Mastery")
        terminal.idle(8)
        terminal.send("b")
        terminal.expect(r"\d+ questions")
        for query in QUERIES:
            for letter in query:
                timed(terminal, "search, each key", letter)
            terminal.send(CLEAR)
        terminal.send(ESCAPE)
        terminal.expect("Mastery")
        terminal.send(F4)
        terminal.expect("Foundations")
        for _lesson in range(count):
            timed(terminal, "open a lesson", "\r", "Its questions")
            terminal.send(ESCAPE)
            terminal.expect("Search")
            terminal.send(DOWN)
        terminal.send(ESCAPE)
        for _time in range(20):
            terminal.expect("Mastery")
            timed(terminal, "open the list of exams, for comparison", "e", "Back")
            terminal.send(ESCAPE)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch))
    for name, values in times.items():
        print(f"{name}: median {median(values):.0f} ms, p95 {quantiles(values, n=20)[-1]:.0f} ms")
