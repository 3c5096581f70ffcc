"""A bank or blueprint file, as what is sound in it and the faults of the rest."""

import gc
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from examfit.engine.answers.registry import type_of
from examfit.engine.answers.shared.givens import is_text
from examfit.engine.answers.shared.terms import near
from examfit.engine.banks.blueprints import LoadedBlueprint, label, load_blueprint
from examfit.engine.banks.data.tables import Tables
from examfit.engine.banks.document import MAX_BYTES, Fields, UnreadableBank, line_of, read
from examfit.engine.banks.extensions import extension, extension_problems
from examfit.engine.banks.givens import Setups
from examfit.engine.banks.lessons import LoadedLesson, load_lessons
from examfit.engine.banks.model import Bank, Question, WrittenQuestion
from examfit.engine.banks.rules import question_problems
from examfit.engine.banks.validation import validate
from examfit.engine.banks.written_texts import WrittenTexts
from examfit.engine.base.bank_folder import BankFolder, Stamps
from examfit.engine.base.errors import Fault
from examfit.engine.model.entries import Topic
from examfit.engine.model.extension import Extension
from examfit.engine.model.problems import FieldPath, Problem
from examfit.i18n import LANGUAGES, Lang, _

# How many other text answers, before and after a question, are searched for its rivals.
_NEIGHBOURS = 250
_MOST_SPELLINGS = 4000


@dataclass(frozen=True)
class QuestionLocation:
    """Where a question stands in its file."""

    document: Any
    index: int
    origins: dict[FieldPath, FieldPath]  # of the fields that come from set-ups

    def line(self, path: FieldPath, offset: int = -1) -> int:
        if origin := self.origins.get(path[:2]):
            if origin[1] in self.document.get("setups", ()):
                return line_of(self.document, (*origin, *path[2:]), offset)
            path = ("use",)
        return line_of(self.document, ("questions", self.index, *path), offset)


@dataclass(frozen=True)
class LoadedFile:
    """The sound questions, lessons and blueprints in a file, and its faults."""

    questions: tuple[Question, ...] = ()
    topic: Topic | None = None
    blueprints: tuple[LoadedBlueprint, ...] = ()
    faults: tuple[Fault, ...] = ()
    warnings: tuple[Fault, ...] = ()  # missing translations, which do not stop a question
    sources: dict[str, QuestionLocation] = field(default_factory=dict, repr=False, compare=False)
    # Faulty questions as far as they could be read, so that a check can go on with them.
    flawed: tuple[Question, ...] = field(default=(), repr=False, compare=False)
    document: Any = field(default=None, repr=False, compare=False)
    lessons: tuple[LoadedLesson, ...] = ()  # the sound ones
    named: Stamps = field(default_factory=dict)  # its pictures and CSV files, found or not
    pictures: dict[str, str] = field(default_factory=dict)  # the file behind each hash
    extension: Extension | None = None

    def line(self, question_id: str, path: FieldPath = ()) -> int:
        """The line of a question's field, such as ("parts", 0, "answer"), or the nearest above."""
        return self.sources[question_id].line(path)


def load_file(path: Path) -> LoadedFile:
    """Read and validate a file. What is wrong in it comes back as faults, not as an exception."""
    # A large bank is millions of new objects without cycles, which the collector would keep
    # searching in vain.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return _load(path)
    except UnreadableBank as error:
        return LoadedFile(faults=_faults(path, None, [error.problem]))
    finally:
        if collecting:
            gc.enable()


def _load(path: Path) -> LoadedFile:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UnreadableBank(
            1, _("The file cannot be read: {reason}.").format(reason=error.strerror)
        ) from None
    data, problems = read(raw)
    if not isinstance(data, Fields):
        raise UnreadableBank(
            1,
            _("This is neither a bank nor an exam blueprint."),
            _("A bank starts with `topic:` and `questions:`, and a blueprint with `exam:`."),
        )
    is_exam = "exam" in data or ("sections" in data and "questions" not in data)
    folder = BankFolder(path.parent)
    texts = WrittenTexts(folder)
    problems += texts.settle(data)
    loaded = _blueprint(path, data, problems) if is_exam else _bank(path, data, problems, folder)
    return replace(loaded, named=folder.named, pictures=texts.pictures)


