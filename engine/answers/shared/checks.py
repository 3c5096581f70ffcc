"""The faults of an expression or a text that show without drawing it."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from examfit.engine.answers.shared.fields import (
    say,
)
from examfit.engine.expressions.evaluation import unknown_name
from examfit.engine.expressions.functions.registry import lookup, misplaced_draw
from examfit.engine.expressions.spelling import suggest
from examfit.engine.expressions.syntax import DEFAULTS, parse
from examfit.engine.expressions.templates import placeholders
from examfit.engine.expressions.tree import ExpressionError
from examfit.engine.model.problems import FieldPath, Problem
from examfit.i18n import LANGUAGES, _

Problems = Iterator[Problem]

_CURLY = re.compile("[“”„‘’‚]")
_QUOTED = re.compile(r"'[^']*'|\"[^\"]*\"")
# `normal(170, 8,5)` reads well, but as three numbers where its author meant two.
_MIXED_COMMAS = re.compile(r"(?<![\w.])(?:\d+,\d+, +-?[\d.]+|[\d.]+, +-?\d+,\d+(?![\d.]))")


def check_expression(
    path: FieldPath, source: str, names: set[str], may_draw: bool = False
) -> Problems:
    try:
        tree = parse(source)
    except ExpressionError as error:
        yield Problem(path, error.message, _habit(source) or error.suggestion, offset=-1)
        return
    if commas := _MIXED_COMMAS.search(_QUOTED.sub("''", source)):
        message = _("The commas in `{numbers}` may separate values or mark decimals.")
        advice = _("Write decimals with a point, and a space after each comma.")
        yield Problem(path, message.format(numbers=commas[0]), advice, offset=-1)
        return
    errors = [_unknown(name, names) for name in sorted(tree.names() - names)]
    if errors and may_draw and tree.kind == "name" and not suggest(source, names, " ").strip():
        errors = [ExpressionError(errors[0].message, _("If it is a text, put it in quotes."))]
    for call in (node for node in tree.walk() if node.kind == "call"):
        try:
            function = lookup(call.value)
            function.bind(call)
            if function.draws(call) and not may_draw:
                raise misplaced_draw(function.name)
        except ExpressionError as error:
            errors.append(error)
    yield from (Problem(path, error.message, error.suggestion, offset=-1) for error in errors)


def _habit(source: str) -> str:
    """Advice on what word processors and spreadsheets leave in an expression."""
    if _CURLY.search(source):
        return _("Use straight quotes, as in 'normal'.")
    if "–" in source:
        return _("Write a minus as `-`, not as a dash.")
    if source.startswith("="):
        return _("Leave out the `=` at the start.")
    return _("Write a share such as 5% as 0.05.") if source.endswith("%") else ""


def _unknown(name: str, names: set[str]) -> ExpressionError:
    # A single letter is hardly a misspelt `e`.
    known = names - set(DEFAULTS) if len(name) == 1 else names
    error = unknown_name(name, known)
    if name.endswith(("²", "³")):
        return ExpressionError(error.message, _("Write powers with `^`, as in `x^2`."))
    if not known:
        return ExpressionError(error.message, _("Give it a value, indented below `given:`."))
    return error


def check_template(path: FieldPath, text: str, names: set[str]) -> Problems:
    try:
        found = placeholders(text)
    except ExpressionError as error:
        yield Problem(path, error.message, error.suggestion, offset=-1)
        return
    for slot in found:
        for problem in check_expression(path, slot.source, names):
            yield problem._replace(offset=text.count("\n", 0, slot.start))


def check_text(path: FieldPath, text: dict[Any, Any] | None, names: set[str]) -> Problems:
    for lang, wording in (text or {}).items():
        for each in (wording,) if isinstance(wording, str) else wording:
            if "{{" in each:
                yield from check_template((*path, lang), each, names)


def check_repeats(path: FieldPath, texts: Iterable[dict[Any, str] | None]) -> Problems:
    seen: set[tuple[str, str]] = set()
    for i, text in enumerate(texts):
        wordings = {(lang, " ".join(say(text, lang).split())) for lang in LANGUAGES if text}
        if twice := wordings & seen:
            message = _("`{text}` stands twice in this list.").format(text=min(twice)[1][:40])
            yield Problem((*path, i), message, _("Remove or reword one of them."))
        seen |= wordings
