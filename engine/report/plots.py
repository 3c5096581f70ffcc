"""The page's plots, as inline SVG that takes its colours from the style sheet."""

from collections.abc import Iterator
from itertools import count
from math import ceil, floor

from examfit.engine.report import wording
from examfit.engine.report.model import Discrimination, ExamReport
from examfit.engine.text.markup import Markup, tag
from examfit.i18n import _
from examfit.i18n.numbers import fixed

_WIDTH, _HEIGHT = 480, 270
_LEFT, _RIGHT, _TOP, _BOTTOM = 56, 466, 18, 224


class _Axes:
    """Shares from 0 to 1 across, and `low` to `high` upwards."""

    def __init__(self, low: float, high: float) -> None:
        self._low, self._high = low, high

    def x(self, share: float) -> float:
        return _LEFT + share * (_RIGHT - _LEFT)

    def y(self, value: float) -> float:
        return _BOTTOM - (value - self._low) / (self._high - self._low) * (_BOTTOM - _TOP)

    def frame(self, ticks: dict[float, str], x_label: str, y_label: str) -> Iterator[Markup]:
        for value, label in ticks.items():
            y = self.y(value)
            yield tag("line", x1=_LEFT, x2=_RIGHT, y1=y, y2=y, class_="grid" if value else "zero")
            yield tag("text", label, x=_LEFT - 8, y=y + 4, class_="end")
        for tenth in range(11):
            yield tag("text", str(10 * tenth), x=self.x(tenth / 10), y=_BOTTOM + 18)
        yield tag("text", x_label, x=self.x(0.5), y=_HEIGHT - 6)
        yield tag("text", y_label, transform=f"translate(13 {(_TOP + _BOTTOM) // 2}) rotate(-90)")


def histogram(exam: ExamReport) -> Markup:
    counts = exam.distribution.tenths
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if 5 * step >= max(counts))
    top = ceil(max(counts) / step) * step
    axes = _Axes(0, top)
    ticks: dict[float, str] = {tick: str(tick) for tick in range(0, top + 1, step)}
    marks = list(axes.frame(ticks, _("Share of the points (%)"), _("Students")))
    for tenth, students in enumerate(counts):
        if students:
            left, right, y = axes.x(tenth / 10) + 1, axes.x((tenth + 1) / 10) - 1, axes.y(students)
            marks.append(tag("rect", x=left, y=y, width=right - left, height=_BOTTOM - y))
            marks.append(tag("text", str(students), x=(left + right) / 2, y=y - 5, class_="value"))
    return _figure(_("Score distribution"), marks)


def question_map(exam: ExamReport) -> Markup:
    """Discrimination over difficulty. It is empty while no question has a discrimination."""
    points = [
        (question, question.difficulty, question.discrimination.r)
        for question in exam.questions
        if isinstance(question.discrimination, Discrimination) and question.difficulty is not None
    ]
    if not points:
        return Markup()
    lowest = min(-1, floor(4 * min(r for _question, _share, r in points)))
    axes = _Axes(lowest / 4, 1)
    ticks = {quarter / 4: fixed(quarter / 4, 2) for quarter in range(lowest, 5)}
    marks = list(axes.frame(ticks, _("Share of the question's points (%)"), _("Discrimination")))
    for question, share, r in points:
        suspect = wording.is_suspect(question)
        x, y = axes.x(share), axes.y(r)
        title = tag("title", f"{question.id}: {wording.percent(share)}, {fixed(r, 2)}")
        marks.append(tag("circle", title, cx=x, cy=y, r=4.5, class_="suspect" if suspect else ""))
        if suspect:
            side, shift = ("end", -8) if share > 0.6 else ("start", 8)
            marks.append(tag("text", question.id, x=x + shift, y=y + 4, class_=f"value {side}"))
    return _figure(_("Difficulty and discrimination"), marks)


def _figure(title: str, marks: list[Markup]) -> Markup:
    svg = tag("svg", *marks, viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=title)
    return tag("figure", tag("figcaption", title), svg)
