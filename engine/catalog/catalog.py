"""All loaded questions, topics and blueprints, read from the cache where files are unchanged."""

import difflib
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from examfit.engine.banks.indexing import FileIndex, IndexedFile, index_file
from examfit.engine.base.bank_folder import are_current
from examfit.engine.base.cache import Cache
from examfit.engine.base.errors import Fault, InputError
from examfit.engine.catalog import cards as own_cards
from examfit.engine.catalog.order import TopicFile, teaching_order
from examfit.engine.catalog.trust import Trust, left_out_notice
from examfit.engine.exams.paper import Profile, Slot, pick
from examfit.engine.exams.sitting import Paper, new_paper
from examfit.engine.model.cards import Card
from examfit.engine.model.clues import Clues
from examfit.engine.model.entries import Blueprint, Entry, Topic
from examfit.engine.model.lesson import Lesson, LessonEntry
from examfit.engine.model.variant import Variant
from examfit.engine.pictures.library import PictureLibrary
from examfit.engine.text.markdown import paragraphs
from examfit.engine.worker.jobs import DrawForStudent, DrawVariant, WriteLesson
from examfit.i18n import Lang, _, active


class _Cached(Struct, frozen=True):
    stamp: str
    lang: Lang  # of the faults
    index: FileIndex


def _stamp(path: Path) -> str:
    stat = path.stat()
    return f"{path} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}"


def unknown(message: str, name: str, known: Iterable[str]) -> InputError:
    """The error for a name that is not known, with the nearest ones that are."""
    names = sorted(set(known))
    near = difflib.get_close_matches(name, names) or (names if len(names) <= 12 else [])
    hint = _("Did you mean: {names}?").format(names=", ".join(near)) if near else ""
    return InputError(f"{message.format(name=name)} {hint}".rstrip())


