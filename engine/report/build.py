"""From a folder's result files to the report of each exam in it."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from examfit.engine.base.counting import Progress
from examfit.engine.catalog.catalog import Catalog
from examfit.engine.exams.sitting import Paper
from examfit.engine.report.analysis import analyse
from examfit.engine.report.folder import submissions
from examfit.engine.report.keys import Keys
from examfit.engine.report.model import Report, Skipped
from examfit.engine.report.regrade import Regrader, Script
from examfit.engine.worker.client import Worker
from examfit.engine.worker.pool import WorkerPool


def build_report(
    folder: Path, files: Sequence[Path], catalog: Catalog, progress: Progress
) -> Report:
    """`progress` counts in percent: the first half for drawing, the second for grading."""
    usable, skipped = [], []
    for file, found in submissions(files):
        if isinstance(found, Skipped):
            skipped.append(Skipped(_writable(found.file), _writable(found.message)))
        else:
            usable.append((_writable(file.relative_to(folder).as_posix()), found))
    scripts = []
    with WorkerPool() as workers, Worker() as grader:
        keys = Keys(catalog, workers)
        progress(0, 100)
        shown = (question.variant for _name, found in usable for question in found.paper.questions)
        keys.draw_ahead(shown, lambda done, total: progress(50 * done // total, 100))
        regrader = Regrader(keys, grader)
        for name, submission in usable:
            scripts.append(regrader.regrade(name, submission))
            progress(50 + 50 * len(scripts) // len(usable), 100)
    exams = []
    uses: Counter[str] = Counter()
    for group in sorted(_by_exam(scripts), key=len, reverse=True):
        name = group[0].submission.paper.blueprint
        uses[name] += 1
        exams.append(analyse(name if uses[name] == 1 else f"{name} ({uses[name]})", group))
    return Report(tuple(exams), tuple(sorted(skipped, key=lambda skip: skip.file)))


def _writable(text: str) -> str:
    """A zip file from Windows can leave file names that are not valid UTF-8."""
    return text.encode(errors="replace").decode()


def _by_exam(scripts: Sequence[Script]) -> list[list[Script]]:
    alike: dict[object, list[Script]] = {}
    for script in scripts:
        alike.setdefault(_terms(script.submission.paper), []).append(script)
    exams = []
    for group in alike.values():
        by_title: dict[tuple[str, str], list[Script]] = {}
        for script in group:
            paper = script.submission.paper
            by_title.setdefault((paper.lang, paper.title), []).append(script)
        # One title per language is one exam. More are two blueprints with the same name.
        one_each = len({lang for lang, _title in by_title}) == len(by_title)
        exams += [group] if one_each else list(by_title.values())
    return exams


def _terms(paper: Paper) -> object:
    """What all papers of one blueprint share. A file with edited points thus stands alone."""
    points = tuple(question.points for question in paper.questions)
    return paper.blueprint, paper.course, points, paper.scale, paper.thresholds
