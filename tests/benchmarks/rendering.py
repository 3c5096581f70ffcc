"""What rendering adds to the first question and to each later one.

python tests/benchmarks/rendering.py
"""

import statistics
import subprocess
import sys
import time

from rich.console import Console

from examfit.engine.plots.figures import Plot, Series
from examfit.tui.render import document, maths

RUNS = 7
APP = """
import sys, time
start = time.perf_counter()
from textual.app import App
from textual.widgets import Static

class Question(App):
    def compose(self):
        if sys.argv[1]:
            from examfit.tui.render import document
        yield Static(document(sys.argv[1]) if sys.argv[1] else "A question")

    def on_mount(self):
        self.call_after_refresh(lambda: self.exit(time.perf_counter() - start))

print(Question().run(headless=True))
"""


def texts(number):
    xs = tuple(range(60))
    scatter = Plot((Series("points", xs, tuple((x * 37 + number) % 23 for x in xs)),))
    return {
        "text and maths": rf"Compute $\hat y_i$ in $$\sqrt{{\frac1n\sum (y_i-{number})^2}}$$",
        "table": "|name|$b$|SE|T|\n|-|-|-|-|\n" + f"|area|{number}.25|0.31|4.1|\n" * 5,
        "plot": scatter.markdown(),
        "code": f"```python\nscores = cross_val_score(model, X, y, cv={number})\n```",
    }


def start(text):
    done = subprocess.run([sys.executable, "-c", APP, text], capture_output=True, check=True)
    return float(done.stdout)


def milliseconds(function, arguments):
    times = []
    for argument in arguments:
        begin = time.perf_counter()
        function(argument)
        times.append(time.perf_counter() - begin)
    return 1000 * statistics.median(times)


def main():
    console = Console(width=76)
    for name, text in texts(0).items():
        bare, ours = map(min, zip(*((start(""), start(text)) for _run in range(RUNS)), strict=True))
        later = milliseconds(
            lambda text: console.render_lines(document(text)), [texts(n)[name] for n in range(100)]
        )
        added = 1000 * (ours - bare)
        print(
            f"{name:15} first {ours / bare:.2f}x a bare app (+{added:.0f} ms), later {later:.1f} ms"
        )
    formulas = [rf"\frac{{\sum_i (x_i-\bar x)(y_i-{n})}}{{\sqrt{{s_x^{n}}}}}" for n in range(100)]
    print(f"{'preview':15} {milliseconds(maths, formulas):.2f} ms")


if __name__ == "__main__":
    main()
