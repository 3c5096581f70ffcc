"""A rubric in words, as Markdown, for screen, paper and export."""

from examfit.engine.model.points import points_text
from examfit.graders.forms import Form, MarkingPoint, Prose
from examfit.i18n import _
from examfit.i18n.numbers import short


def rubric(form: Form, points: float | None = None) -> str:
    """The marking points as a list, each with its share of `points`. Empty for other forms."""
    if not isinstance(form, Prose):
        return ""
    items = (
        "\\\n".join(filter(None, (marking_point(form, point, points), wrong_version(point))))
        for point in form.rubric
    )
    listed = (f"{n}. " + item.replace("\n", "\n   ") for n, item in enumerate(items, 1))
    return f"**{_('Marking points:')}**\n\n" + "\n".join(listed)


def marking_point(form: Prose, point: MarkingPoint, points: float | None = None) -> str:
    """With its share of `points`, or else with its percentage where the weights differ."""
    text, weights = point.text.strip(), [other.points for other in form.rubric]
    share = point.points / sum(weights)
    if points is None:
        return text if len(set(weights)) == 1 else f"{text} ({short(100 * share, 0)}\u00a0%)"
    return f"{text} ({points_text(points * share)})"


def wrong_version(point: MarkingPoint) -> str:
    return _("*not:* {text}").format(text=point.wrong.strip()) if point.wrong else ""
