"""The worker's side of a check: one file, and the lines of what is found in it."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from examfit.engine.banks.blueprints import LoadedBlueprint
from examfit.engine.banks.document import line_of
from examfit.engine.banks.entries import program_digests
from examfit.engine.banks.extensions import drop_path
from examfit.engine.banks.givens import varies
from examfit.engine.banks.loading import LoadedFile, load_file
from examfit.engine.banks.model import Question
from examfit.engine.banks.rules import question_problems
from examfit.engine.banks.trials.slips import cut_texts, missing_braces, short_of_braces
from examfit.engine.banks.trials.texts import Texts
from examfit.engine.base.bank_folder import are_current, stamp
from examfit.engine.base.cache import key_of
from examfit.engine.base.errors import Fault, InputError
from examfit.engine.model.entries import Entry, Filters
from examfit.engine.model.findings import (
    FilterValue,
    ListedBlueprint,
    ListedLesson,
    ListedQuestion,
    ShownText,
    Survey,
    TrialResult,
)
from examfit.engine.model.problems import FieldPath, Problem
from examfit.engine.model.variant import Variant
from examfit.graders.keys import KEYS
from examfit.i18n import Lang, _, active


def _loaded(path: Path) -> tuple[LoadedFile, dict[str, Question]]:
    if not are_current(path.parent, _load(path, stamp(path), active())[0].named):
        _load.cache_clear()
    return _load(path, stamp(path), active())


@lru_cache(maxsize=16)
def _load(path: Path, version: str, lang: Lang) -> tuple[LoadedFile, dict[str, Question]]:
    loaded = load_file(path)
    return loaded, {question.id: question for question in (*loaded.questions, *loaded.flawed)}


def survey(path: Path) -> Survey:
    loaded, questions = _loaded(path)
    faults, flawed = loaded.faults, {question.id for question in loaded.flawed}
    drops = loaded.extension.drops if loaded.extension else ()
    if loaded.topic and not (questions or loaded.lessons or loaded.blueprints or drops or faults):
        line = line_of(loaded.document, ("questions",))
        message = _("This bank has no questions.")
        faults = (Fault(str(path), line, message, _("Add one, starting with `- id: …`.")),)
    listed = (
        _listed(q, loaded.line(q.id, ("id",)), sound=q.id not in flawed)
        for q in sorted(questions.values(), key=lambda q: loaded.sources[q.id].index)
    )
    dropped = (
        value
        for i, drop in enumerate(drops)
        for value in _filter_values(
            loaded.document,
            drop_path(loaded.document, i),
            i,
            drop.filters | {"lesson": drop.lessons, "exam": drop.exams},
            drop.excluded,
        )
    )
    lesser = (*loaded.warnings, *_slips(path, loaded))
    lessons = tuple(ListedLesson(lesson.entry, lesson.line()) for lesson in loaded.lessons)
    return Survey(
        faults,
        lesser,
        tuple(listed),
        tuple(map(_listed_blueprint, loaded.blueprints)),
        lessons,
        loaded.named,
        loaded.pictures,
        loaded.topic,
        loaded.extension,
        tuple(dropped),
    )


def _listed_blueprint(loaded: LoadedBlueprint) -> ListedBlueprint:
    blueprint, written = loaded
    wanted = (
        value
        for i, each in enumerate(blueprint.sections)
        for value in _filter_values(
            written, ("sections", i, "from"), i, each.filters, each.excluded
        )
    )
    line = line_of(written, ("exam",))
    return ListedBlueprint(blueprint, tuple(wanted), line, line_of(written, ("course",), line=line))


def _filter_values(
    written: Any, path: FieldPath, item: int, filters: Filters, excluded: Filters
) -> Iterator[FilterValue]:
    for at, fields in ((path, filters), ((*path, "not"), excluded)):
        for field, values in fields.items():
            for k, value in enumerate(values):
                yield FilterValue(item, field, value, line_of(written, (*at, field, k), -1))


def _slips(path: Path, loaded: LoadedFile) -> Iterator[Fault]:
    for cut in cut_texts(loaded.document or ()):
        yield Fault(str(path), line_of(loaded.document, cut.path), cut.message, cut.suggestion)
    for question in loaded.questions:
        source = loaded.sources[question.id]
        by_line = {source.line(slip.path, slip.offset): slip for slip in missing_braces(question)}
        yield from (Fault(str(path), at, p.message, p.suggestion) for at, p in by_line.items())
    for lesson in loaded.lessons:
        for slip in short_of_braces(lesson.texts(), set(lesson.source.given)):
            line = lesson.line(slip.path, slip.offset)
            yield Fault(str(path), line, slip.message, slip.suggestion)


def _listed(question: Question, line: int, *, sound: bool) -> ListedQuestion:
    return ListedQuestion(
        _entry(question, sound), line, sound, _fingerprint(question) if sound else ""
    )


def _fingerprint(question: Question) -> str:
    return key_of(question.model_dump_json())


def _entry(question: Question, sound: bool) -> Entry:
    """What a blueprint asks of a question. Unlike the catalog's entry, a faulty one has it too."""
    return Entry(
        course=question.course,
        topic=question.topic,
        id=question.id,
        type=question.type or "parts",
        objective=question.objective,
        tags=question.tags,
        digest="",
        random=not sound or varies(question),
        self_rated=any(KEYS[task.type].self_rated for _path, task in question.tasks if task.type),
        guess=0.0,
        seconds=0.0,
        programs=program_digests(question),
    )


