"""YAML as plain data that remembers its lines.

Every scalar stays text, and the field that receives it decides what it means. That is how `no`,
`007`, `1.10` and `1:30` keep the meaning that their author gave them.
"""

import json
import re
import unicodedata
from collections.abc import Callable
from typing import Any, NamedTuple

import yaml

from examfit.engine.banks.loops import hide_loops
from examfit.engine.banks.yaml_advice import diagnose
from examfit.engine.model.problems import FieldPath, Problem
from examfit.i18n import _

MAX_BYTES = 20_000_000
MAX_DEPTH = 20
MAX_ALIASED = 5_000_000  # characters that aliases may add to a file
MAX_TEXT = 20_000


class UnreadableBank(Exception):
    """A fault that leaves nothing of the file readable."""

    def __init__(self, line: int, message: str, suggestion: str = "") -> None:
        self.problem = Problem((), message, suggestion, line)


class Place(NamedTuple):
    """Where and how a value is written in its file."""

    line: int
    style: str = ""  # a scalar's quote or block sign
    comment: str = ""  # what follows an unquoted scalar, from the spaces before its `#` on


class Fields(dict[str, Any]):
    """A YAML mapping that knows the place of each value."""

    __slots__ = ("places",)
    places: dict[Any, Place]


class Items(list[Any]):
    """A YAML list that knows the place of each item."""

    __slots__ = ("places",)
    places: dict[Any, Place]


def line_of(data: Any, path: FieldPath, offset: int = 0, line: int = 1) -> int:
    """The line of the field at `path`, or of as much of the path as exists."""
    style = ""
    for step in path:
        if place := getattr(data, "places", {}).get(step):
            line, style = place.line, place.style
            data = data.get(step) if isinstance(data, dict) else data[step]
    return line + 1 + offset if style == "|" and offset >= 0 and isinstance(data, str) else line


# What would stop the parser or be changed by it is hidden behind Unicode's noncharacters, and
# brought back or reported scalar by scalar. One bad text then costs one question, not the file.
_BACKSLASH, _CONTROL_MARK, _SPACE = "\ufdd7", "\ufdd8", "\ufdd9"
_SIGNS, _STAND_INS = "{}[],:#", "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6"
_HIDE = str.maketrans(_SIGNS, _STAND_INS)
_REVEAL = str.maketrans(_STAND_INS + _BACKSLASH, _SIGNS + "\\")
_SLOT = re.compile(r"\{\{(?!\{)(?:[^{}\n]|\{(?:[^{}\n]|\{[^{}\n]*+\})*+\})*+\}\}")
_ESCAPE = re.compile(
    r"""(\\(?:[\\"/_\s]|[0abefrtvNLP](?![A-Za-z])|t(?![a-z])|x[0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4}"""
    r"|U[0-9A-Fa-f]{8}|n(?!(?:u|e|eq|eg|ot|otin|abla|ewline|leq|geq|mid)(?![^\W_]))))|\\"
)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufdd8\ufffe\uffff]")
_SUSPECT = re.compile(_CONTROL.pattern[:-1] + r"\ufdd0-\ufdd7]")
_COMMENT = re.compile(r"[ \t]+#.*")
# Elsewhere an unquoted `null` or `~` means that the field is left out.
_NULL_IS_TEXT = {"id", "text", "prompt", "answer", "de", "en", "left", "right"}


