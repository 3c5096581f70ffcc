"""A derivation, marked line by line. Any valid route counts."""

from contextlib import suppress

from msgspec.structs import replace

from examfit.graders import notation, shapes
from examfit.graders.derivation import DerivationKey
from examfit.graders.derivation.marking import Marking
from examfit.graders.derivation.progress import GOAL_ALONE
from examfit.graders.derivation.reading import Reader
from examfit.graders.derivation.rewriting import Rewriting
from examfit.graders.derivation.routes import Route, whole_equation
from examfit.graders.derivation.solving import Solving
from examfit.graders.errors import KeyFault, Unreadable
from examfit.graders.maths import shape
from examfit.graders.maths.limits import MAX_LINES
from examfit.graders.notation import symbols
from examfit.graders.result import Reading, Result, scored
from examfit.i18n import _

__all__ = ["symbols"]


def route_of(key: DerivationKey) -> Route:
    return Solving(key, key.solve_for) if key.solve_for else Rewriting(key)


def grade(key: DerivationKey, answer: object) -> Result:
    marking = Marking(route_of(key), lines := _lines(answer))
    progress = marking.progress
    if halt := marking.halt:
        verdict = scored(progress.share).verdict if halt.counts else halt.verdict
        return replace(halt, verdict=verdict, score=progress.share)
    if progress.is_complete:
        return Result("correct", 1.0)
    if progress.has_goal:
        lack = marking.route.lacks(progress.written[-1])  # the steps may have begun after it
        alone = _("The result is right. Show the steps that lead to it.")
        return scored(max(GOAL_ALONE, progress.share if lack else 0), lack or alone)
    if not any(map(str.strip, lines)):
        raise shapes.blank()
    if not marking.has_formulas:
        raise Unreadable(_("There is no formula yet. Words are skipped."))
    if marking.ends_aside or not progress.written:
        return scored(progress.share, _("The last line is a side line, and not yet the goal."))
    return scored(progress.share, marking.route.lacks(progress.written[-1]))


def _lines(answer: object) -> list[str]:
    given = shapes.texts(answer)
    lines = given[0].splitlines() if isinstance(answer, str) else given
    if sum(bool(line.strip()) for line in lines) > MAX_LINES:
        raise Unreadable(_("A derivation may have at most {limit} lines.").format(limit=MAX_LINES))
    return lines


def next_step(key: DerivationKey, lines: list[str]) -> str | None:
    progress = Marking(route_of(key), lines[:MAX_LINES]).progress
    if progress.is_complete:
        return None
    texts = model_answer(key)
    written = [state for state in progress.written if progress.route.lacks(state)]
    done = max((k for k, s in enumerate(progress.steps, 1) if s in progress.written), default=0)
    if not written:
        return texts[done]
    # On a route of their own, the student is taken to be at the model line most like theirs.
    outlines = [shape.outline(*state) for state in (progress.start, *progress.steps)]
    last = shape.outline(*written[-1])
    places = range(done, len(texts) - (not progress.has_working))
    return texts[min(places, key=lambda k: shape.distance(outlines[k], last), default=done)]


def read(key: DerivationKey, text: str) -> Reading:
    """How the last line is read. Those before it may have brought in names."""
    *earlier, line = text.split("\n")[-MAX_LINES:]
    reader = Reader(key)
    for each in earlier:
        with suppress(Unreadable):
            list(reader.statements(each))
    statements = list(reader.statements(line))
    if key.solve_for and statements and statements[-1].is_lone and not line.strip().endswith("="):
        raise whole_equation(len(line))
    shown = (notation.preview(s.key, s.readings).latex for s in statements)
    return Reading(r";\quad ".join(shown))


def prepare(key: DerivationKey) -> DerivationKey:
    route_of(key)
    start = notation.typed(key, key.start, "start")
    return replace(
        key,
        answer=notation.typed(key, key.answer, "answer"),
        start=start,
        steps=_steps(key),
        mistakes=notation.typed_mistakes(key),
        # Worked out, a derivative would give away what the student is to find.
        opening=key.opening if start == key.start else key.start,
    )


def _steps(key: DerivationKey) -> tuple[str, ...]:
    return tuple(notation.typed(key, step, f"steps.{k}") for k, step in enumerate(key.steps))


def model_answer(key: DerivationKey) -> list[str]:
    goal = notation.typed(key, key.answer, "answer")
    if key.solve_for and len(notation.worked(key, key.answer, "answer")) == 1:
        goal = f"{key.solve_for} = {goal}"
    return [*_steps(key)[: len(route_of(key).model) - 1], goal]


def solution(key: DerivationKey) -> str:
    route = route_of(key)
    lead = "" if key.solve_for else "= "
    lines = [lead + notation.shown(key, sides) for sides in route.model]
    return "\n\n".join(f"$${line}$$" for line in (notation.shown(key, route.opening), *lines))


def givens(key: DerivationKey) -> str:
    start = f"$${notation.shown(key, route_of(key).opening)}$$"
    return "\n\n".join([notation.definitions(key), _("Start from:"), start]).lstrip()


def faults(key: DerivationKey) -> list[KeyFault]:
    route = route_of(key)
    found = notation.ambiguities(key) + route.faults()
    if any(fault.field == "answer" for fault in found):
        return found  # the steps are judged by the answer
    model = route.model
    for place, sides in enumerate(model):
        if not route.follows(sides):
            field = "answer" if place == len(model) - 1 else f"steps.{place}"
            message = _("“{line}” does not follow from the start.")
            found.append(KeyFault(message.format(line=model_answer(key)[place]), field))
    return found
