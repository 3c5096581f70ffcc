"""All loaded questions, topics and blueprints, read from the cache where files are unchanged."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec.structs import replace

from examfit.engine.banks.indexing import FileIndex, IndexedFile, index_file
from examfit.engine.base.cache import Cache
from examfit.engine.base.counting import Progress, unwatched
from examfit.engine.base.errors import Fault, InputError
from examfit.engine.base.near_names import unknown
from examfit.engine.catalog import cards as own_cards
from examfit.engine.catalog.adapting import Files, adapted, bases, extended_courses, originals
from examfit.engine.catalog.file_cache import FileCache
from examfit.engine.catalog.order import TopicFile, teaching_order
from examfit.engine.catalog.trust import Trust, left_out_notice
from examfit.engine.exams.paper import Profile, Slot, pick
from examfit.engine.exams.sitting import Paper, new_paper
from examfit.engine.model.cards import Card
from examfit.engine.model.clues import Clues
from examfit.engine.model.entries import Blueprint, Entry, Label, Topic
from examfit.engine.model.extension import Drop
from examfit.engine.model.lesson import Lesson, LessonEntry
from examfit.engine.model.variant import Variant
from examfit.engine.pictures.library import PictureLibrary
from examfit.engine.text.markdown import paragraphs
from examfit.engine.worker.jobs import DrawForStudent, DrawVariant, WriteLesson
from examfit.i18n import Lang, _, active


class Catalog:
    """The questions, topics and blueprints in `groups`, which are the files of each bank.

    `read` parses a file. The screen passes the worker's, to keep pydantic out of its process.
    With a `trust`, the code questions that it does not admit are left out.
    The student's own `cards` stand after the banks' questions.
    A course that one of the files extends is taken from the `installed` banks.
    """

    def __init__(
        self,
        groups: list[list[Path]],
        cache: Cache,
        read: Callable[[Path], IndexedFile] = index_file,
        trust: Trust | None = None,
        cards: Iterable[Card] = (),
        installed: Iterable[list[Path]] = (),
    ) -> None:
        self._installed = list(installed)
        self._stored_cards = cards
        self.cards: dict[Entry, Card] = {}
        self._card_digests: dict[str, Card] = {}  # also of old wordings, which a sitting may hold
        self._trust = trust
        self.left_out: list[str] = []  # ids
        self._groups, self._cache, self._files = groups, cache, FileCache(cache, read)
        self._written_files: Files = {}  # all that have been read, loaded or not
        self._indexes = {path: self._files.cached(path) for group in groups for path in group}
        self.entries: list[Entry] = []
        self.topics: dict[tuple[str, str], Topic] = {}
        self.blueprints: list[Blueprint] = []
        self.lessons: dict[tuple[str, str], LessonEntry] = {}  # by course and objective
        self.faults: list[Fault] = []
        self.pictures = PictureLibrary()
        self._by_name: dict[tuple[str, str], Entry] = {}
        self._courses_beside: dict[str, set[str]] = {}
        self._course_titles: dict[str, Label] = {}
        self._of_extensions: set[str] = set()  # digests

    @property
    def is_cached(self) -> bool:
        if not all(index is not None for index in self._indexes.values()):
            return False
        extends = any(index and index.extension for index in self._indexes.values())
        return not extends or all(self._files.cached(p) for bank in self._installed for p in bank)

    @property
    def fingerprint(self) -> str:
        """Changes with any loaded question or blueprint."""
        return " ".join([*(self._files.stamps[path] for path in self._indexes), *self.left_out])

    def load(self, progress: Progress = unwatched) -> "Catalog":
        for done, path in enumerate(self._indexes):
            progress(done, len(self._indexes))
            self._indexes[path] = self._indexes[path] or self._files.read(path).index
        banks = list(map(self.as_written, self._groups))
        given = {path: index for bank in banks for path, index in bank.items()}
        banks[:0] = bases(given, extended_courses(given), map(self.as_written, self._installed))
        self._indexes = {path: index for bank in banks for path, index in bank.items()}
        trusted = {path: index for bank in banks for path, index in self._admitted(bank)}
        self._of_extensions = {e.digest for i in trusted.values() if i.extension for e in i.entries}
        indexes = adapted(trusted)
        files: list[TopicFile] = []
        for path, index in indexes.items():
            entries = self._add(path, index)
            if index.topic and (entries or trusted[path].entries):
                files.append(TopicFile(index.topic, entries))
        for bank in banks:
            courses = {index.topic.course for index in bank.values() if index.topic}
            self._courses_beside |= {b.file: courses for i in bank.values() for b in i.blueprints}
        self.topics, self.entries = teaching_order(files)
        self._replace_blueprints(banks)
        self._of_banks = dict(self.topics), self.entries, dict(self._by_name)
        if self._stored_cards:
            self.put_cards(self._stored_cards)
        return self

    def as_written(self, paths: Iterable[Path]) -> Files:
        """The index of each file, whatever the others do to it."""
        files = {p: self._indexes.get(p) or self._files.index(p) for p in paths}
        self._written_files |= files
        return files

    def _replace_blueprints(self, banks: list[Files]) -> None:
        """Let the exams of a bank that only adapts a course hide its exams of the same name."""
        adapting = {
            blueprint.file
            for bank in banks
            for index in bank.values()
            for blueprint in index.blueprints
            if index.extension or not any(each.entries for each in originals(bank).values())
        }
        own = {
            (b.name, c) for b in self.blueprints if b.file in adapting for c in self.courses_of(b)
        }
        self.blueprints = [
            b
            for b in self.blueprints
            if b.file in adapting or not any((b.name, c) in own for c in self.courses_of(b))
        ]

    def put_cards(self, cards: Iterable[Card]) -> None:
        """Take these as all of the student's own cards. Each hides a bank's copy of itself."""
        topics, entries, by_name = self._of_banks
        courses = {course for course, _topic in topics}
        self.cards = {own_cards.entry(card): card for card in cards if card.course in courses}
        self._card_digests |= {entry.digest: card for entry, card in self.cards.items()}
        own = {(entry.course, entry.id): entry for entry in self.cards}
        self.topics = topics | {(e.course, e.topic): own_cards.topic(e.course) for e in self.cards}
        self.entries = [*(e for e in entries if (e.course, e.id) not in own), *self.cards]
        self._by_name = by_name | own
        vars(self).pop("_by_id", None)

    def _admitted(self, bank: dict[Path, FileIndex]) -> Iterator[tuple[Path, FileIndex]]:
        """The files of one bank, without their untrusted code questions."""
        questions = {path: index.entries for path, index in bank.items()}
        trusted = self._trust.admitted(questions) if self._trust else bank.keys()
        for path, index in bank.items():
            if path not in trusted and (coded := [e.id for e in index.entries if e.programs]):
                self.left_out += coded
                index = replace(index, entries=tuple(e for e in index.entries if not e.programs))
                if extension := index.extension:
                    # The question that it corrects must not be graded in its place.
                    drops = (*extension.drops, Drop({"id": tuple(coded)}))
                    index = replace(index, extension=replace(extension, drops=drops))
            yield path, index

    @property
    def notices(self) -> list[str]:
        """What the user is told on loading: the faults, and what was left out."""
        return [*map(str, self.faults), *([left_out_notice(self.left_out)] * bool(self.left_out))]

    def named_by(self, path: Path) -> list[str]:
        """The pictures and CSV files that a file names, relative to its folder."""
        return list(self.as_written([path])[path].named)

    def _add(self, path: Path, index: FileIndex) -> list[Entry]:
        """Take in a file, and return those of its questions whose ids are new."""
        self.faults += index.faults
        self.pictures.add(path, index.pictures)
        self._files.stamps[path] += "".join(index.named.values())
        self.blueprints += index.blueprints
        if index.topic and index.topic.course_title:
            self._course_titles.setdefault(index.topic.course, index.topic.course_title)
        for lesson in index.lessons:
            if self.lessons.setdefault((lesson.course, lesson.id), lesson) is not lesson:
                message = _("The objective {id} already has a lesson in another file.")
                self.faults.append(Fault(str(path), 1, message.format(id=lesson.id)))
        entries = []
        for entry in index.entries:
            if self._by_name.setdefault((entry.course, entry.id), entry) is entry:
                entries.append(entry)
            else:
                message = _("The id {id} is already used in another file of this course.")
                self.faults.append(Fault(str(path), 1, message.format(id=entry.id)))
        return entries

    @property
    def courses(self) -> list[str]:
        return list(dict.fromkeys(course for course, _topic in self.topics))

    def course_title(self, course: str) -> str:
        topic = self.topics.get((course, course))
        title = self._course_titles.get(course) or (topic.title if topic else None)
        return title[active()] if title else course

    def topic_title(self, course: str, topic: str) -> str:
        found = self.topics.get((course, topic))
        return found.title[active()] if found else topic

    def objective_title(self, course: str, topic: str, objective: str) -> str:
        found = self.topics.get((course, topic))
        title = found.objectives.get(objective) if found else None
        return title[active()] if title else objective

    def subject(self, course: str, topic: str, objective: str | None) -> str:
        """The title of the objective, or without one that of the topic."""
        if objective:
            return self.objective_title(course, topic, objective)
        return self.topic_title(course, topic)

    def entry(self, course: str, question: str) -> Entry | None:
        return self._by_name.get((course, question))

    @cached_property
    def _by_id(self) -> dict[str, list[Entry]]:
        found: dict[str, list[Entry]] = {}
        for entry in self.entries:
            found.setdefault(entry.id, []).append(entry)
        return found

    def find(self, question: str, course: str | None = None) -> Entry:
        found = [e for e in self._by_id.get(question, []) if course in (None, e.course)]
        if not found and question in self.left_out:
            raise InputError(left_out_notice([question]))
        if not found:
            raise unknown(_("There is no question {name}."), question, self._by_id)
        if len(found) > 1:
            message = _("The id {id} is in several courses ({courses}). Name the course.")
            courses = ", ".join(entry.course for entry in found)
            raise InputError(message.format(id=question, courses=courses))
        return found[0]

    def blueprint(self, name: str, course: str | None = None) -> Blueprint:
        """The blueprint of that name, that of `course` before others; else the one in that file."""
        named = [blueprint for blueprint in self.blueprints if blueprint.name == name]
        if named:
            return next((b for b in named if course in self.courses_of(b)), named[0])
        if not (path := Path(name)).is_file():
            raise unknown(_("There is no exam {name}."), name, (b.name for b in self.blueprints))
        index = self._files.index(path)
        if index.faults or index.topic or not index.blueprints:
            no_exam = _("{path} is not an exam blueprint.").format(path=path)
            if index.blueprints:
                advice = _("Name one of its exams: `{name} --bank {path}`.")
                no_exam += " " + advice.format(name=index.blueprints[0].name, path=path)
            raise InputError("\n".join(map(str, index.faults)) or no_exam)
        self.pictures.add(path, index.pictures)
        return index.blueprints[0]

    def courses_of(self, blueprint: Blueprint) -> set[str]:
        if blueprint.course:
            return {blueprint.course}
        return self._courses_beside.get(blueprint.file) or set(self.courses)

    def entries_for(self, blueprint: Blueprint) -> list[Entry]:
        """The questions that a blueprint draws from."""
        courses = self.courses_of(blueprint)
        return [entry for entry in self.entries if entry.course in courses]

    def pick(
        self, blueprint: Blueprint, seed: int, profile: Profile | None = None
    ) -> tuple[Slot, ...]:
        """The questions of a paper: for that student, or without one for the whole class."""
        return pick(blueprint, self.entries_for(blueprint), seed, self._clues, profile)

    def paper(self, blueprint: Blueprint, seed: int) -> Paper:
        """The paper that `examfit exam --seed` gives, drawn in this process."""
        slots = self.pick(blueprint, seed)
        variants = [self.student_variant(slot.entry, slot.seed, active()) for slot in slots]
        return new_paper(blueprint, slots, variants, lang=active(), seed=seed)

    @cached_property
    def _clues(self) -> dict[str, Clues]:
        clues: dict[str, Clues] = {}
        for path in filter(Path.exists, self._indexes):
            clues |= self._files.clues(path)
        return clues

    def source(self, entry: Entry | LessonEntry) -> str:
        """The question or lesson as JSON, as it was when the catalog was loaded."""
        if card := self._card_digests.get(entry.digest):
            return own_cards.source(card)
        json = self._written(entry)
        if isinstance(entry, Entry) and entry.digest in self._of_extensions:
            place = {"topic": entry.topic, "objective": entry.objective}
            return msgspec.json.encode(msgspec.json.decode(json) | place).decode()
        return json

    def _written(self, entry: Entry | LessonEntry) -> str:
        if json := self._files.source(entry.digest):
            return json
        for path, index in self._written_files.items():
            held: list[Entry | LessonEntry] = [*index.entries, *index.lessons]
            if (
                any(each.digest == entry.digest for each in held)
                and path.exists()
                and (json := self._files.read(path).questions.get(entry.digest))
            ):
                return json
        raise InputError(_("The question {id} has changed since the start.").format(id=entry.id))

    def search_texts(self) -> dict[str, str]:
        """Each question's and lesson's text in the active language, by digest."""
        texts = {entry.digest: paragraphs(*card.faces) for entry, card in self.cards.items()}
        for path in filter(Path.exists, self._indexes):
            texts |= self._files.texts(path)
        return texts

    def ready_lesson(self, entry: LessonEntry) -> Lesson | None:
        """The lesson in the active language, if it needs no waiting."""
        return self._cache.get(f"lesson:{entry.digest}:{active()}", Lesson)

    def lesson(
        self, entry: LessonEntry, run: Callable[[WriteLesson], dict[Lang, Lesson]] = WriteLesson.run
    ) -> Lesson:
        """The lesson in the active language. The screen passes the worker's `run`."""
        if ready := self.ready_lesson(entry):
            return ready
        written = run(WriteLesson(self.source(entry)))
        self._cache.put({f"lesson:{entry.digest}:{lang}": each for lang, each in written.items()})
        return written[active()]

    def variant(self, entry: Entry, seed: int, lang: Lang) -> Variant:
        """Exactly that seed's variant, drawn in this process. The screen asks `Stock` instead."""
        return DrawVariant(self.source(entry), seed, lang).run()

    def student_variant(self, entry: Entry, seed: int, lang: Lang) -> Variant:
        """The variant that a paper gets for that seed: a draw that fails gives way to the next."""
        return DrawForStudent(self.source(entry), seed, lang).run()