def read(raw: bytes) -> tuple[Any, list[Problem]]:
    """The data in a file, and the faults that leave the rest of it readable."""
    if len(raw) > MAX_BYTES:
        message = _("A file may have at most {limit} MB.").format(limit=MAX_BYTES // 1_000_000)
        raise UnreadableBank(1, message, _("Split it into several files."))
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise UnreadableBank(
            line, _("This is not UTF-8 or UTF-16 text."), _("Save the file as UTF-8.")
        ) from None
    text = re.sub(r"\r\n?", "\n", unicodedata.normalize("NFC", text))
    text = _CONTROL.sub(_CONTROL_MARK, text)
    text = _hidden(text, lambda piece: piece.translate(_HIDE))
    text = _ESCAPE.sub(lambda escape: escape[1] or _BACKSLASH, text)
    reader = _Reader(text)
    try:
        return reader.document(), reader.problems
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(error, text) from None


def _hidden(text: str, hide: Callable[[str], str]) -> str:
    text = _SLOT.sub(lambda slot: hide(slot[0]), text)
    return hide_loops(text, hide)


def sealed(text: str) -> str:
    """A bank as standard YAML, in which no `{{ }}` or loop can be cut off or wrapped."""
    return _hidden(text, lambda piece: re.sub(r"(?<=\S) ", _SPACE, piece.translate(_HIDE)))


def unsealed(text: str) -> str:
    return text.translate(_REVEAL).replace(_SPACE, " ")


def _too_deep(mark: Any) -> UnreadableBank:
    message = _("A file may be nested at most {limit} levels deep.").format(limit=MAX_DEPTH)
    return UnreadableBank(mark.line + 1, message, _("Check its brackets and indentation."))


def _syntax_fault(error: yaml.MarkedYAMLError, text: str) -> UnreadableBank:
    problem = error.problem or ""
    if "nesting depth" in problem:
        return _too_deep(error.problem_mark)
    line, suggestion = diagnose(error, text)
    return UnreadableBank(
        line, _("This is not valid YAML: {problem}.").format(problem=problem), suggestion
    )


def _is_open(text: str) -> bool:
    return text.count("(") > text.count(")")


class _Reader:
    """Builds data from the parser's events, so that limits hold before memory is spent."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.next: Callable[[], Any] = yaml.CBaseLoader(text).get_event
        self.problems: list[Problem] = []
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.size = self.aliased = self.deepest = 0

    def document(self) -> Any:
        self.next()
        data = None
        while isinstance(self.next(), yaml.DocumentStartEvent):
            event = self.next()
            if (more := self.node(event, ())) and data:
                message = _("A second YAML document starts here.")
                raise UnreadableBank(
                    event.start_mark.line + 1, message, _("Give it a file of its own.")
                )
            data = more or data
            self.next()
        return data

    def node(self, event: Any, path: FieldPath) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event, path)
        if event.tag and not event.tag.endswith((":str", ":int", ":float", ":bool")):
            self.report(
                event,
                path,
                _("YAML tags are not supported."),
                _("Put a text that starts with `!` in single quotes."),
            )
        size, deepest = self.size, self.deepest
        self.deepest = len(path)
        value: Any
        if kind is yaml.ScalarEvent:
            value = self.scalar(event, path)
        else:
            self.check_depth(event, len(path))
            value = (
                self.fields(event, path)
                if kind is yaml.MappingStartEvent
                else self.items(event, path)
            )
        self.size += 10
        if event.anchor:
            self.anchors[event.anchor] = (value, self.size - size, self.deepest - len(path))
        self.deepest = max(deepest, self.deepest)
        return value

    def check_depth(self, event: Any, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise _too_deep(event.start_mark)

    def alias(self, event: Any, path: FieldPath) -> Any:
        line = event.start_mark.line + 1
        if event.anchor not in self.anchors:
            message = _("The alias `*{name}` names no anchor above it.").format(name=event.anchor)
            raise UnreadableBank(
                line, message, _("Put a text that starts with `*` in single quotes.")
            )
        value, size, height = self.anchors[event.anchor]
        self.size += size
        self.aliased += size
        self.deepest = max(self.deepest, len(path) + height)
        self.check_depth(event, self.deepest)
        if self.aliased > MAX_ALIASED:
            message = _("Aliases may add at most {limit} characters to a file.")
            raise UnreadableBank(
                line, message.format(limit=MAX_ALIASED), _("Share values through `setups`.")
            )
        return value

    def scalar(self, event: Any, path: FieldPath) -> str:
        text: str = event.value
        self.size += len(text)
        if len(text) > MAX_TEXT:
            message = _("A text may have at most {limit} characters.").format(limit=MAX_TEXT)
            self.report(event, path, message, _("Shorten it."))
            return "…"
        if not _SUSPECT.search(text):
            return text
        if event.style == '"' and (command := re.search(_BACKSLASH + r"([A-Za-z]+|.?)", text)):
            self.report(
                event,
                path,
                _("Double quotes ruin the LaTeX command `\\{name}`.").format(
                    name=_CONTROL.sub("", command[1])
                ),
                _("Use single quotes, or write each backslash twice."),
            )
        if control := _CONTROL.search(text):
            offset = 1 + text.count("\n", 0, control.start()) if event.style == "|" else 0
            self.report(
                event, path, _("This text contains a control character."), _("Remove it."), offset
            )
        return _CONTROL.sub("\ufffd", text).translate(_REVEAL)

    def items(self, start: Any, path: FieldPath) -> Items:
        items, previous = Items(), None
        items.places = {}
        commas = set()
        while type(event := self.next()) is not yaml.SequenceEndEvent:
            value = self.node(event, (*path, len(items)))
            plain = type(event) is yaml.ScalarEvent and not event.style
            beside = plain and previous and event.start_mark.line == previous.end_mark.line
            if beside and value.lstrip("-").isdigit() and items[-1].lstrip("-").isdigit():
                commas.add(self.joined("", previous, "", event))
            # Inside [ ], YAML cuts `mae(y, yhat) > 0` in two.
            if start.flow_style and plain and previous and _is_open(items[-1]):
                items[-1] = self.joined(items[-1], previous, value, event)
            else:
                items.places[len(items)] = self.place(event, event)
                items.append(value)
            previous = event if plain and len(items[-1]) < MAX_TEXT else None
        if len(commas) > 1:
            self.report(
                start,
                path,
                _("The commas in this list may separate items or mark decimals."),
                _("Write decimals with a point, and a space after each comma."),
            )
        return items

    def fields(self, start: Any, path: FieldPath) -> Fields:
        fields, merged, last, previous = Fields(), [], "", None
        fields.places = {}
        while type(key_event := self.next()) is not yaml.MappingEndEvent:
            key = self.node(key_event, path)
            if not isinstance(key, str):
                message = _("A field's name must be plain text.")
                raise UnreadableBank(
                    key_event.start_mark.line + 1, message, _("Put this text in single quotes.")
                )
            event = self.next()
            value = self.node(event, (*path, key))
            plain = type(event) is yaml.ScalarEvent and not event.style
            if start.flow_style and plain and not value and previous:
                # Inside { }, YAML ends a value at any comma, as in `answer: 0,5`.
                whole = self.joined(fields[last], previous, key, key_event)
                if not _is_open(fields[last]) and not re.fullmatch(r"[-−]?\d+,\d+ ?%?", whole):
                    message = _("A comma cuts the text off before `{rest}`.").format(rest=key[:30])
                    self.report(
                        key_event, (*path, last), message, _("Put this text in single quotes.")
                    )
                fields[last] = whole[:MAX_TEXT]
                previous = key_event
                continue
            last, previous = key, None
            if key == "<<":
                merged += value if isinstance(value, list) else [value]
            elif key in fields.places:
                message = _("`{name}` is given twice; the first is on line {line}.")
                self.report(
                    key_event,
                    (*path, key),
                    message.format(name=key, line=fields.places[key].line),
                    _("Remove or rename one of them."),
                )
            else:
                fields.places[key] = self.place(key_event, event)
                if not (
                    plain and (not value or (value in ("null", "~") and key not in _NULL_IS_TEXT))
                ):
                    fields[key] = value
                    previous = event if plain else None
        return self.merge(fields, merged, start, path) if merged else fields

    def place(self, first: Any, value: Any) -> Place:
        line, style = first.start_mark.line + 1, getattr(value, "style", "") or ""
        if style or not (comment := _COMMENT.match(self.text, value.end_mark.index)):
            return Place(line, style)
        return Place(line, style, _CONTROL.sub("", comment[0]).translate(_REVEAL))

    def merge(self, own: Fields, others: list[Any], start: Any, path: FieldPath) -> Fields:
        if not all(isinstance(other, Fields) for other in others):
            self.report(start, path, _("`<<` can only merge fields."), _("Remove it."))
            return own
        fields = Fields()
        fields.places = {}
        for source in (*reversed(others), own):
            fields.update(source)
            fields.places.update(source.places)
        return fields

    @staticmethod
    def joined(left: str, left_event: Any, right: str, right_event: Any) -> str:
        touching = right_event.start_mark.column == left_event.end_mark.column + 1
        return f"{left},{right}" if touching else f"{left}, {right}"

    def report(
        self, event: Any, path: FieldPath, message: str, suggestion: str, offset: int = 0
    ) -> None:
        self.problems.append(Problem(path, message, suggestion, event.start_mark.line + 1 + offset))