def _faults(path: Path, data: Any, problems: Iterable[Problem]) -> tuple[Fault, ...]:
    faults = (
        Fault(str(path), p.line or line_of(data, p.path, p.offset), p.message, p.suggestion)
        for p in problems
    )
    return tuple(sorted(dict.fromkeys(faults), key=lambda fault: fault.line))


def _untranslated(data: Any, path: FieldPath = ()) -> Iterator[Problem]:
    if is_text(data):
        for lang in LANGUAGES:
            if not data.get(lang):
                message = _("The translation `{lang}` is missing.").format(lang=lang)
                yield Problem(path, message, _("Add it, or write one text for both languages."))
        return
    for step, item in data.items() if isinstance(data, dict) else enumerate(data):
        if not isinstance(item, str) and step not in ("samples", "terms", "data"):
            yield from _untranslated(item, (*path, step))


def _blueprint(path: Path, data: Fields, problems: list[Problem]) -> LoadedFile:
    loaded, invalid = load_blueprint(path, data)
    warnings = _faults(path, data, _untranslated(data))
    if problems or not loaded:
        return LoadedFile(faults=_faults(path, data, problems + invalid), warnings=warnings)
    course = loaded.blueprint.course if "extends" in data else None
    extends = Extension(course, line=line_of(data, ("extends",))) if course else None
    return LoadedFile(blueprints=(loaded,), warnings=warnings, document=data, extension=extends)


def _head(data: Fields) -> Fields:
    """The file without its questions and exams. Each of those is validated alone, so that a
    faulty one takes no other with it."""
    head = Fields(data)
    head.places = data.places
    needs_none = ("lessons" in data or "extends" in data) and not data.get("questions")
    if needs_none or isinstance(data.get("questions"), list):
        head["questions"] = []
    if isinstance(data.get("exams"), list):
        head["exams"] = []
    if isinstance(data.get("extends"), str):
        head.setdefault("topic", data["extends"])
    return head


def _items(data: Fields, name: str) -> list[Any]:
    return items if isinstance(items := data.get(name), list) else []


