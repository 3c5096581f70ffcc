"""Copies of built-in questions and lessons, as the text of a file that extends their course."""

from collections.abc import Iterable, Sequence
from copy import copy
from pathlib import Path

import msgspec
import yaml

from examfit.engine.banks.document import sealed, unsealed
from examfit.engine.base.locations import CONTENT
from examfit.engine.base.near_names import unknown
from examfit.engine.base.yaml_text import nodes_as_yaml
from examfit.engine.catalog.catalog import Catalog
from examfit.engine.model.entries import Entry
from examfit.engine.model.lesson import LessonEntry
from examfit.i18n import _

_TAG = "tag:yaml.org,2002:"


def copied(catalog: Catalog, files: list[Path], names: Sequence[str]) -> str:
    """Each name is a question's id, or else an objective, topic or course, with its lessons."""
    wanted = dict.fromkeys(each for name in names for each in _named(catalog, name))
    entries = [each for each in wanted if isinstance(each, Entry)]
    copies = _Copies()
    for path, index in catalog.as_written(files).items():
        ids = [entry.id for entry in index.entries if entry in wanted]
        objectives = [lesson.id for lesson in index.lessons if lesson in wanted]
        if ids or objectives:
            copies.take(_read(path), ids, objectives)
    topics = {each.topic for each in wanted}
    # A text answer tells typos from other terms by those of its file, which stay behind.
    rivals = (msgspec.json.decode(catalog.source(entry))["rivals"] for entry in entries)
    terms = dict.fromkeys(term for each in rivals for term in each)
    head = {"extends": _text(next(iter(wanted)).course)}
    head |= {"topic": _text(topics.pop())} if len(topics) == 1 else {}
    head |= {"terms": _list(map(_text, terms))} if terms else {}
    return unsealed("\n".join([nodes_as_yaml(_fields(head)), *copies.blocks()]))


def _named(catalog: Catalog, name: str) -> list[Entry | LessonEntry]:
    entries, lessons = catalog.entries, catalog.lessons.values()
    if question := [entry for entry in entries if entry.id == name]:
        return [*question]
    found: list[Entry | LessonEntry] = [
        *(e for e in entries if name in (e.objective, e.topic, e.course)),
        *(each for each in lessons if name in (each.id, each.topic, each.course)),
    ]
    if not found:
        known = (n for e in entries for n in (e.id, e.objective, e.topic) if n)
        raise unknown(_("The built-in course has no question {name}."), name, known)
    return found


class _Copies:
    """Questions and lessons from several files, with set-ups renamed where their names clash.

    They stay YAML nodes, since quotes decide whether a value is a text or an expression.
    """

    def __init__(self) -> None:
        self._setups: dict[str, yaml.Node] = {}
        self._lessons: dict[str, yaml.Node] = {}
        self._questions: list[yaml.Node] = []
        self._shared = _read(CONTENT / "library" / "setups.yaml").keys()

    def take(self, file: dict[str, yaml.Node], ids: list[str], objectives: list[str]) -> None:
        setups, renamed = _by_name(file.get("setups")), dict[str, str]()

        def with_setups(node: yaml.Node) -> yaml.Node:
            if use := _by_name(node).get("use"):
                for name in use.value if isinstance(use, yaml.SequenceNode) else [use]:
                    name.value = taken(name.value) if name.value in setups else name.value
            return node

        def taken(name: str) -> str:
            if name not in renamed:
                setup = with_setups(setups[name])
                renamed[name] = self._free_name(name)
                self._setups[renamed[name]] = setup
            return renamed[name]

        for question in file["questions"].value if ids else ():
            if _by_name(question)["id"].value in ids:
                self._questions.append(with_setups(question))
        lessons = _by_name(file.get("lessons"))
        self._lessons |= {name: with_setups(lessons[name]) for name in objectives}

    def _free_name(self, name: str) -> str:
        free, number = name, 1
        while free in self._setups or free in self._shared:
            free = f"{name}-{(number := number + 1)}"
        return free

    def blocks(self) -> Iterable[str]:
        for name, held in (("setups", self._setups), ("lessons", self._lessons)):
            if held:
                yield nodes_as_yaml(_fields({name: _fields(held)}))
        for i, question in enumerate(self._questions):
            text = nodes_as_yaml(_fields({"questions": _list([question])}))
            yield text.removeprefix("questions:\n") if i else text


def _read(path: Path) -> dict[str, yaml.Node]:
    text = sealed(path.read_text(encoding="utf-8"))
    root = yaml.compose(text, yaml.CSafeLoader)
    return _by_name(_without_aliases(root)) if root else {}


def _without_aliases(node: yaml.Node) -> yaml.Node:
    twin = copy(node)
    if isinstance(node, yaml.SequenceNode):
        twin.value = list(map(_without_aliases, node.value))
    elif isinstance(node, yaml.MappingNode):
        twin.value = [tuple(map(_without_aliases, pair)) for pair in node.value]
    return twin


def _by_name(node: yaml.Node | None) -> dict[str, yaml.Node]:
    """A mapping's fields, also those that `<<` merges into it."""
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    fields = {key.value: value for key, value in pairs}
    return _by_name(fields.pop("<<")) | fields if "<<" in fields else fields


def _text(text: str) -> yaml.Node:
    return yaml.ScalarNode(f"{_TAG}str", text)


def _list(items: Iterable[yaml.Node]) -> yaml.Node:
    return yaml.SequenceNode(f"{_TAG}seq", list(items))


def _fields(fields: dict[str, yaml.Node]) -> yaml.Node:
    return yaml.MappingNode(f"{_TAG}map", [(_text(name), node) for name, node in fields.items()])