class Catalog:
    """The questions, topics and blueprints in `groups`, which are the files of each bank.

    `read` parses a file. The screen passes the worker's, to keep pydantic out of its process.
    With a `trust`, the code questions that it does not admit are left out.
    The student's own `cards` stand after the banks' questions.
    """

    def __init__(
        self,
        groups: list[list[Path]],
        cache: Cache,
        read: Callable[[Path], IndexedFile] = index_file,
        trust: Trust | None = None,
        cards: Iterable[Card] = (),
    ) -> None:
        self._stored_cards = cards
        self.cards: dict[Entry, Card] = {}
        self._card_digests: dict[str, Card] = {}  # also of old wordings, which a sitting may hold
        self._trust = trust
        self.left_out: list[str] = []  # ids
        self._groups, self._cache, self._read = groups, cache, read
        self._stamps: dict[Path, str] = {}
        self._indexes = {path: self._cached(path) for group in groups for path in group}
        self.entries: list[Entry] = []
        self.topics: dict[tuple[str, str], Topic] = {}
        self.blueprints: list[Blueprint] = []
        self.lessons: dict[tuple[str, str], LessonEntry] = {}  # by course and objective
        self.faults: list[Fault] = []
        self.pictures = PictureLibrary()
        self._by_name: dict[tuple[str, str], Entry] = {}
        self._courses_beside: dict[str, set[str]] = {}

    @property
    def is_cached(self) -> bool:
        return all(index is not None for index in self._indexes.values())

    @property
    def fingerprint(self) -> str:
        """Changes with any loaded question or blueprint."""
        return " ".join([*(self._stamps[path] for path in self._indexes), *self.left_out])

    def load(self, progress: Callable[[int, int], object] = lambda done, total: None) -> "Catalog":
        done = 0
        files: list[TopicFile] = []
        for group in self._groups:
            courses: set[str] = set()
            indexes: dict[Path, FileIndex] = {}
            for path in group:
                progress(done, len(self._indexes))
                indexes[path] = self._indexes[path] or self._index(path).index
                self._indexes[path] = indexes[path]
                done += 1
            for path, index in self._admitted(indexes):
                entries = self._add(path, index)
                if index.topic:
                    courses.add(index.topic.course)
                    files.append(TopicFile(index.topic, entries))
                if index.blueprint:
                    self._courses_beside[index.blueprint.file] = courses
        self.topics, self.entries = teaching_order(files)
        self._of_banks = dict(self.topics), self.entries, dict(self._by_name)
        if self._stored_cards:
            self.put_cards(self._stored_cards)
        return self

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
            yield path, index

    @property
    def notices(self) -> list[str]:
        """What the user is told on loading: the faults, and what was left out."""
        return [*map(str, self.faults), *([left_out_notice(self.left_out)] * bool(self.left_out))]

    def named_by(self, path: Path) -> list[str]:
        """The pictures and CSV files that a file names, relative to its folder."""
        return list((self._cached(path) or self._index(path).index).named)

    def _cached(self, path: Path) -> FileIndex | None:
        cached = self._cache.get(f"file:{path.absolute()}", _Cached)
        self._stamps[path] = _stamp(path)
        if cached is None or cached.stamp != self._stamps[path]:
            return None
        if not are_current(path.parent, cached.index.named):
            return None
        return None if cached.index.faults and cached.lang != active() else cached.index

    def _index(self, path: Path) -> IndexedFile:
        stamp = _stamp(path)
        indexed = self._read(path)
        self._cache.put(
            {f"file:{path.absolute()}": _Cached(stamp, active(), indexed.index)}
            | {f"texts:{path.absolute()}:{lang}": texts for lang, texts in indexed.texts.items()}
            | {f"clues:{path.absolute()}": indexed.clues}
            | {f"question:{digest}": json for digest, json in indexed.questions.items()}
        )
        return indexed

    def _add(self, path: Path, index: FileIndex) -> list[Entry]:
        """Take in a file, and return those of its questions whose ids are new."""
        self.faults += index.faults
        self.pictures.add(path, index.pictures)
        self._stamps[path] += "".join(index.named.values())
        if index.blueprint:
            self.blueprints.append(index.blueprint)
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
        topics = [topic for topic in self.topics.values() if topic.course == course]
        titles = [topic.course_title for topic in topics if topic.course_title]
        titles += [topic.title for topic in topics if topic.id == course]
        return titles[0][active()] if titles else course

    def topic_title(self, course: str, topic: str) -> str:
        found = self.topics.get((course, topic))
        return found.title[active()] if found else topic

    def objective_title(self, course: str, topic: str, objective: str) -> str:
        found = self.topics.get((course, topic))
        title = found.objectives.get(objective) if found else None
        return title[active()] if title else objective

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
        index = self._cached(path) or self._index(path).index
        if index.faults or index.blueprint is None:
            no_exam = _("{path} is not an exam blueprint.").format(path=path)
            raise InputError("\n".join(map(str, index.faults)) or no_exam)
        self.pictures.add(path, index.pictures)
        return index.blueprint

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
            cached = self._cache.get(f"clues:{path.absolute()}", dict[str, Clues])
            clues |= self._index(path).clues if cached is None else cached
        return clues

    def source(self, entry: Entry | LessonEntry) -> str:
        """The question or lesson as JSON, as it was when the catalog was loaded."""
        if card := self._card_digests.get(entry.digest):
            return own_cards.source(card)
        if json := self._cache.get(f"question:{entry.digest}", str):
            return json
        for path, index in self._indexes.items():
            holds_it = index is not None and entry in (*index.entries, *index.lessons)
            if (
                holds_it
                and path.exists()
                and (json := self._index(path).questions.get(entry.digest))
            ):
                return json
        raise InputError(_("The question {id} has changed since the start.").format(id=entry.id))

    def search_texts(self) -> dict[str, str]:
        """Each question's and lesson's text in the active language, by digest."""
        texts = {entry.digest: paragraphs(*card.faces) for entry, card in self.cards.items()}
        for path in filter(Path.exists, self._indexes):
            cached = self._cache.get(f"texts:{path.absolute()}:{active()}", dict[str, str])
            texts |= self._index(path).texts.get(active(), {}) if cached is None else cached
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
        """Exactly that seed's variant, drawn in this process. The screen asks `Supply` instead."""
        return DrawVariant(self.source(entry), seed, lang).run()

    def student_variant(self, entry: Entry, seed: int, lang: Lang) -> Variant:
        """The variant that a paper gets for that seed: a draw that fails gives way to the next."""
        return DrawForStudent(self.source(entry), seed, lang).run()
