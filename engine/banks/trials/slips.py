"""What is valid as it stands, and yet hardly what its author meant."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from examfit.engine.answers.registry import ANSWER_TYPES, type_of
from examfit.engine.banks.model import Question
from examfit.engine.banks.trials.texts import written_texts
from examfit.engine.expressions.syntax import DEFAULTS, parse
from examfit.engine.expressions.templates import masked, placeholders
from examfit.engine.expressions.tree import ExpressionError
from examfit.engine.model.problems import FieldPath, Problem
from examfit.engine.text.gaps import contexts_of
from examfit.i18n import _

_WORDED = {
    *("title", "course_title", "prompt", "hint", "explanation", "feedback", "trap", "de", "en"),
    *("choices", "text", "pairs", "left", "right", "order", "spare"),
}
_WORDED_ITEMS = (("pairs",), ("lessons",))
_IN_WORDS = [name for name, kind in ANSWER_TYPES.items() if kind.answer_holds in ("prose", "terms")]
# A comment is set off by two spaces, or else follows a finished sentence, or is a mere note.
_NUMBER_SIGN = re.compile(r" #\d")
_GOES_ON = re.compile(r" #(?:\S.*|.*(?:[?.]|(?:\{\{|\$).*)| of .*)")
_NOTE = re.compile(r" # ?(?:TODO|FIXME|NOTE|XXX)\b", re.IGNORECASE)
_BRACED = re.compile(r"(?<![\\{])\{([^{}\n]+)\}")
# In maths, braces are LaTeX's own wherever they can be an argument.
_BEFORE_AN_ARGUMENT = re.compile(r"(?:\\[A-Za-z]+|[\^_}\]]) *$")
_BARE_ARGUMENT = re.compile(r"\\(?:[dt]?frac|binom|sqrt) *$")
_LOOK_BACK = 20


def cut_texts(data: Any, path: FieldPath = (), worded: bool = False) -> Iterator[Problem]:
    """Texts of which YAML has taken the end for a comment."""
    for step, item in data.items() if isinstance(data, dict) else enumerate(data):
        is_wording = worded
        if isinstance(data, dict):
            in_words = step == "answer" and data.get("type") in _IN_WORDS
            is_wording = step in _WORDED or in_words or path[-1:] in _WORDED_ITEMS
        if not isinstance(item, str):
            yield from cut_texts(item, (*path, step), is_wording)
        elif is_wording and _is_cut(item, comment := data.places[step].comment):
            message = _("This text is cut off before `{rest}`, since ` #` starts a comment.")
            yield Problem(
                (*path, step),
                message.format(rest=comment.strip()[:30]),
                _("Put the text in single quotes, or two spaces before a real comment."),
            )


def _is_cut(text: str, comment: str) -> bool:
    if _NUMBER_SIGN.match(comment):
        return True
    finished = text.endswith((".", "?", "!")) or _NOTE.match(comment)
    return not finished and bool(_GOES_ON.fullmatch(comment.rstrip()))


def missing_braces(question: Question) -> Iterator[Problem]:
    names = set(question.given)
    if numbers := [t.id for _path, t in question.tasks if t.type and type_of(t).key.carries]:
        names |= {"answer", *(numbers if question.parts else ())}
    return short_of_braces(written_texts(question), names)


def short_of_braces(texts: Iterable[tuple[FieldPath, str]], names: set[str]) -> Iterator[Problem]:
    for path, text in texts if names else ():
        for position, message, suggestion in _unbraced(text, names) if "{" in text else ():
            yield Problem(path, message, suggestion, offset=text.count("\n", 0, position))


def _unbraced(text: str, names: set[str]) -> Iterator[tuple[int, str, str]]:
    bare = masked(text)
    places = contexts_of(bare)

    def before(position: int) -> str:
        return bare[max(position - _LOOK_BACK, 0) : position]

    for start, end, source in placeholders(text):
        if places[start] == "maths" and _BARE_ARGUMENT.search(before(start)):
            message = _("LaTeX gets only the first digit of `{written}` as its argument.")
            advice = _("Write `{meant}`.").format(meant="{{{ " + source + " }}}")
            yield start, message.format(written=text[start:end]), advice
    for braced in _BRACED.finditer(bare):
        start, inside = braced.start(), text[slice(*braced.span(1))]
        is_latex = places[start] == "maths" and (
            inside == inside.strip() or _BEFORE_AN_ARGUMENT.search(before(start))
        )
        if places[start] != "code" and not is_latex and _is_value(inside, names):
            message = _("`{written}` shows as it stands, not as a value.")
            advice = _("Write `{meant}`.").format(meant="{{ " + inside.strip() + " }}")
            yield start, message.format(written=braced[0]), advice


def _is_value(source: str, names: set[str]) -> bool:
    try:
        used = parse(source.strip()).names()
    except ExpressionError:
        return False
    return bool(used & names) and used <= {*names, *DEFAULTS}
