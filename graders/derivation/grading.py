"""A derivation, marked line by line. Any valid route counts."""

from msgspec.structs import replace

from examfit.graders import notation, shapes
from examfit.graders.derivation import DerivationKey
from examfit.graders.derivation.routes import Route, route_of
from examfit.graders.errors import KeyFault, TooHard, Unreadable
from examfit.graders.maths import shape
from examfit.graders.maths.limits import MAX_LINES
from examfit.graders.maths.lines import Sides, between_arrows
from examfit.graders.maths.tree import is_constant, walk
from examfit.graders.notation import symbols
from examfit.graders.result import Reading, Result, scored
from examfit.i18n import _

__all__ = ["symbols"]


def grade(key: DerivationKey, answer: object) -> Result:
    route = route_of(key)
    valid, halt = _followed(route, _lines(answer))
    if halt is None and not valid:
        raise shapes.blank()
    if halt is None and route.arrives(valid[-1]):
        return Result("correct", 1.0)
    score = _progress(route, valid)
    if halt is None:
        return scored(score, route.remaining(valid[-1]))
    return replace(
        halt, verdict=scored(score).verdict if halt.counts else halt.verdict, score=score
    )


def _lines(answer: object) -> list[str]:
    given = shapes.texts(answer)
    lines = given[0].splitlines() if isinstance(answer, str) else given
    if sum(bool(line.strip()) for line in lines) > MAX_LINES:
        raise Unreadable(_("A derivation may have at most {limit} lines.").format(limit=MAX_LINES))
    return lines


def _followed(route: Route, lines: list[str]) -> tuple[list[Sides], Result | None]:
    """The lines that follow, and the result for the first that does not."""
    valid: list[Sides] = []
    for number, text in enumerate(lines, 1):
        if not text.strip():
            continue
        try:
            for step in between_arrows(text):
                readings = route.readings(step)
                if (sides := next(filter(route.follows, readings), None)) is None:
                    notation.ask_for_brackets(route.key, step, route.follows)
                    result = route.refuted(readings[0])
                    lead = _("Line {number} does not follow.").format(number=number)
                    return valid, replace(result, feedback=f"{lead} {result.feedback}", line=number)
                valid.append(sides)
        except Unreadable as problem:
            return valid, problem.result(number)
        except TooHard:
            feedback = _("Line {number} is too involved to check. Try a simpler form.")
            return valid, Result("undecided", feedback=feedback.format(number=number), line=number)
    return valid, None


def _progress(route: Route, valid: list[Sides]) -> float:
    """A share of the model's lines: as far as one was reached, or one for each new form."""
    steps = [route.state(sides) for sides in _model(route)[:-1]]
    start = route.state(route.opening)
    seen, earlier = [shape.outline(*start)], [start]
    reached = 0
    for state in map(route.state, valid):
        outline = shape.outline(*state)
        matches = [k for k, step in enumerate(steps, 1) if shape.outline(*step) == outline]
        # A line that holds an earlier one whole, such as start + x - x, is padding.
        parts = {node for side in state for node in walk(side)} - set(state)
        padded = any(all(side in parts or is_constant(side) for side in e) for e in earlier)
        if state in steps:
            reached = max(reached, steps.index(state) + 1)
        elif outline not in seen and (matches or not padded):
            reached = max(reached + 1, matches[0] if matches else 0)
        seen.append(outline)
        earlier.append(state)
    count = max(len(steps), 1)
    return min(reached, count) / (count + 1)


def _model(route: Route) -> list[Sides]:
    steps = [notation.worked(route.key, s, f"steps.{k}") for k, s in enumerate(route.key.steps)]
    return steps if steps[-1:] == [route.goal] else [*steps, route.goal]


def next_step(key: DerivationKey, lines: list[str]) -> str | None:
    route = route_of(key)
    valid, _halt = _followed(route, lines[:MAX_LINES])
    texts, states = model_answer(key), [route.state(sides) for sides in _model(route)]
    if not valid:
        return texts[0]
    if route.arrives(valid[-1]):
        return None
    written = [route.state(sides) for sides in valid]
    done = max((k for k, state in enumerate(states[:-1], 1) if state in written), default=0)
    # On a route of their own, the student is taken to be at the model line most like theirs.
    outlines = [shape.outline(*state) for state in (route.state(route.opening), *states[:-1])]
    last = shape.outline(*written[-1])
    return texts[min(range(done, len(texts)), key=lambda k: shape.distance(outlines[k], last))]


def read(key: DerivationKey, text: str) -> Reading:
    steps = map(route_of(key).readings, between_arrows(text))
    return Reading(r" \Rightarrow ".join(notation.preview(key, step).latex for step in steps))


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
    return [*_steps(key)[: len(_model(route_of(key))) - 1], goal]


def solution(key: DerivationKey) -> str:
    route = route_of(key)
    lead = "" if key.solve_for else "= "
    lines = [lead + notation.shown(key, sides) for sides in _model(route)]
    return "\n\n".join(f"$${line}$$" for line in (notation.shown(key, route.opening), *lines))


def givens(key: DerivationKey) -> str:
    start = f"$${notation.shown(key, route_of(key).opening)}$$"
    return "\n\n".join([notation.definitions(key), _("Start from:"), start]).lstrip()


def faults(key: DerivationKey) -> list[KeyFault]:
    route = route_of(key)
    found = notation.ambiguities(key) + route.faults()
    if any(fault.field == "answer" for fault in found):
        return found  # the steps are judged by the answer
    model = _model(route)
    for place, sides in enumerate(model):
        if not route.follows(sides):
            field = "answer" if place == len(model) - 1 else f"steps.{place}"
            message = _("“{line}” does not follow from the start.")
            found.append(KeyFault(message.format(line=model_answer(key)[place]), field))
    return found
