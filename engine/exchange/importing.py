"""A file of another program as a bank."""

import bisect
import itertools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from os.path import commonprefix
from pathlib import Path

from msgspec.structs import replace

from examfit.engine.answers.shared.fields import say
from examfit.engine.banks.loading import LoadedFile, load_file
from examfit.engine.base.counting import Progress, counted, stage
from examfit.engine.base.errors import InputError
from examfit.engine.base.files import protect, replacing
from examfit.engine.base.seal import is_sealed, sealed
from examfit.engine.catalog.sources import SUFFIXES
from examfit.engine.exchange.anki.reader import read_anki
from examfit.engine.exchange.attachments import Attachments
from examfit.engine.exchange.bankfile import Head, head_yaml, question_yaml
from examfit.engine.exchange.decoding import read_text
from examfit.engine.exchange.drafts import Draft, Imported, digest, slug
from examfit.engine.exchange.formats import format_of
from examfit.engine.exchange.identity import with_ids, wording
from examfit.engine.exchange.limits import check_count
from examfit.engine.exchange.losses import Losses
from examfit.engine.exchange.markup.origin import Origin, beside
from examfit.engine.exchange.moodle.aiken import is_aiken, read_aiken
from examfit.engine.exchange.moodle.document import read_questions
from examfit.engine.exchange.moodle.gift import is_gift, read_gift
from examfit.engine.exchange.moodle.reader import read_moodle
from examfit.engine.exchange.tables.cells import Dialect, has_settings
from examfit.engine.exchange.tables.reader import read_cards
from examfit.i18n import _


def import_file(
    source: Path,
    out: Path,
    losses: Losses,
    *,
    dialect: Dialect | None = None,
    course: str | None = None,
    force: bool = False,
    progress: Progress = lambda done, total: None,
) -> int:
    """Write the bank and return its number of questions. With none, nothing is written."""
    if out.suffix.lower() not in SUFFIXES or out.is_dir():
        raise InputError(_("{path}: A bank is a file that ends in .yaml.").format(path=out))
    attachments = Attachments(out)
    imported = _read(source, dialect or Dialect(), attachments, losses, stage(progress, 0, 30))
    if not imported.drafts:
        return 0
    earlier = load_file(out) if out.is_file() else LoadedFile()
    head, objectives = _head(source, imported)
    drafts = with_ids(imported.drafts, earlier.questions)
    is_update = _continues(earlier, head, drafts)
    if not force:
        protect([out], lambda old: is_update and is_sealed(old))
    if is_update and earlier.topic:
        # Progress is filed under the course, which must outlast a renamed deck or file.
        head = replace(head, course=earlier.topic.course, topic=earlier.topic.id)
        kept = {draft.id for draft in drafts}
        for gone in (question.id for question in earlier.questions if question.id not in kept):
            losses.add(gone, _("It is no longer imported, and is removed from the bank."))
    else:
        drafts = with_ids(imported.drafts, ())
    writing = counted(drafts, stage(progress, 30, 85))
    texts = [(draft, question_yaml(draft, objectives[draft.group])) for draft in writing]
    tables = attachments.tables.items()
    data = {name: file for name, file in tables if any(name in text for _draft, text in texts)}
    head = replace(head, course=course or head.course, data=data)
    with attachments.written(out):
        count = _write(out, head_yaml(head), texts, losses)
    if count:
        attachments.remove_unused()
    progress(100, 100)
    return count


def is_table(source: Path, dialect: Dialect) -> bool:
    return source.is_file() and _kind(source, dialect) == "table"


def _kind(source: Path, dialect: Dialect) -> str:
    """Moodle saves GIFT and Aiken as .txt, and so does Anki its tables."""
    if dialect.format or source.suffix.lower() == ".gift":
        return dialect.format or "gift"
    if (format := format_of(source)) in ("anki", "moodle"):
        return format
    if source.suffix.lower() != ".txt" or dialect.separator:
        return "table"
    with _reading(source):
        text = read_text(source, dialect.encoding, Losses())
    if has_settings(text):
        return "table"
    return "aiken" if is_aiken(text) else "gift" if is_gift(text) else "table"


@contextmanager
def _reading(source: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = _("Cannot read {path}: {reason}.")
        raise InputError(message.format(path=source, reason=error.strerror or error)) from error


def _read(
    source: Path, dialect: Dialect, attachments: Attachments, losses: Losses, progress: Progress
) -> Imported:
    kind, origin = _kind(source, dialect), Origin(attachments, dollars=True)
    with _reading(source):
        if kind == "anki":
            return read_anki(source, attachments, losses, progress)
        if kind == "moodle":
            return read_moodle(read_questions(source), origin, losses, progress)
        text = read_text(source, dialect.encoding, losses)
    origin = replace(origin, find=beside(source))
    if kind == "table":
        return read_cards(source, text, dialect, origin, losses, progress)
    elements = read_gift(text) if kind == "gift" else list(read_aiken(text))
    check_count(source, len(elements))
    return read_moodle(elements, origin, losses, progress)


def _head(source: Path, imported: Imported) -> tuple[Head, dict[tuple[str, ...], str]]:
    """The deck or category that holds everything is the topic, and those in it are objectives."""
    groups = list(dict.fromkeys(draft.group for draft in imported.drafts))
    shared = tuple(commonprefix(groups))  # noqa: RUF071 (name by name, as they are tuples)
    ids: dict[tuple[str, ...], str] = {}
    titles: dict[str, str] = {}
    for group in groups:
        title = " / ".join(group[len(shared) :])
        name = slug(title, 60) if title else ""
        ids[group] = f"{name}-{digest(title, 4)}" if name in titles else name
        titles |= {ids[group]: title} if title else {}
    names = shared if shared not in ((), ("Default",), ("Standard",)) else (source.stem,)
    title = imported.title or names[-1]
    return Head(slug(names[-1]), slug(names[0]), title, names[0], titles), ids


def _continues(earlier: LoadedFile, head: Head, drafts: Sequence[Draft]) -> bool:
    """Whether this is a new state of the earlier import, and not something else by its name."""
    prompts = {draft.id: wording(draft.prompt) for draft in drafts}
    kept = [question for question in earlier.questions if question.id in prompts]
    if not kept or 2 * len(kept) < len(earlier.questions):
        return False
    # Ids such as 1, 2, 3 are no proof on their own.
    return kept[0].course == head.course or any(
        wording(say(question.prompt, "en")) == prompts[question.id] for question in kept
    )


class _NothingLeft(Exception):
    pass


def _write(out: Path, head: str, texts: list[tuple[Draft, str]], losses: Losses) -> int:
    """The bank is loaded before it takes its place, and what does not load is left out."""
    with suppress(_NothingLeft), replacing(out) as trial:
        while texts:
            body = "".join(f"{text}\n" for _draft, text in texts)
            trial.write_text(sealed(head + body, "# {}"), encoding="utf-8", newline="\n")
            if not (faults := load_file(trial).faults):
                return len(texts)
            lengths = (text.count("\n") + 1 for _draft, text in texts)
            starts = list(itertools.accumulate(lengths, initial=head.count("\n") + 1))[:-1]
            faulty = {bisect.bisect_right(starts, fault.line) - 1: fault for fault in faults}
            if -1 in faulty:
                message = _("{path} cannot be made: {reason}")
                raise InputError(message.format(path=out, reason=faulty[-1].message))
            for position, fault in faulty.items():
                losses.add(texts[position][0].label, fault.message, left_out=True)
            texts = [text for position, text in enumerate(texts) if position not in faulty]
        raise _NothingLeft
    return 0