def _bank(path: Path, data: Fields, problems: list[Problem], folder: BankFolder) -> LoadedFile:
    written = _items(data, "questions")
    bank, invalid = validate(Bank, _head(data))
    invalid += extension_problems(bank) if bank else ()
    if bank and bank.extends:
        bank = bank.model_copy(update={"course": bank.extends})
    tables = Tables(bank.data if bank else {}, folder)
    problems += invalid + tables.problems
    spoilt = {problem.path[:2] for problem in problems}
    # Progress is filed under these names, so nothing may load under a guess at them.
    faulty = {problem.path[0] for problem in problems if problem.path}
    nameless = not bank or bool(faulty & {"topic", "course", "extends"})
    bank = bank or Bank(topic="-", questions=())
    if len(_spellings(bank.terms)) > _MOST_SPELLINGS:
        message = _("`terms` may have at most {limit} spellings.").format(limit=_MOST_SPELLINGS)
        problems.append(Problem(("terms",), message, _("Shorten it.")))
    setups = Setups(
        bank.setups, data["setups"] if bank.setups and "setups" in data else {}, tables.names
    )
    sound: list[WrittenQuestion] = []
    flawed: list[WrittenQuestion] = []
    sources: dict[str, QuestionLocation] = {}
    carried: dict[str, dict[str, str]] = {}  # by question, its tables
    for index in range(len(written)):
        question, source, found = _question(data, index, setups)
        if question and isinstance(written[index].get("id"), str):
            if (first := sources.setdefault(question.id, source)) is not source:
                message = _("The id `{id}` is already used on line {line}.").format(
                    id=question.id, line=first.line(("id",))
                )
                found.append(
                    Problem(
                        (), message, _("Give each question an id of its own."), source.line(("id",))
                    )
                )
            needs = {("questions", index), *(origin[:2] for origin in source.origins.values())}
            needs |= {
                ("data", name)
                for name in carried.setdefault(question.id, tables.named_in(question))
            }
            if not found and not needs & spoilt:
                sound.append(question)
            elif first is source:
                flawed.append(question)
        problems += found
    lessons, found = load_lessons(bank, data, setups, tables, spoilt)
    problems += found
    blueprints = []
    for index, exam in enumerate(_items(data, "exams")):
        line = line_of(data, ("exams", index))
        blueprint, found = load_blueprint(path, exam, line, bank.course or bank.topic)
        blueprints += [blueprint] if blueprint and ("exams", index) not in spoilt else []
        problems += found
    faults, warnings = _faults(path, data, problems), _faults(path, data, _untranslated(data))
    if nameless:
        return LoadedFile(faults=faults, warnings=warnings)
    topic = Topic(
        bank.course or bank.topic,
        bank.topic,
        label(bank.title, bank.topic),
        label(bank.course_title) if bank.course_title else None,
        {name: label(title) for name, title in bank.objectives.items()},
    )
    usable, rest = (_finished(each, bank, topic, carried) for each in (sound, flawed))
    loaded = LoadedFile(usable, topic, tuple(blueprints), faults, warnings, sources, rest, data)
    extends = extension(bank, data, is_sound="drop" not in faulty)
    return replace(loaded, lessons=lessons, extension=extends)


def _question(
    document: Fields, index: int, setups: Setups
) -> tuple[WrittenQuestion | None, QuestionLocation, list[Problem]]:
    written = document["questions"][index]
    source = QuestionLocation(document, index, {})
    question, problems = validate(WrittenQuestion, written, source.line(()))
    if question is None:
        return None, source, problems
    merged, origins, unusable = setups.merge(question, written)
    source = QuestionLocation(document, index, origins)
    question = question.model_copy(
        update={"use": (), "given": merged.given, "require": merged.require}
    )
    # A field that was left out as faulty is not reported again as missing, and without its
    # set-up most of a question's names would be unknown.
    reported = {problem.path for problem in problems}
    found = unusable or [
        problem for problem in question_problems(question, setups.tables)
        if not any(problem.path[:length] in reported for length in range(1, len(problem.path) + 1))
    ]  # fmt: skip
    return (
        question,
        source,
        problems + [p._replace(line=source.line(p.path, p.offset)) for p in found],
    )


def _spellings(terms: Iterable[dict[Lang, tuple[str, ...]]]) -> list[str]:
    written = (term for each in terms for group in each.values() for term in group)
    return list(dict.fromkeys(term for term in written if "{{" not in term))


def _finished(
    questions: list[WrittenQuestion], bank: Bank, topic: Topic, tables: dict[str, dict[str, str]]
) -> tuple[Question, ...]:
    listed = _spellings(bank.terms)[:_MOST_SPELLINGS]
    answers = [
        [
            _spellings([task.answer])
            for _path, task in q.tasks
            if type_of(task).answer_holds == "terms" and task.answer
        ]
        for q in questions
    ]
    others = [term for tasks in answers for accepted in tasks for term in accepted]
    finished, position = [], 0
    for question, tasks in zip(questions, answers, strict=True):
        rivals: list[str] = []
        for accepted in tasks:
            position += len(accepted)
            rivals += near(
                accepted, listed + others[max(0, position - _NEIGHBOURS) : position + _NEIGHBOURS]
            )
        fields = vars(question) | {
            "course": topic.course,
            "topic": topic.id,
            "rivals": tuple(rivals),
            "tables": tables[question.id],
        }
        finished.append(Question.model_construct(question.model_fields_set, **fields))
    return tuple(finished)
