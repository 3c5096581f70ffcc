"""The statements in a line of a derivation, read with the names that earlier lines brought in.

Nothing here looks at the goal, so a reading tells nothing about right or wrong.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from examfit.graders import notation
from examfit.graders.derivation import DerivationKey, labels, notes, slopes
from examfit.graders.errors import KeyFault, Unreadable
from examfit.graders.maths import limits, lines, tree
from examfit.graders.maths.lines import Sides
from examfit.graders.maths.names import Vocabulary
from examfit.graders.maths.plain import plain
from examfit.graders.maths.slips import Grouping
from examfit.graders.maths.source import BAR, HAT, TILDE, Source, normalised
from examfit.graders.maths.substitution import customary, substituted
from examfit.graders.maths.tree import Expression, Op
from examfit.i18n import _

_LETTER = rf"[^\W\d_][{HAT}{BAR}{TILDE}]?"
_SHORT_PRODUCT = rf"(?<![^\W\d])(?<![\\_])(?<!_\{{)([a-z]{{2}}|{_LETTER})(_\{{?[ij])?(?![^\W\d])"
_LONGEST_OWN_NAME = 4  # a longer one, such as Precision, keeps its usual meaning
_MOST_LETTERS = 4  # in a general rule


class Statement(Struct, frozen=True):
    """A formula, or a chain a = b = c without its labels."""

    key: DerivationKey  # with every name that it uses
    sides: list[Source]
    readings: list[Sides]  # as typed, for each way to read its numbers
    claimed: bool
    # "result" for ∂SSE/∂a = …, "piece" for m = … and ŷ(z + 1) = …
    label: Literal["", "result", "piece"] = ""
    continues: bool = False  # it begins with an equals sign
    # It is in letters of its own, as exp(u + v) = exp(u) exp(v) is. This is raised if it is false.
    unless_true: Unreadable | None = None
    place: int | None = None  # as in a passage
    function: Source | None = None  # a label such as SSE, where its derivative is asked for

    def read(self, grouping: Grouping) -> list[Sides]:
        return _readings(self.sides, notation.setting(self.key).vocabulary, grouping)

    @property
    def is_lone(self) -> bool:
        """Whether it is put forward as a formula by itself, with no equals sign."""
        return self.claimed and len(self.readings[0]) == 1 and not (self.label or self.continues)


class Reader:
    def __init__(self, key: DerivationKey) -> None:
        self._setting = notation.setting(key)
        self.key = key
        self._abbreviations: dict[str, Expression] = {}
        self._is_open = False  # the last line ended in an equals sign
        self._variable: set[str] = set()  # what the start is differentiated by
        if not key.solve_for:  # a label on the start is a name for it
            *named, _start = _sides(normalised(opening := key.opening or key.start))
            start = self._setting.written(opening, "start")[-1]
            for label in named:
                self._define(label.text, start)
            match start.tree:
                case Op("diff", (_function, variable)):
                    self._variable = tree.names(variable)
        self._subjects = set(self._abbreviations)

    @property
    def _names(self) -> Vocabulary:
        return notation.setting(self.key).vocabulary

    def statements(self, text: str) -> Iterator[Statement]:
        limits.check_length(text)
        for passage in _passages(text, self._names):
            source = slopes.as_calls(passage.source, self._names, self._setting.vocabulary)
            if self.key.solve_for:
                source = labels.with_plain_unknown(source, self.key.solve_for, self._names)
            try:
                for statement in self._statement(source, passage.claimed):
                    yield replace(statement, place=passage.place)
            except Unreadable:
                # A prime does not say by what, so (u²)' = 2uu' cannot be checked.
                if passage.claimed and (self._names.has_matrices or ")'" not in source.text):
                    raise

    def expanded(self, sides: Sides) -> Sides:
        """The sides without the student's abbreviations."""
        trees = [substituted(side.tree, self._abbreviations) for side in sides]
        # One that was defined by its elements cannot be put in as a whole vector.
        if left := set().union(*map(tree.names, trees)) - self._setting.vocabulary.symbols.keys():
            raise Unreadable(_("Write {text} out in the question's symbols."), 0, text=min(left))
        return tuple(map(self._setting.expression, trees))

    def _statement(self, source: Source, claimed: bool) -> Iterator[Statement]:
        sides = _sides(source)
        continues = self._is_open or not sides[0].text.strip()
        self._is_open = len(sides) > 1 and not sides[-1].text.strip()
        sides = [side for side in sides if side.text.strip()]
        named = [side for side in sides if self._is_label(side, sides)]
        if not (formulas := [side for side in sides if side not in named]):
            return
        results = [label for label in named if labels.is_result(label.text.strip())]
        is_loss = bool(self._variable and named) and not results and labels.is_loss(named[0].text)
        for label in results:
            variable = lines.variable_of(label.text, self._setting.vocabulary)
            if variable and self._variable and variable not in self._variable:
                raise lines.doubted(label)
        statement = Statement(
            self.key,
            formulas,
            [],
            claimed,
            "result" if results else "piece" if named else "",
            continues and sides[0] not in named,
            function=named[0] if is_loss else None,
        )
        try:
            readings = _readings(formulas, self._names)
        except Unreadable as problem:
            yield _in_own_letters(statement, formulas, problem)
            return
        yield replace(statement, readings=readings)
        for label in named:
            self._define(label.text, readings[0][0])

    def _is_taken_over(self, name: str, value: Source) -> bool:
        """Whether a short name that the question does not declare is given the student's meaning.

        Sxx = Σx² does that to the usual Sxx, while Sxy = b Sxx is an equation for b.
        """
        setting = notation.setting(self.key)
        symbol = None if name.startswith("Σ") else setting.vocabulary.find(name)  # Σy is not σy
        if not symbol or len(name) > _LONGEST_OWN_NAME or setting.vocabulary.declared.find(name):
            return False
        if not self.key.solve_for:
            return True
        if symbol.name in setting.vocabulary.declared.symbols:  # β for the unknown b
            return False
        try:
            [[meaning], *_others] = _readings([value], setting.vocabulary)
        except Unreadable:
            return False
        is_like = bool(meaning.free) == bool(symbol.length)
        return not (is_like and self.key.solve_for in setting.reach(meaning.tree))

    def _is_label(self, side: Source, sides: list[Source]) -> bool:
        text, names = side.text.strip(), self._names
        if len(sides) < 2:
            return False
        if side != sides[0]:  # after "a =", an unknown name is no label but the answer
            return sides[0].text.strip() != self.key.solve_for and labels.is_label(text, names)
        return (
            labels.is_label(text, names)
            or labels.is_call(text, names, self._abbreviations.keys() - self._subjects)
            or self._is_taken_over(text, sides[1])
            or (text == "e" and "e" not in names.symbols)  # a residual, not Euler's number
        )

    def _define(self, label: str, value: Expression) -> None:
        if not re.fullmatch(labels.NAME, name := label.strip()):
            return
        name = re.sub(r"\^\{?2\}?$", "2", name)
        known, [meaning] = self._setting.vocabulary, self.expanded((value,))
        body = plain(substituted(meaning.tree, customary(self._setting)))
        key = replace(self.key, where={**self.key.where, name: body})
        try:
            setting = notation.setting(key)
        except KeyFault:  # it stays a label
            return
        self.key = key
        own = setting.vocabulary.declared.symbols.keys() - known.declared.symbols.keys()
        self._abbreviations = {
            n: d for n, d in setting.definitions.items() if n in own or n not in known.symbols
        }


