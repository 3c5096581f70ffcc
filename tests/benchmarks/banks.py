"""How loading grows with a bank, next to PyYAML alone, and what a draw costs."""

import statistics
import tempfile
import time
from pathlib import Path

import yaml

from examfit.engine.banks.drawing import draw
from examfit.engine.banks.loading import load_file

TRIAL = Path(__file__).parents[1] / "support" / "banks" / "trial.yaml"
QUESTIONS = """\
  - id: number-#
    type: number
    given: {y: 'integers(5, 40 + #, size=5)', yhat: y + 1}
    prompt: {de: 'MAE für {{ y }} und {{ yhat }}?', en: 'MAE of {{ y }} and {{ yhat }}?'}
    answer: mae(y, yhat)
  - id: choice-#
    type: choice
    prompt: Which is #
    choices: [{text: This, correct: true}, {text: That, feedback: No.}, {text: Neither}]
  - {id: card-#, type: card, prompt: What is #, answer: A number.}
  - {id: text-#, type: text, prompt: Name it., answer: term#}
"""


def seconds(function, *arguments):
    start = time.process_time()
    function(*arguments)
    return time.process_time() - start


def main():
    trial = load_file(TRIAL).questions
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "bank.yaml"
        for count in (1000, 10_000):
            text = "topic: t\nquestions:\n" + "".join(
                QUESTIONS.replace("#", str(i)) for i in range(count // 4)
            )
            path.write_text(text, encoding="utf-8")
            ours, bare = seconds(load_file, path), seconds(yaml.load, text, yaml.CSafeLoader)
            assert len(load_file(path).questions) == count
            print(f"load {count} questions: {ours:.2f} s, {ours / bare:.1f}x PyYAML alone")
    for question in trial:
        median = statistics.median(seconds(draw, question, seed, "de") for seed in range(21))
        print(f"draw {question.id}: {1000 * median:.1f} ms")


if __name__ == "__main__":
    main()
