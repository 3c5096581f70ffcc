"""How far the true lines of a derivation have come, and what that earns."""

from collections import Counter
from collections.abc import Hashable
from functools import cached_property

from examfit.graders.derivation.routes import Route, State
from examfit.graders.maths import expansion, shape
from examfit.graders.maths.substitution import customary, substituted
from examfit.graders.maths.tidy import scaled, tidy
from examfit.graders.maths.tree import Node, children, is_constant, is_op, op, walk

GOAL_ALONE = 0.5
_PADDING = 4  # the weight of + x - x


class Progress:
    def __init__(self, route: Route) -> None:
        self.route = route
        self.steps = [route.states(sides)[-1] for sides in route.model[:-1]]
        self.start, self.goal = route.states(route.opening)[-1], route.states(route.goal)[-1]
        self.written: list[State] = []
        self.has_goal = False
        self.is_complete = False  # the goal, with working before it
        self._unfinished = [self.start]
        self._working: list[State] = []
        self._reached = 0

    @property
    def share(self) -> float:
        """What the lines earn short of the goal: a share of the model solution's lines."""
        count = max(len(self.steps), 1)
        return min(self._reached, count) / (count + 1)

    @property
    def has_working(self) -> bool:
        return bool(self._working)

    def add(self, state: State) -> None:
        outline = shape.outline(*state)
        if self.route.lacks(state):
            is_working = self._is_working(state)
            self._unfinished.append(state)
        else:
            self.has_goal = True
            self.is_complete |= not self.steps or any(w != state for w in self._working)
            # One form of the result can be the way to another, as Σx/n is to x̄.
            is_working = state in self.steps or outline != shape.outline(*self.goal)
            self._reached = max(self._reached, 1)
        if is_working:
            if not any(shape.outline(*other) == outline for other in self._working):
                self._reached += bool(self.route.lacks(state))
                self._working.append(state)
            like = [k for k, step in enumerate(self.steps, 1) if shape.outline(*step) == outline]
            place = self.steps.index(state) + 1 if state in self.steps else min(like, default=0)
            self._reached = max(self._reached, place)
        self.written.append(state)

    def add_side_line(self, sides: State) -> None:
        """It is working if it reshapes a piece of the model solution, or names one that is new."""
        forms = {_form(side) for side in sides}
        if len(sides) == 1:
            is_new = not forms & (_pieces([self.start, self.goal]) | self._given)
            is_working = is_new and (forms <= self._pieces or self.route.is_in_start(sides[0]))
        else:
            is_given = len(forms) == 2 and forms <= self._given
            is_working = len(forms) > 1 and not is_given and bool(forms & self._pieces)
        if is_working:
            self._working.append(sides)

    @cached_property
    def _pieces(self) -> set[Hashable]:
        return _pieces([self.start, *self.steps, self.goal])

    @cached_property
    def _given(self) -> set[Hashable]:
        """The question's definitions, which anyone can copy."""
        return {_form(tree) for tree in self.route.given()}

    def _is_working(self, state: State) -> bool:
        if state in self.steps:
            return True
        # With SSE for its sum, the start is still the start.
        state = tuple(substituted(side, customary(self.route.setting)) for side in state)
        if self._is_padded(state):
            return False
        form, symbols = _essence(state), shape.symbols(*state)
        same = [earlier for earlier in self._unfinished if _essence(earlier) == form]
        if not all(self._improves(state, earlier) for earlier in same):
            return False
        if any(_essence(s) == form and shape.symbols(*s) == symbols for s in self.steps):
            return True
        # It holds an earlier line whole, as x·(start) = 0 does.
        parts = {node for side in state for node in walk(side)} - set(state)
        if any(all(side in parts or is_constant(side) for side in e) for e in self._unfinished):
            return False
        # It is the goal with a number, or one symbol, put in and taken out again.
        is_goal = form == _essence(self.goal) != _essence(self.start)
        if max(map(shape.tiers, state)) > max(1, *map(shape.tiers, self.goal)):
            return True
        is_longer = shape.weight(*state) > shape.weight(*self.goal) + _PADDING
        return not is_goal or (is_longer and symbols != shape.symbols(*self.goal))

    def _is_padded(self, state: State) -> bool:
        """Whether it is the goal or an earlier line, but for terms that come from nowhere."""
        lost = {part for side in state for part in expansion.cancelled(side)}
        if not lost or lost <= self._parts:
            return False
        return _multiplied_out(state) in map(_multiplied_out, [self.goal, *self._unfinished])

    @cached_property
    def _parts(self) -> set[Hashable]:
        """What the model solution is made of, with and without its definitions put in."""
        sides = {side for state in (self.start, *self.steps, self.goal) for side in state}
        sides |= {substituted(side, self.route.setting.definitions) for side in sides}
        return {part for side in sides for part in expansion.parts(side)}

    def _improves(self, state: State, earlier: State) -> bool:
        """Whether a line does more than restate or pad one that has the same tidy form."""
        if shape.weight(*state) < shape.weight(*earlier):
            return True
        added = shape.symbols(*state) - shape.symbols(*earlier)
        if not added:  # a term may have changed sides
            return _balance(state) != _balance(earlier)
        # A fraction is expanded by a symbol that only the model's steps need, such as n.
        needed = {name for step in self.steps for name in shape.symbols(*step)}
        needed -= {*shape.symbols(*self.start), *shape.symbols(*self.goal)}
        return set(added) <= needed and _divisions(state) > _divisions(earlier)


def _form(node: Node) -> Hashable:
    return frozenset(tidy(node).items())


def _essence(state: State) -> Hashable:
    """The tidy form of an expression, or of an equation whatever number it is multiplied by."""
    if len(state) == 1:
        return _form(state[0])
    return scaled(tidy(op("add", state[0], op("neg", state[1]))))[1]


def _multiplied_out(state: State) -> Hashable:
    whole = state[0] if len(state) == 1 else op("add", state[0], op("neg", state[1]))
    return scaled(expansion.expanded(tidy(whole)))[1]


def _pieces(states: list[State]) -> set[Hashable]:
    nodes = (node for state in states for side in state for node in walk(side))
    return {_form(node) for node in nodes if len(children(node)) > 1 or is_op(node, "neg")}


def _balance(state: State) -> Counter[int]:
    return Counter(shape.symbols(side).total() for side in state)


def _divisions(state: State) -> int:
    return sum(is_op(node, "div") for side in state for node in walk(side))