@lru_cache(maxsize=256)
def _passages(text: str, names: Vocabulary) -> list[notes.Passage]:
    exact = re.sub(r"(=.*?)(?:≈|\\approx)[^=]*$", r"\1", text)  # an approximation after the result
    return notes.passages(normalised(exact), names)


def _sides(source: Source) -> list[Source]:
    depths = notes.depth_at(source.text)
    cuts = [at for at, c in enumerate(source.text) if c == "=" and not depths[at]]
    return [source[start + 1 : end] for start, end in pairwise([-1, *cuts, len(source.text)])]


def _readings(sides: list[Source], names: Vocabulary, grouping: Grouping = "loose") -> list[Sides]:
    if not any("diff(" in side.text for side in sides):
        return lines.chains(sides, names, grouping)
    return [tuple(_with_derivative(side, names) for side in sides)]


def _with_derivative(side: Source, names: Vocabulary) -> Expression:
    try:
        return lines.readings(side.text, names, author="diff(" in side.text)[0][-1]
    except Unreadable as problem:
        problem.position = side.places[min(problem.position or 0, len(side.text))]
        raise


def _in_own_letters(statement: Statement, sides: list[Source], problem: Unreadable) -> Statement:
    """A general rule, or a piece in letters that the question does not have. Else raises."""
    key, names = statement.key, notation.setting(statement.key).vocabulary
    letters = [_unknown_letters(side.text, names) for side in sides]
    own = {letter: domain for found in letters for letter, domain in found.items()}
    is_piece = statement.label == "piece" and len(sides) == 1
    if not all(letters) or len(own) > _MOST_LETTERS or not (is_piece or len(sides) > 1):
        raise problem
    key = replace(key, symbols={**key.symbols, **own})
    try:
        readings = _readings(sides, notation.setting(key).vocabulary)
    except (Unreadable, KeyFault):
        raise problem from None
    return replace(statement, key=key, readings=readings, unless_true=problem)


def _unknown_letters(text: str, names: Vocabulary) -> dict[str, str]:
    """Each with its domain. They stand alone or in a short product, as the x of bx does."""
    found = {}
    for run in re.finditer(_SHORT_PRODUCT, re.sub(labels.SUM, " ", text)):
        if notes.is_readable(run[0].replace("{", "") + "(1)", names):
            continue
        unknown = [c for c in re.findall(_LETTER, run[1]) if not notes.is_readable(c, names)]
        if len(unknown) == 1:
            is_vector = run[2] and names.lengths
            found[unknown[0]] = f"vector({names.lengths[0]})" if is_vector else "positive"
    return found
