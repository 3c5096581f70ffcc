"""From Ctrl+R to the output on the screen, against starting Python for the same program.

Usage: python tests/benchmarks/running.py
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from workloads import EXAMFIT

from support.terminal import Terminal

ROUNDS = 9
THINKING = 6  # seconds between runs, in which the spare process loads its libraries
BANK = """
topic: run
questions:
  - {id: fit, type: code, use: house-split, prompt: Fit it., compare: [score], answer: score = 0}
"""
PROGRAM = """
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
model = make_pipeline(StandardScaler(), LinearRegression()).fit(X_train, y_train)
score = model.score(X_test, y_test)
"""
DATA = "import pandas\nX_train = X_test = pandas.DataFrame([1, 2, 4])\ny_train = y_test = [1, 2, 3]"


def run(terminal):
    began = time.perf_counter()
    terminal.send("\x12")
    terminal.expect(r"→ score = ")
    return time.perf_counter() - began


def fresh_python():
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", DATA + PROGRAM], check=True)
    return time.perf_counter() - began


def main(scratch):
    (bank := scratch / "bank.yaml").write_text(BANK)
    command = [EXAMFIT, "study", "--bank", bank, "--trust", "--lang", "en"]
    with Terminal(command, {"EXAMFIT_HOME": str(scratch / "home")}) as terminal:
        terminal.expect("Run", patience=120)
        terminal.send(f"\x1b[200~{PROGRAM.strip()}\x1b[201~")
        terminal.idle(THINKING)  # the worker warms up too
        warm = [terminal.idle(THINKING) or run(terminal) for _ in range(ROUNDS)]
        times = {"warm": warm, "straight after a run": [run(terminal) for _ in range(3)]}
        terminal.quit()
    times["a new Python"] = [fresh_python() for _ in range(3)]
    for name, seconds in times.items():
        ratio = median(seconds) / median(times["a new Python"])
        middle, longest = 1000 * median(seconds), 1000 * max(seconds)
        print(f"{name:<22} median {middle:5.0f} ms  longest {longest:5.0f} ms  {ratio:5.2f}x")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
