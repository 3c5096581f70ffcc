"""The student's own judgement of an answer, which stands beside the grader's."""

from collections.abc import Collection

from msgspec.structs import replace

from examfit.graders.forms import Form, Prose
from examfit.graders.result import Result, SelfMark, scored


def self_marked(form: Form, graded: Result, ticks: Collection[int]) -> Result:
    """The grader's result with these marking points ticked.

    An answer without a rubric has one, number 0: that it is right.
    """
    weights = [point.points for point in form.rubric] if isinstance(form, Prose) else [1.0]
    ticked = tuple(index for index in range(len(weights)) if index in ticks)
    share = sum(weights[index] for index in ticked) / sum(weights)
    return replace(scored(max(share, graded.score)), self_mark=SelfMark(ticked, graded))
