"""One sitting of an exam: the paper, which never changes, and the student's answer sheet."""

import os
from collections.abc import Sequence
from datetime import datetime
from math import fsum
from typing import Literal, assert_never

from msgspec import Struct
from msgspec.structs import replace

from examfit.engine.exams.clock import ClockState
from examfit.engine.exams.paper import Profile, Slot
from examfit.engine.exams.scales import Thresholds
from examfit.engine.model.entries import Blueprint, Scale
from examfit.engine.model.variant import Part, Variant, part_answer
from examfit.graders.forms import Grid, Line, Lines, Options, Pairs, Program, Prose, Reveal
from examfit.graders.result import Answer, PartAnswer, Result
from examfit.i18n import Lang

Completion = Literal["open", "partly", "answered"]


class PaperQuestion(Struct, frozen=True):
    """A variant on a paper, with its section and points."""

    section: str  # its title
    points: float
    guess: float
    variant: Variant
    new: bool = False  # the student had not met it before this paper
    extra: bool = False
    instructions: str = ""  # of its section, if it is the first there; Markdown
    room: float = 1.0  # for working on paper, as a multiple of the usual


class Paper(Struct, frozen=True):
    """The drawn questions and the terms of one exam, which no later edit of the bank changes."""

    id: str  # of the sitting: two students with the same seed have different ones
    blueprint: str
    title: str
    course: str | None  # None where the questions are from several
    lang: Lang
    seed: int
    scale: Scale
    thresholds: Thresholds
    seconds: float  # allowed, with the extra time
    extra_percent: float
    questions: tuple[PaperQuestion, ...]
    instructions: str = ""  # Markdown

    @property
    def max_points(self) -> float:
        return round(sum(question.points for question in self.questions), 9)


class HandIn(Struct, frozen=True):
    """The end of writing, in an exam that waits for the student to mark some answers."""

    at: datetime
    timed_out: bool
    results: tuple[Result, ...]  # with the student's marks so far


class Sheet(Struct, frozen=True):
    """What the student has done so far. Questions are counted from 0."""

    answers: tuple[Answer, ...]  # "" until something is entered, whatever the type
    seconds: tuple[float, ...]
    clock: ClockState | None = None  # None until the first question has been shown
    flags: frozenset[int] = frozenset()
    current: int = 0
    hand_in: HandIn | None = None


def new_paper(
    blueprint: Blueprint,
    slots: Sequence[Slot],
    variants: Sequence[Variant],
    *,
    lang: Lang,
    seed: int,
    extra_percent: float = 0.0,
    profile: Profile | None = None,
) -> Paper:
    """The paper for what `pick` chose, given each slot's variant."""
    courses = {variant.course for variant in variants}
    planned = fsum(section.pick * section.points for section in blueprint.sections)
    # Seats that stay empty, as their questions are suspended, take their share of the time along.
    minutes = blueprint.minutes * round(fsum(slot.points for slot in slots) / planned, 9)
    openers = {slot.section: slot for slot in reversed(slots)}

    def question(slot: Slot, variant: Variant) -> PaperQuestion:
        section = blueprint.sections[slot.section]
        opens = slot is openers[slot.section]
        return PaperQuestion(
            section.title[lang],
            slot.points,
            slot.entry.guess,
            variant,
            new=profile is not None and not profile.has_met(slot.entry),
            extra=slot.entry.is_extra,
            instructions=section.instructions[lang] if opens and section.instructions else "",
            room=section.room,
        )

    return Paper(
        id=os.urandom(16).hex(),
        blueprint=blueprint.name,
        title=blueprint.title[lang],
        course=courses.pop() if len(courses) == 1 else None,
        lang=lang,
        seed=seed,
        scale=blueprint.scale,
        thresholds=blueprint.thresholds,
        seconds=minutes * 60 * (100 + extra_percent) / 100,
        extra_percent=extra_percent,
        questions=tuple(question(*pair) for pair in zip(slots, variants, strict=True)),
        instructions=blueprint.instructions[lang] if blueprint.instructions else "",
    )


def new_sheet(paper: Paper) -> Sheet:
    count = len(paper.questions)
    return Sheet(answers=("",) * count, seconds=(0.0,) * count)


def with_answer(sheet: Sheet, index: int, answer: Answer) -> Sheet:
    answers = list(sheet.answers)
    answers[index] = answer
    return replace(sheet, answers=tuple(answers))


def merged_answer(ours: Answer, before: Answer, theirs: Answer) -> Answer:
    """Two edits of the answer `before` as one. In a part that both changed, ours holds."""
    if ours == before:
        return theirs
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return ours
    old = before if isinstance(before, dict) else {}

    def is_changed(part: str) -> bool:
        return ours[part] != old[part] if part in old else any(ours[part])

    return ours | theirs | {part: ours[part] for part in filter(is_changed, ours)}


def with_flag_toggled(sheet: Sheet, index: int) -> Sheet:
    return replace(sheet, flags=sheet.flags ^ {index})


def with_clock(sheet: Sheet, clock: ClockState) -> Sheet:
    """Book the time since the last reading to the current question, less any time away."""
    before = sheet.clock.used - sheet.clock.away if sheet.clock else 0.0
    seconds = list(sheet.seconds)
    seconds[sheet.current] += max(clock.used - clock.away - before, 0.0)
    return replace(sheet, seconds=tuple(seconds), clock=clock)


def answered(variant: Variant, answer: Answer) -> Completion:
    """Whether everything asked has an entry. It tells nothing about right or wrong."""
    filled = [done for part in variant.parts for done in _filled(part, part_answer(part, answer))]
    return "answered" if all(filled) else "partly" if any(filled) else "open"


def progress(paper: Paper, sheet: Sheet) -> list[Completion]:
    """For the overview, and for naming the open questions before a hand-in."""
    pairs = zip(paper.questions, sheet.answers, strict=True)
    return [answered(question.variant, answer) for question, answer in pairs]


def _filled(part: Part, answer: PartAnswer) -> list[bool]:
    entries = sum(bool(text.strip()) for text in ([answer] if isinstance(answer, str) else answer))
    match form := part.key.form:
        case Pairs():
            wanted = len(form.items) if isinstance(answer, list) else 1
        case Grid():
            wanted = form.size
        case Line() | Lines() | Options() | Program() | Prose() | Reveal():
            wanted = 1
        case _:
            assert_never(form)
    return [place < entries for place in range(wanted)]
