"""The page's plots, as inline SVG that takes its colours from the style sheet."""

from itertools import count
from math import ceil, floor, inf

from examfit.engine.base.markup import Markup, tag
from examfit.engine.plots.axes import Scale, ticks_every
from examfit.engine.plots.marks import Drawing, Label, Mark, Path, Point, Rectangle
from examfit.engine.plots.svg import Theme, svg
from examfit.engine.report import wording
from examfit.engine.report.model import Discrimination, ExamReport
from examfit.i18n import _
from examfit.i18n.numbers import fixed

_THEME = Theme(
    400, 206, "inherit", "var(--faint)", "var(--line)", "none", ("var(--mark)", "var(--warning)"),
    point_outline=4,
)  # fmt: skip


def histogram(exam: ExamReport) -> Markup:
    """How many students reached each tenth of the points."""
    counts = exam.distribution.tenths
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if 5 * step >= max(counts))
    top = ceil(max(counts) / step) * step
    marks: list[Mark] = []
    for tenth, students in enumerate(counts):
        if students:
            marks.append(Rectangle(10 * tenth + 0.4, 10 * tenth + 9.6, 0, students, 0))
            marks.append(Label((10 * tenth + 5, students), str(students), "above"))
    y = Scale(_("Students"), 0, 1.04 * top, ticks_every(step, 0, top))
    return _figure(_("Score distribution"), _("Share of the points (%)"), y, marks)


def question_map(exam: ExamReport) -> Markup:
    """Discrimination over difficulty. It is empty while no question has a discrimination."""
    points = [
        (question, question.difficulty, question.discrimination.r)
        for question in exam.questions
        if isinstance(question.discrimination, Discrimination) and question.difficulty is not None
    ]
    if not points:
        return Markup()
    marks: list[Mark] = [Path(((-inf, 0), (inf, 0)), None, "rule")]
    for question, share, r in points:
        suspect, at = wording.is_suspect(question), (100 * share, r)
        tooltip = f"{question.id}: {wording.percent(share)}, {fixed(r, 2)}"
        marks.append(Point(at, int(suspect), "◆" if suspect else "●", tooltip))
        if suspect:
            marks.append(Label(at, question.id, "left" if share > 0.6 else "right"))
    low = min(-1, floor(4 * min(r for _question, _share, r in points))) / 4
    y = Scale(_("Discrimination"), low, 1)
    x_label = _("Share of the question's points (%)")
    return _figure(_("Difficulty and discrimination"), x_label, y, marks)


def _figure(title: str, x_label: str, y: Scale, marks: list[Mark]) -> Markup:
    x = Scale(x_label, -2, 102, ticks_every(10, 0, 100))
    picture = svg(Drawing(x, y, tuple(marks), (title,)), _THEME)
    return tag("figure", tag("figcaption", title), picture)
