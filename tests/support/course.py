"""The built-in course as a student sees it, and a second, plain way to each computed key.

A solver in `solvers/` gets a `Shown`: the English text of one draw, without its key. It reads the
figures from that text and works the answer out with plain Python, or by running the snippet. So it
checks both the key and that the key follows from the figures as shown. It returns, for a question
or by part id: a number; for a choice, a function that says whether an option's text is right; for
a match, a function from an item's text to its option's; for a term, the term.
"""

import contextlib
import io
import re
from dataclasses import dataclass
from functools import cache

from examfit.engine.banks.drawing import draw
from examfit.engine.banks.loading import load_file
from examfit.engine.base.locations import CONTENT
from examfit.engine.catalog import sources
from examfit.engine.plots.figures import read_plot

SOLVERS = {}
_NUMBER = re.compile(r"(?<![\w.])(?<![_^]\{)(?<!\^)[-−]?(?:\d+(?:\.\d+)?|\.\d+)")


def solves(*ids):
    def register(solver):
        SOLVERS.update(dict.fromkeys(ids, solver))
        return solver

    return register


def numbers(text):
    """Each number in a text, in order. Indexes and exponents (x_1, R^2) are not numbers."""
    return [float(found.replace("−", "-")) for found in _NUMBER.findall(text)]


@dataclass(frozen=True)
class Shown:
    prompt: str
    parts: dict  # each part's prompt, by id

    def blocks(self, language):
        text = "\n".join([self.prompt, *self.parts.values()])
        return re.findall(rf"```{language}\n(.*?)\n```", text, re.DOTALL)

    @property
    def prose(self):
        """The prompt without its tables, code and plots."""
        return re.sub(r"(?s:```.*?```)|^\|.*$", "", self.prompt, flags=re.MULTILINE)

    @property
    def tables(self):
        """Each table as rows of cell texts, the header first."""
        found = re.findall(r"(?:^\|.*\n?)+", self.prompt, re.MULTILINE)
        rows = [[row for i, row in enumerate(table.splitlines()) if i != 1] for table in found]
        return [[[c.strip() for c in re.split(r"(?<!\\)\|", row)[1:-1]] for row in t] for t in rows]

    @property
    def plots(self):
        return [read_plot(block) for block in self.blocks("plot")]

    def run(self, block=0, **names):
        """Run a snippet, given any names it takes for granted. Its output is under "printed"."""
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(self.blocks("python")[block], names)  # noqa: S102 - our own course, in a test
        return names | {"printed": printed.getvalue().strip()}


@cache
def _all_files():
    return {path.stem: load_file(path) for path in sources.bank_files(CONTENT / "course")}


def files():
    """Those that are not only lessons."""
    return {name: loaded for name, loaded in _all_files().items() if name not in lesson_files()}


def lesson_files():
    return {name: loaded for name, loaded in _all_files().items() if name.endswith("-lessons")}


@cache
def questions():
    return {question.id: question for loaded in files().values() for question in loaded.questions}


def variant(name, seed, lang="en"):
    return _drawn(name, seed, lang)


@cache
def _drawn(name, seed, lang):
    return draw(questions()[name], seed, lang)


def shown(drawn):
    return Shown(drawn.prompt, {part.id: part.prompt for part in drawn.parts if part.id})
