"""How set-ups join the values under `given`."""

import re
from collections.abc import Collection, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from examfit.engine.answers.registry import type_of
from examfit.engine.answers.shared.givens import draws_at_random, is_text
from examfit.engine.banks.document import UnreadableBank, read
from examfit.engine.banks.loops import intended_loop
from examfit.engine.banks.model import Setup, WrittenQuestion
from examfit.engine.expressions.functions.registry import functions
from examfit.engine.expressions.spelling import suggest
from examfit.engine.expressions.syntax import DEFAULTS, parse
from examfit.engine.expressions.tree import ExpressionError
from examfit.engine.model.problems import FieldPath, Problem
from examfit.i18n import LANGUAGES, _

MAX_GIVEN = 400
MAX_SHARED = 10_000_000  # characters that set-ups may add to a file
_PROSE = re.compile(r"[^\W\d][\w'’-]*(?:,? [\w'’-]+)+[.?!]?|\d+:\d\d(?::\d\d)?")


def draws_values(question: WrittenQuestion) -> bool:
    """Whether its given values depend on the seed."""
    return any(map(draws_at_random, question.given.values()))


def varies(question: WrittenQuestion) -> bool:
    """Whether what it asks depends on the seed."""
    return draws_values(question) or any(
        type_of(task).varies(task) for _path, task in question.tasks
    )


def _settled(value: Any, known: Collection[str], quoted: bool, nested: bool) -> Any:
    if is_text(value):
        return dict(value)
    if not isinstance(value, str):
        places = getattr(value, "places", {})
        if isinstance(value, list) and (loop := _cut_loop(value, known)):
            return loop

        def inner(step: str | int) -> Any:
            return _settled(value[step], known, step in places and bool(places[step].style), True)

        return (
            {key: inner(key) for key in value}
            if isinstance(value, dict)
            else [inner(i) for i in range(len(value))]
        )
    return (
        value if _is_expression(value, known, quoted, nested) else dict.fromkeys(LANGUAGES, value)
    )


def _cut_loop(items: list[Any], known: Collection[str]) -> str | None:
    quoted = any(place.style for place in getattr(items, "places", {}).values())
    if quoted or not items or not all(isinstance(item, str) for item in items):
        return None
    return intended_loop(items, known, in_words=bool(_PROSE.fullmatch(items[0])))


def _is_expression(source: str, known: Collection[str], quoted: bool, nested: bool) -> bool:
    if "{{" in source or source.lstrip().startswith(("```", "$", "![")):
        return False
    try:
        tree = parse(source)
    except ExpressionError:
        return not nested and not _PROSE.fullmatch(source)
    if quoted and tree.kind == "name":
        return not nested and source in known
    if not nested or (tree.kind == "each" and not quoted):
        return True
    calls = {node.value for node in tree.walk() if node.kind == "call"}
    if calls:
        return calls <= functions().keys()
    return all(name in known or name in DEFAULTS for name in tree.names())


@cache
def _built_in() -> dict[str, tuple[Setup, Any]]:
    data, _problems = read(files("examfit.content.library").joinpath("setups.yaml").read_bytes())
    return {name: (Setup.model_validate(written), written) for name, written in data.items()}


class Setups:
    """A file's set-ups, and behind them the built-in ones."""

    def __init__(self, own: Mapping[str, Setup], written: Any, tables: Collection[str]) -> None:
        self.tables = tables
        self.known = _built_in() | {name: (own[name], written.get(name)) for name in own}
        self.sizes = {
            name: len(setup.model_dump_json()) for name, (setup, _data) in self.known.items()
        }
        self.shared = 0

    def merge(
        self, setup: Setup, written: Any
    ) -> tuple[Setup, dict[FieldPath, FieldPath], list[Problem]]:
        """`setup` with all that it uses, and the path in the file of each field from elsewhere.

        A value that is given again keeps its place in the order, so a question can change one
        value of a set-up, such as `n`, and the values after it follow.
        """
        problems: list[Problem] = []
        used: dict[str, None] = {}

        def gather(names: tuple[str, ...], trail: tuple[str, ...]) -> None:
            for name in names:
                if name not in self.known:
                    message = _("There is no set-up `{name}`.").format(name=name)
                    problems.append(Problem(("use",), message, suggest(name, self.known)))
                elif name in trail or len(trail) > 10:
                    message = _("The set-up `{name}` uses itself or is nested too deeply.").format(
                        name=name
                    )
                    problems.append(Problem(("use",), message, _("Remove it from `use`.")))
                    used[name] = None
                elif name not in used:
                    gather(self.known[name][0].use, (*trail, name))
                    used[name] = None

        gather(setup.use, ())
        self.shared += sum(self.sizes[name] for name in used)
        if self.shared > MAX_SHARED:
            message = _("Set-ups may add at most {limit} characters to a file.")
            raise UnreadableBank(
                1, message.format(limit=MAX_SHARED), _("Split it into several files.")
            )
        values: dict[str, tuple[Any, bool]] = {}
        conditions: list[str] = list(setup.require)
        origins: dict[FieldPath, FieldPath] = {}
        for name in (*used, None):
            source, data = self.known[name] if name else (setup, written)
            given = data.get("given") if isinstance(data, dict) else None
            for key, value in source.given.items():
                place = getattr(given, "places", {}).get(key)
                values[key] = (given[key], bool(place.style)) if given and place else (value, False)
                origins.pop(("given", key), None)
                if name:
                    origins["given", key] = ("setups", name, "given", key)
            for i, condition in enumerate(source.require if name else ()):
                origins["require", len(conditions)] = ("setups", str(name), "require", i)
                conditions.append(condition)
            if len(values) + len(conditions) > MAX_GIVEN:
                message = _("A question may have at most {limit} values and conditions.")
                return (
                    setup,
                    {},
                    [Problem(("use",), message.format(limit=MAX_GIVEN), _("Use fewer set-ups."))],
                )
        settled: dict[str, Any] = {}
        for key, (value, quoted) in values.items():
            settled[key] = _settled(value, {*self.tables, *settled}, quoted, nested=False)
        return Setup.model_construct(given=settled, require=tuple(conditions)), origins, problems
