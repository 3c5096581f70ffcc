"""Going through the lines of a derivation as a marker does, up to the first that is false."""

from msgspec.structs import replace

from examfit.graders import notation
from examfit.graders.derivation.progress import Progress
from examfit.graders.derivation.reading import Reader, Statement
from examfit.graders.derivation.routes import Route, is_identity, whole_equation
from examfit.graders.errors import TooHard, Unreadable
from examfit.graders.maths import slips
from examfit.graders.maths.derivative import differentiated
from examfit.graders.maths.lines import Sides, doubted
from examfit.graders.maths.tree import is_op, walk
from examfit.graders.result import Result
from examfit.i18n import _


class Marking:
    def __init__(self, route: Route, lines: list[str]) -> None:
        self.route = route
        self.progress = Progress(route)
        self.has_formulas = False
        self.ends_aside = False  # in a side line, where the student may think it is a step
        self._reader = Reader(route.key)
        self._chain = route.start[-1:] if not route.key.solve_for else ()  # what "= …" goes on from
        # The objection to the first side of a side line, unless the next line continues it.
        self._pending: Result | None = None
        self._is_zeroed = False
        self.halt = self._first_objection(lines)

    def _first_objection(self, lines: list[str]) -> Result | None:
        for number, text in enumerate(lines, 1):
            if self._stands(objection := self._objection(text, number)):
                return objection
        return self._pending if self._stands(self._pending) else None

    def _stands(self, objection: Result | None) -> bool:
        """A goal once reached stays reached, unless a later line is false."""
        return objection is not None and (objection.counts or not self.progress.is_complete)

    def _objection(self, text: str, number: int) -> Result | None:
        try:
            for statement in self._reader.statements(text):
                if not statement.continues and self._stands(self._pending):
                    return self._pending
                self._pending = None
                sides = self._worked(statement.readings[0]) if statement.is_lone else ()
                if sides and self.route.key.solve_for:
                    self._pending, self._chain = whole_equation(len(text)).result(number), sides
                elif result := self._refutation(statement):
                    lead = _("Line {number} does not follow.").format(number=number)
                    result = replace(result, feedback=f"{lead} {result.feedback}", line=number)
                    if not (sides and self.route.is_in_start(sides[0].tree)):
                        return result
                    self._pending, self._chain, self.ends_aside = result, sides, True
        except Unreadable as problem:
            return problem.result(number)
        except TooHard:
            feedback = _("Line {number} is too involved to check. Try a simpler form.")
            return Result("undecided", feedback=feedback.format(number=number), line=number)
        return None

    def _refutation(self, statement: Statement) -> Result | None:
        if statement.unless_true:
            if statement.claimed and not is_identity(
                notation.setting(statement.key), statement.readings[0]
            ):
                raise statement.unless_true
            return None
        if statement.function and self.route.follows(self._worked(statement.readings[0])):
            raise doubted(statement.function)
        if any(self._accepts(statement, sides) for sides in statement.readings):
            self.has_formulas = True
            return None
        sides = self._worked(statement.readings[0])
        if not statement.claimed:
            if len(sides) == 1 and not self._is_misplaced(statement, sides):
                self.progress.add_side_line((sides[0].tree,))
            return None
        slips.ask(statement.read, lambda other: self._is_true(other, statement))
        if statement.continues and (self.route.key.solve_for or self.ends_aside):
            sides = (*self._chain, *sides)
        return self.route.refuted(sides, is_step=statement.continues and not self.ends_aside)

    def _is_misplaced(self, statement: Statement, sides: Sides) -> bool:
        """Whether it is called a numerator or a denominator, and the model has no such one."""
        place = statement.place
        return place is not None and not self.route.is_in_fraction(sides[0].tree, place)

    def _is_true(self, typed: Sides, statement: Statement) -> bool:
        sides = self._worked(typed)
        whole = (*self._chain, *sides) if statement.continues else sides
        is_side_line = len(whole) > 1 and is_identity(self.route.setting, whole)
        return is_side_line or self.route.follows(sides) or self.route.follows(whole)

    def _accepts(self, statement: Statement, typed: Sides) -> bool:
        route, written, sides = self.route, self._reader.expanded(typed), self._worked(typed)
        lead = self._chain if statement.continues else ()
        if route.key.solve_for and len(sides) == 1:
            # A label, such as "Steigung", may be the unknown by another name.
            lead = route.as_equation(sides)[:-1] if statement.label else lead
            if route.follows((*lead, *sides)):
                return self._step((*lead, *written), (*lead, *sides))
        elif route.follows(sides):
            return self._step(written, sides)
        if not statement.continues and statement.label != "result" and route.is_premise(sides):
            return self._aside(sides[-1:])
        if route.sets_to_zero(sides, is_named=statement.label == "result"):
            self._is_zeroed = True
            return self._step(written[:-1], sides)
        if statement.label and len(sides) == 1:
            is_piece = statement.label == "piece" and not route.is_mistake(sides)
            if is_piece and self._is_misplaced(statement, sides):
                return True  # it only gives a name, and so is not false, but it earns nothing
            return bool(is_piece or route.key.solve_for) and self._aside(sides)
        if statement.label == "result" and not route.key.solve_for:
            return False
        whole = (*lead[-1:], *sides) if statement.continues else sides
        if len(whole) > 1 and is_identity(route.setting, whole):
            return self._aside(whole, (*whole[: -len(sides)], *written))
        # What comes after the goal may say less than it does, or go on to the minimum.
        return (self.progress.has_goal and route.is_consequence(whole)) or (
            self._is_zeroed and route.holds_at_zero(whole)
        )

    def _step(self, written: Sides, sides: Sides) -> bool:
        for state in self.route.states(written) if written else ():
            self.progress.add(state)
        self._chain, self.ends_aside = (sides[0], sides[-1]), False
        return True

    def _aside(self, sides: Sides, written: Sides = ()) -> bool:
        self.progress.add_side_line(tuple(side.tree for side in written or sides))
        self._chain, self.ends_aside = sides[-1:], True
        return True

    def _worked(self, typed: Sides) -> Sides:
        """In the question's own symbols, and with each derivative worked out."""
        setting, sides = self.route.setting, self._reader.expanded(typed)
        if not any(is_op(node, "diff") for side in sides for node in walk(side.tree)):
            return sides
        trees = (differentiated(s.tree, setting.definitions, setting.vocabulary) for s in sides)
        return tuple(map(setting.expression, trees))
