"""Checking formulas through `examfit grade`, against math-verify on the same LaTeX.

Each answer is new to both. Times are CPU time. For examfit that is the whole round trip, in the
command and its worker, as Linux reports it. The labels follow from how the answers are built: right
and wrong forms of each key, first as a textbook has them, then with varied index letters, brackets
and fractions. Formulas with matrices, which math-verify cannot check, go through examfit alone.

Usage: python tests/benchmarks/formulas.py [ANSWERS_PER_FORM]
"""

import json
import logging
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median, quantiles

import yaml
from math_verify import parse, verify

EXAMFIT = Path(sys.executable).with_name("examfit")
COUNTS = dict.fromkeys(["TP", "FP", "FN", "TN"], "positive")
ERRORS = {"y": "vector(n)", "yhat": "vector(n)"}
LINE = {"x": "vector(n)", "y": "vector(n)", "a": "real", "b": "real"}

# Symbols; the key, then its right forms; its wrong forms. Σ is a sum to n over the index #.
QUESTIONS = {
    "precision": (
        COUNTS,
        [r"\frac{TP}{TP + FP}", r"1 - \frac{FP}{FP + TP}", r"\frac{1}{1 + \frac{FP}{TP}}"],
        [r"\frac{TP}{TP + FN}", r"\frac{TP}{TP} + FP", r"\frac{T}{T + F}"],
    ),
    "f1": (
        {"P": "positive", "R": "positive"},
        [r"\frac{2 P R}{P + R}", r"\frac{2}{\frac{1}{P} + \frac{1}{R}}"],
        [r"\frac{P R}{P + R}", r"\frac{P + R}{2}"],
    ),
    "mae": (
        ERRORS,
        [r"\frac{1}{n} Σ |y_# - \hat{y}_#|", r"\frac{Σ |\hat{y}_# - y_#|}{n}"],
        [r"\frac{1}{n} Σ (y_# - \hat{y}_#)", r"\frac{1}{n} |Σ (y_# - \hat{y}_#)|"],
    ),
    "rmse": (
        ERRORS,
        [
            r"\sqrt{\frac{1}{n} Σ (y_# - \hat{y}_#)^2}",
            r"\frac{\sqrt{Σ (\hat{y}_# - y_#)^2}}{\sqrt{n}}",
        ],
        [r"\frac{1}{n} \sqrt{Σ (y_# - \hat{y}_#)^2}", r"\frac{1}{n} Σ \sqrt{(y_# - \hat{y}_#)^2}"],
    ),
    "products": (
        LINE,
        [r"Σ x_# y_#", r"Σ y_# x_#"],
        [r"\frac{(Σ x_#) (Σ y_#)}{n}", r"(Σ x_#) (Σ y_#)"],
    ),
    "derivative": (
        LINE,
        [r"-2 Σ (y_# - a - b x_#)", r"2 Σ (a + b x_# - y_#)", r"2 n a - 2 Σ (y_# - b x_#)"],
        [r"2 Σ (y_# - a - b x_#)", r"2 a - 2 Σ (y_# - b x_#)", r"-2 Σ x_# (y_# - a - b x_#)"],
    ),
    "slope": (
        LINE,
        [
            r"\frac{Σ (x_# - \bar{x}) (y_# - \bar{y})}{Σ (x_# - \bar{x})^2}",
            r"\frac{(Σ x_# y_#) - n \bar{x} \bar{y}}{(Σ x_#^2) - n \bar{x}^2}",
        ],
        [
            r"\frac{Σ x_# y_#}{Σ x_#^2}",
            r"\frac{Σ (x_# - \bar{x}) (y_# - \bar{y})}{Σ (y_# - \bar{y})^2}",
        ],
    ),
    "spread": (
        {"v": "positive", "s": "positive"},
        [r"\frac{\sqrt{v}}{s}", r"\sqrt{\frac{v}{s^2}}"],
        [r"\sqrt{\frac{v}{s}}", r"\frac{v}{s^2}"],
    ),
    "logistic": (
        {"z": "real"},
        [r"\frac{1}{1 + e^{-z}}", r"\frac{e^{z}}{1 + e^{z}}"],
        [r"\frac{1}{1 + e^{z}}", r"\frac{1}{1 - e^{-z}}"],
    ),
}


