"""A course as the files with `extends` change it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path

from msgspec.structs import replace

from examfit.engine.banks.indexing import FileIndex
from examfit.engine.base.errors import Fault
from examfit.engine.exams.paper import shortened, shortfalls
from examfit.engine.expressions.spelling import suggest
from examfit.engine.model.entries import Blueprint, Entry, Topic
from examfit.engine.model.extension import Drop
from examfit.i18n import _

Files = dict[Path, FileIndex]
Name = tuple[str, str]  # a course, and an id in it


def entries_in(files: Mapping[Path, FileIndex]) -> list[Entry]:
    return [entry for index in files.values() for entry in index.entries]


def originals(files: Files) -> Files:
    """The files that extend nothing."""
    return {path: index for path, index in files.items() if not index.extension}


def ids_in(files: Files) -> set[Name]:
    return {(entry.course, entry.id) for entry in entries_in(files)}


def extended_courses(files: Files) -> set[str]:
    return {index.extension.course for index in files.values() if index.extension}


def bases(given: Files, courses: set[str], installed: Iterable[Files]) -> list[Files]:
    """The installed banks that hold these courses, without their extensions.

    A bank that shares an id with the `given` files is another version of them, and is left out.
    """
    own = ids_in(originals(given))
    return [
        bank
        for bank in map(originals, installed if courses else ())
        if any(entry.course in courses for entry in entries_in(bank)) and not ids_in(bank) & own
    ]


def adapted(files: Files) -> Files:
    """The files with each replacement in the place of its original, and without what is dropped."""
    for course in sorted(extended_courses(files)):
        files = files | _Course(course, files).adapted()
    return files


class _Course:
    """One course and its extensions. They act on its other files, and not on each other."""

    def __init__(self, name: str, files: Files) -> None:
        self._name, self._files = name, files
        self._originals = {p: i for p, i in originals(files).items() if self._is_about(i)}
        self._extensions = {
            p: i for p, i in files.items() if i.extension and i.extension.course == name
        }
        self._before = entries_in(self._originals)
        self._drops: list[Drop] = [
            drop for i in self._extensions.values() if i.extension for drop in i.extension.drops
        ]

    def _is_about(self, index: FileIndex) -> bool:
        return bool(index.topic and index.topic.course == self._name)

    def adapted(self) -> Files:
        if not self._before:
            return {path: self._orphaned(path, index) for path, index in self._extensions.items()}
        replacing, joining, files = self._sorted_out()
        for path, index in self._originals.items():
            entries = chain.from_iterable(self._in_place_of(e, replacing) for e in index.entries)
            files[path] = replace(index, entries=tuple(entries), topic=self._retitled(index.topic))
        for entry in joining:
            _join(files, entry)
        after = entries_in(files)
        topics = {entry.objective: entry.topic for entry in reversed(after)}
        gone = {entry.objective for entry in self._before} - topics.keys()
        gone.update(name for drop in self._drops for name in drop.lessons)
        gone.update(lesson.id for index in self._extensions.values() for lesson in index.lessons)
        for path, index in files.items():
            lessons = tuple(
                replace(lesson, topic=topics.get(lesson.id, lesson.topic))
                for lesson in index.lessons
                if index.extension or lesson.id not in gone
            )
            files[path] = replace(index, lessons=lessons)
        return {
            path: replace(index, blueprints=tuple(self._exams(path, index, after)))
            for path, index in (self._files | files).items()
        }

    def _orphaned(self, path: Path, index: FileIndex) -> FileIndex:
        known = dict.fromkeys(entry.course for entry in entries_in(originals(self._files)))
        message = _("The course `{course}`, which this file extends, is not installed.")
        advice = suggest(self._name, known, _("Add its bank, or remove this one."))
        line = index.extension.line if index.extension else 1
        fault = Fault(str(path), line, message.format(course=self._name), advice)
        return FileIndex(faults=(*index.faults, fault))

    def _sorted_out(self) -> tuple[dict[str, Entry], list[Entry], Files]:
        """The replacements by id, the questions that join their objective, and the rest."""
        ids = {entry.id for entry in self._before}
        topics = {e.objective: e.topic for e in reversed(self._before) if e.objective}
        replacing: dict[str, Entry] = {}
        joining: list[Entry] = []
        rest: Files = {}
        for path, index in self._extensions.items():
            staying = []
            for entry in index.entries:
                if entry.id in ids:
                    if replacing.setdefault(entry.id, entry) is not entry:
                        staying.append(entry)  # to be reported as a repeated id
                elif index.extension and index.extension.names_topic:
                    staying.append(entry)
                elif entry.objective and entry.objective in topics:
                    joining.append(replace(entry, topic=topics[entry.objective]))
                else:
                    staying.append(entry)
            rest[path] = replace(index, entries=tuple(staying))
        return replacing, joining, rest

    def _in_place_of(self, entry: Entry, replacing: dict[str, Entry]) -> Iterator[Entry]:
        if new := replacing.get(entry.id):
            yield replace(new, topic=entry.topic, objective=new.objective or entry.objective)
        elif not any(drop.takes(entry) for drop in self._drops):
            yield entry

    def _retitled(self, topic: Topic | None) -> Topic | None:
        for own in (index.topic for index in self._extensions.values()):
            if topic and own:
                topic = replace(
                    topic,
                    title=own.title if own.id == topic.id and own.has_title else topic.title,
                    course_title=own.course_title or topic.course_title,
                    objectives=topic.objectives | own.objectives,
                )
        return topic

    def _exams(self, path: Path, index: FileIndex, after: list[Entry]) -> Iterator[Blueprint]:
        dropped = {name for drop in self._drops for name in drop.exams}
        is_beside = any(path.parent == other.parent for other in self._originals)
        for blueprint in index.blueprints:
            is_ours = blueprint.course == self._name if blueprint.course else is_beside
            if index.extension or not is_ours:
                yield blueprint
            elif blueprint.name not in dropped and (fitted := self._fitted(blueprint, after)):
                yield fitted

    def _fitted(self, blueprint: Blueprint, after: Sequence[Entry]) -> Blueprint | None:
        """An exam that the course could fill, cut to what it can fill now."""
        lost = set(self._before).difference(after)
        if not any(section.admits(entry) for section in blueprint.sections for entry in lost):
            return blueprint
        scopes: list[Callable[[Entry], bool]] = [lambda e: not e.is_extra, lambda e: True]
        for in_scope in scopes:
            if not shortfalls(blueprint, filter(in_scope, self._before)):
                return shortened(blueprint, filter(in_scope, after))
        return blueprint


def _join(files: Files, entry: Entry) -> None:
    """Put a question after those of its objective, in the file that has most of them."""
    of_topic = [p for p, i in files.items() if i.topic and i.topic.id == entry.topic]
    alike = {
        path: [i for i, e in enumerate(files[path].entries) if e.objective == entry.objective]
        for path in of_topic
    }
    path = max(alike, key=lambda path: len(alike[path]))
    entries = list(files[path].entries)
    entries.insert(alike[path][-1] + 1 if alike[path] else len(entries), entry)
    files[path] = replace(files[path], entries=tuple(entries))
