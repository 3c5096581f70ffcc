"""The teaching order, where several files may hold one topic."""

from typing import NamedTuple

from msgspec.structs import replace

from examfit.engine.model.entries import Entry, Topic


class TopicFile(NamedTuple):
    """One bank file's topic and questions."""

    topic: Topic
    entries: list[Entry]


def teaching_order(files: list[TopicFile]) -> tuple[dict[tuple[str, str], Topic], list[Entry]]:
    """The topics that have questions, by course and id, and all their questions.

    The first file that gives a topic a title sets its place. A question from another file goes
    after the last one of its objective, or else to the end of the topic.
    """
    main: dict[tuple[str, str], TopicFile] = {}
    for file in sorted(files, key=lambda file: not file.topic.has_title):
        main.setdefault(_name(file), file)
    merged = {_name(file): file for file in files if main[_name(file)] is file}
    for file in files:
        if main[_name(file)] is not file:
            merged[_name(file)] = _extended(merged[_name(file)], file)
    topics = {name: file.topic for name, file in merged.items() if file.entries}
    return topics, [entry for file in merged.values() for entry in file.entries]


def _name(file: TopicFile) -> tuple[str, str]:
    return file.topic.course, file.topic.id


def _extended(main: TopicFile, further: TopicFile) -> TopicFile:
    last = {entry.objective: i for i, entry in enumerate(main.entries) if entry.objective}
    places = [
        *enumerate(main.entries),
        *((last.get(entry.objective or "", len(main.entries)), entry) for entry in further.entries),
    ]
    topic = replace(
        main.topic,
        course_title=main.topic.course_title or further.topic.course_title,
        objectives=further.topic.objectives | main.topic.objectives,
    )
    return TopicFile(topic, [entry for _place, entry in sorted(places, key=lambda pair: pair[0])])