DATA = {"X": "matrix(n,p)", "y": "vector(n)", "b": "vector(p)", "lambda": "positive"}
MATRICES = {
    "ridge": (
        DATA,
        [r"(X^T X + \lambda I)^{-1} X^T y", r"X^T (X X^T + \lambda I)^{-1} y"],
        [r"(X^T X - \lambda I)^{-1} X^T y", r"(X^T X)^{-1} X^T y"],
    ),
    "hat": (DATA, [r"X (X^T X)^{-1} X^T", r"(X (X^T X)^{-1} X^T)^2"], [r"X X^T", r"I"]),
    "loss": (
        DATA,
        [r"(y - X b)^T (y - X b)", r"\|y - X b\|^2", r"y^T y - 2 b^T X^T y + b^T X^T X b"],
        [r"\|y - X b\|", r"y^T y - b^T X^T X b"],
    ),
    "gradient": (DATA, [r"-2 X^T (y - X b)", r"2 X^T X b - 2 X^T y"], [r"2 X^T (y - X b)"]),
}


def latex(form, letter="i"):
    return form.replace("Σ", r"\sum_{#=1}^{n}").replace("#", letter)


def short_answers():
    """The key itself is left out, as examfit would only have to read it."""
    return [
        (name, latex(form), form in right)
        for name, (_symbols, right, wrong) in QUESTIONS.items()
        for form in right[1:] + wrong
    ]


def answers(questions, per_form):
    """A cancelling number makes each answer one that no cache has seen, as text or as a tree."""
    random, rows = Random(0), []
    for name, (_symbols, right, wrong) in questions.items():
        for form in right + wrong:
            for number in random.sample(range(2, 100), per_form):
                text = latex(form, random.choice("iijk"))
                if random.random() < 0.5:
                    text = text.replace("(", r"\left(").replace(")", r"\right)")
                text = rf"\frac{{{number} \left({text}\right)}}{{{number}}}"
                rows.append((name, text, form in right))
    random.shuffle(rows)
    return rows


def start_examfit(folder):
    questions = [
        {
            "id": name,
            "type": "formula",
            "prompt": name,
            "symbols": dict(symbols),
            "answer": latex(right[0]),
        }
        for name, (symbols, right, _wrong) in (QUESTIONS | MATRICES).items()
    ]
    bank = folder / "bank.yaml"
    bank.write_text(yaml.safe_dump({"topic": "formulas", "questions": questions}), encoding="utf-8")
    return subprocess.Popen(
        [EXAMFIT, "grade", "--bank", bank, "--lang", "en", "-"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"EXAMFIT_HOME": str(folder / "home")},
    )


def cpu_clock(pid):
    """A clock for the CPU time of a process and its present children."""
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    family = [pid, *(int(child) for each in lists for child in each.read_text().split())]
    # This is how Linux numbers the clock that clock_getcpuclockid(3) returns.
    return lambda: sum(time.clock_gettime(~member << 3 | 2) for member in family)


def report(title, rows, graders):
    """`graders` gives each name a check and its clock."""
    times = {grader: [] for grader in graders}
    outcomes = {grader: Counter() for grader in graders}
    for name, text, right in rows:
        for grader, (check, clock) in graders.items():
            began = clock()
            accepted = check(name, text)
            times[grader].append(1000 * (clock() - began))
            outcomes[grader][right, bool(accepted)] += 1
    print(f"\n{title}: {len(rows)} answers")
    print(
        f"{'':12} {'median ms':>10} {'p99 ms':>8} {'accuracy':>9} "
        f"{'wrong accepted':>15} {'right refused':>14}"
    )
    for grader, counts in outcomes.items():
        accuracy = (counts[True, True] + counts[False, False]) / counts.total()
        p99 = quantiles(times[grader], n=100, method="inclusive")[-1]
        print(
            f"{grader:12} {median(times[grader]):10.2f} {p99:8.1f} "
            f"{accuracy:9.1%} {counts[False, True]:15} {counts[True, False]:14}"
        )
    if "math-verify" in graders:
        ratio = median(times["math-verify"]) / median(times["examfit"])
        print(f"The median check is {ratio:.1f}x faster (target: 15x)")


def main(per_form):
    logging.disable(logging.WARNING)
    keys = {name: parse(f"${latex(right[0])}$") for name, (_s, right, _w) in QUESTIONS.items()}
    with tempfile.TemporaryDirectory() as folder, start_examfit(Path(folder)) as process:

        def examfit(name, text):
            print(json.dumps({"id": name, "answer": text}), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())["verdict"] == "correct"

        def math_verify(name, text):
            return verify(keys[name], parse(f"${text}$"))

        for name in QUESTIONS:  # start-up is not a check
            math_verify(name, "1")
        for name in QUESTIONS | MATRICES:
            examfit(name, "1")
        ours = {"examfit": (examfit, cpu_clock(process.pid))}
        both = ours | {"math-verify": (math_verify, time.process_time)}
        report("Short", short_answers(), both)
        report("Varied", answers(QUESTIONS, per_form), both)
        report("Matrices (target: p99 under 50 ms)", answers(MATRICES, per_form), ours)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 8)