def try_questions(
    path: Path, ids: tuple[str, ...], seeds: int, trusted: bool = False
) -> TrialResult:
    from examfit.engine.banks.trials.draws import Trials

    loaded, questions = _loaded(path)
    flawed = {question.id for question in loaded.flawed}
    stopping: list[Fault] = []
    lesser: list[Fault] = []
    shown: list[ShownText] = []
    for question in filter(None, map(questions.get, ids)):
        source, texts = loaded.sources[question.id], Texts(question)
        # A misspelt field is put right on loading, so it need not hide the faults of the draws.
        tables = [name for name, table in question.tables.items() if table]
        if question.id not in flawed or not any(question_problems(question, tables)):
            trials = Trials(question, texts, trusted).run(seeds)
            stopping += _faults(path, loaded, question, trials.stopping)
            lesser += _faults(path, loaded, question, trials.lesser)
        for (field, markdown), written in texts.found.items():
            line = source.line(field)
            shown.append(ShownText(markdown, written, line, source.line(field, 0) > line))
    sound = (questions[name] for name in ids if name in questions and name not in flawed)
    return TrialResult(
        tuple(stopping), tuple(lesser), tuple(shown), tuple(map(_fingerprint, sound))
    )


def try_lessons(path: Path) -> TrialResult:
    from examfit.engine.banks.drawing import DrawError
    from examfit.engine.banks.drawing.lessons import filled_texts

    loaded, _questions = _loaded(path)
    faults: list[Fault] = []
    shown: list[ShownText] = []
    for lesson in loaded.lessons:
        try:
            filled = filled_texts(lesson.source)
        except DrawError as error:
            advice = error.suggestion or _("Correct this field, or the values that it uses.")
            faults.append(Fault(str(path), lesson.line(error.path), error.message, advice))
            continue
        for field, written in lesson.texts():
            line = lesson.line(field)
            shown.append(ShownText(filled[field], written, line, lesson.line(field, 0) > line))
    digests = tuple(lesson.entry.digest for lesson in loaded.lessons)
    return TrialResult(tuple(faults), texts=tuple(shown), fingerprints=digests)


def _faults(
    path: Path, loaded: LoadedFile, question: Question, problems: list[Problem]
) -> list[Fault]:
    """The first for each line: the others are the same one in another draw or language."""
    by_line: dict[int, Fault] = {}
    for problem in problems:
        line = loaded.line(question.id, problem.path)
        by_line.setdefault(line, Fault(str(path), line, problem.message, problem.suggestion))
    return list(by_line.values())


def draw_from(path: Path, question_id: str, seed: int, lang: Lang) -> Variant:
    from examfit.engine.banks.drawing import DrawError, draw
    from examfit.engine.banks.trials.draws import failure

    loaded, _questions = _loaded(path)
    question = next((q for q in loaded.questions if q.id == question_id), None)
    if question is None:
        raise InputError(_("There is no question {name}.").format(name=question_id))
    try:
        return draw(question, seed, lang)
    except DrawError as error:
        (fault,) = _faults(path, loaded, question, [failure(question, error, seed)])
        raise InputError(str(fault)) from error
