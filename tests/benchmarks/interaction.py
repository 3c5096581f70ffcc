"""Key press to paint, submit to feedback and on to the next question, in a real terminal.

Usage: python tests/benchmarks/interaction.py [SIZE] [ANSWERS]    (default: built-in 200)
It answers each question of the day's plan with its key, then sits the 90-minute exam's paper.
"""

import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

import psutil
from workloads import EXAMFIT, options, suspend, workload

from examfit import graders
from examfit.engine.planning.model import Goal
from examfit.engine.session.desk import Desk
from examfit.engine.session.study import Sitting
from examfit.engine.store import settings
from examfit.graders import keys
from support.terminal import Terminal

THINK = 0.12  # seconds between two actions
times = defaultdict(list)


def timed(terminal, name, typed, awaited):
    terminal.idle(THINK)
    began = time.perf_counter()
    terminal.send(typed)
    terminal.expect(awaited, patience=20)
    times[name].append(1000 * (time.perf_counter() - began))


def enter_key(terminal, key):
    """Everything but the last Enter."""
    answer = graders.model_answer(key)
    if isinstance(key, keys.ChoiceKey):
        typed = "".join(str(i + 1) for i, option in enumerate(key.options) if option.correct)
    elif isinstance(key, keys.MatchKey):
        typed = "".join(str(option + 1) for option in key.solution)
    else:
        typed = answer[-1] if isinstance(answer, list) else answer
    terminal.send(typed[:-1])
    timed(terminal, "key press to paint", typed[-1], r"\S")


def megabytes(process):
    family = [process, *process.children(recursive=True)]
    return sum(member.memory_info().rss for member in family) / 2**20


def study(command, env, variants):
    with Terminal(command, env) as terminal:
        terminal.expect("to go")
        terminal.idle(8)
        for number, variant in enumerate(variants, 1):
            following = (
                rf"\b{len(variants) - number} to go" if number < len(variants) else "Summary"
            )
            if variant.type == "card":
                timed(terminal, "key press to paint", "\r", "How well|.")
                timed(terminal, "on to the next question", "3", following)
            else:
                for part in variant.parts:
                    enter_key(terminal, part.key)
                    if part is not variant.parts[-1]:
                        terminal.send("\r")
                        terminal.idle(THINK)
                timed(terminal, "submit to feedback", "\r", "Enter Next")
                timed(terminal, "on to the next question", "\r", "Give up|Turn over|Summary")
            if number in (len(variants) // 10, len(variants) // 2, len(variants)):
                used = megabytes(psutil.Process(terminal.process.pid))
                print(f"memory after {number} answers: {used:.0f} MB")


def exam(command, env, variants):
    with Terminal(command, env) as terminal:
        terminal.expect(r"\d:\d\d left")
        terminal.idle(4)
        for number, variant in enumerate(variants):
            for part in variant.parts:
                enter_key(terminal, part.key)
                terminal.send("\t")
                terminal.idle(THINK)
            position = (number + 1) % len(variants) + 1
            timed(terminal, "exam: next question", "\x0e", rf"\b{position}/{len(variants)} ·")
        timed(terminal, "exam: hand-in dialog", "\x13", "Hand in now")
        timed(terminal, f"exam: grading {len(variants)} questions", "\r", "Grade [0-9]")


def screens(command, env):
    with Terminal(command, env) as terminal:
        terminal.expect("Expected", patience=120)
        terminal.idle(4)
        for name, key, awaited in (
            ("progress", "p", "Forecast"),
            ("browser", "b", r"\d+ questions"),
            ("formula sheet", "f", "Formula sheet"),
            ("exam list", "e", "Sit an exam"),
        ):
            timed(terminal, f"open {name}", key, awaited)
            for letter in "residual" * (key == "b"):
                timed(terminal, "key press in the browser", letter, r"\S")
            for _ in range(4 * (key == "p")):
                timed(terminal, "next tab of progress", "\t", r"\[\w+\]")
            terminal.idle(1)
            terminal.send("\x1b")
            terminal.expect("Mock exam")


def main(size="built-in", answers="200"):
    from examfit.engine.session.mock_exam import Order

    with tempfile.TemporaryDirectory() as folder:
        home, banks = workload(Path(folder), size)
        with Desk(home, banks) as desk:
            desk.load()
            settings.set_goal(desk.store, desk.current, Goal(new_per_day=1000), desk.clock())
            queue = Sitting.today(desk).queue
            suspend(desk, queue[int(answers) :])
            variants = [desk.stock.fetch(entry, "en") for entry in Sitting.today(desk).queue]
            paper = Order.place(desk, desk.catalog.blueprint("full"), 1).draw(lambda *_: None)
        env, bank = {"EXAMFIT_HOME": str(home.data)}, options(banks)
        study([EXAMFIT, "study", *bank], env, variants)
        exam(
            [EXAMFIT, "exam", "full", "--seed", 1, *bank], env, [q.variant for q in paper.questions]
        )
        screens([EXAMFIT, *bank], env)
    for name, taken in times.items():
        p95 = f"  p95 {quantiles(taken, n=20, method='inclusive')[-1]:6.1f} ms" if taken[1:] else ""
        print(f"{name:<32}n={len(taken):<5} median {median(taken):6.1f} ms{p95}")


if __name__ == "__main__":
    main(*sys.argv[1:])
