"""The student's own judgement of an answer, which stands beside the grader's."""

from collections.abc import Collection

from msgspec.structs import replace

from examfit.graders.forms import Form, Prose
from examfit.graders.result import Result, SelfMark, scored


def self_marked(form: Form, result: Result, ticks: Collection[int]) -> Result:
    """The result with these marking points ticked, in place of any earlier ticks.

    An answer without a rubric has one marking point, number 0: that it is right.
    """
    graded = result.graded
    weights = [point.points for point in form.rubric] if isinstance(form, Prose) else [1.0]
    mark = SelfMark(tuple(index for index in range(len(weights)) if index in ticks), graded)
    if mark.ticks or isinstance(form, Prose):
        score = sum(weights[index] for index in mark.ticks) / sum(weights)
        return replace(scored(score), self_mark=mark, self_score=score - graded.score)
    return replace(graded, verdict=scored(graded.score).verdict, self_mark=mark)
