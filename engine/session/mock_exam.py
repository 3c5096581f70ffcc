"""Sitting a mock exam: drawing its paper, keeping its sheet safe, and handing it in."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from examfit.engine.base.counting import Progress
from examfit.engine.exams import sitting
from examfit.engine.exams.clock import Clock, ClockState
from examfit.engine.exams.paper import Profile, Slot
from examfit.engine.exams.scoring import score
from examfit.engine.exams.sitting import HandIn, Paper, Sheet
from examfit.engine.model.entries import Blueprint
from examfit.engine.model.self_marking import Ticks, marked, unjudged
from examfit.engine.model.variant import Part, Variant
from examfit.engine.planning.memory import rate
from examfit.engine.session.desk import Desk
from examfit.engine.session.files import keep_pictures
from examfit.engine.session.self_marks import earlier_marks
from examfit.engine.store import exams
from examfit.engine.store.attempts import Attempt
from examfit.engine.store.exams import Finished
from examfit.engine.worker import timed_grading
from examfit.graders.parts import settle
from examfit.graders.result import Answer, Result
from examfit.i18n import active

MakeClock = Callable[[float, ClockState | None], Clock]


@dataclass(frozen=True)
class Order:
    """A paper to draw. Without a seed it takes the variants that are in stock."""

    desk: Desk
    blueprint: Blueprint
    slots: tuple[Slot, ...]
    seed: int
    seeded: bool
    extra_percent: float
    profile: Profile

    @classmethod
    def place(
        cls, desk: Desk, blueprint: Blueprint, seed: int | None = None, extra_percent: float = 0.0
    ) -> "Order":
        chosen = desk.next_seed(blueprint, take=True) if seed is None else seed
        profile = desk.profile(blueprint)
        slots = desk.catalog.pick(blueprint, chosen, profile if seed is None else None)
        return cls(desk, blueprint, slots, chosen, seed is not None, extra_percent, profile)

    def _seed(self, slot: Slot) -> int | None:
        return slot.seed if self.seeded else None

    def ready(self) -> Paper | None:
        """The paper, if it needs no waiting."""
        found = [self.desk.stock.ready(s.entry, active(), self._seed(s)) for s in self.slots]
        variants = [variant for variant in found if variant]
        return self._paper(variants) if len(variants) == len(found) else None

    def draw(self, progress: Progress) -> Paper:
        """The paper. Waits for the worker to draw what is not in stock."""
        variants = []
        for done, slot in enumerate(self.slots):
            progress(done, len(self.slots))
            variants.append(self.desk.stock.fetch(slot.entry, active(), self._seed(slot)))
        return self._paper(variants)

    def _paper(self, variants: Sequence[Variant]) -> Paper:
        return sitting.new_paper(
            self.blueprint,
            self.slots,
            variants,
            lang=active(),
            seed=self.seed,
            extra_percent=self.extra_percent,
            profile=self.profile,
        )


class MockExam:
    """An exam in progress. `sheet` is what has been typed, and `save` stores it."""

    def __init__(self, desk: Desk, paper: Paper, sheet: Sheet, make_clock: MakeClock) -> None:
        self.desk, self.paper, self.sheet = desk, paper, sheet
        self._make_clock = make_clock
        self._clock = make_clock(paper.seconds, sheet.clock) if sheet.clock else None
        self._saved = sheet
        self.handed_in_elsewhere = False

    @classmethod
    def begin(cls, desk: Desk, paper: Paper, make_clock: MakeClock = Clock) -> "MockExam":
        sheet = sitting.new_sheet(paper)
        keep_pictures(desk, paper)
        exams.begin(desk.store, paper, sheet, desk.clock())
        return cls(desk, paper, sheet, make_clock)

    @classmethod
    def resume(cls, desk: Desk, make_clock: MakeClock = Clock) -> "MockExam | None":
        found = exams.unfinished(desk.store)
        return cls(desk, *found, make_clock) if found else None

    def start_clock(self) -> None:
        """Start the time, once a question is on the screen."""
        self._clock = self._clock or self._make_clock(self.paper.seconds, None)
        self.save()

    def renew_stock(self) -> None:
        """Have other variants drawn in place of this paper's, for study and the next exam."""
        for variant in (question.variant for question in self.paper.questions):
            entry = self.desk.catalog.entry(variant.course, variant.id)
            if entry and self.desk.stock.ready(entry, variant.lang) == variant:
                self.desk.stock.spend(entry, variant)

    def is_of(self, blueprint: str, seed: int | None, extra_percent: float) -> bool:
        """Whether this is the exam that those arguments of the command ask for."""
        paper = self.paper
        return (
            paper.blueprint == blueprint
            and seed in (None, paper.seed)
            and extra_percent in (0, paper.extra_percent)
        )

    @property
    def timed_out(self) -> bool:
        if self.sheet.hand_in:
            return self.sheet.hand_in.timed_out
        return self._clock is not None and self._clock.left() <= 0

    def left(self) -> float:
        """The seconds in which answers are still taken."""
        if self.handed_in_elsewhere or self.sheet.hand_in:
            return 0.0
        return self._clock.left() if self._clock else self.paper.seconds

    def progress(self) -> list[sitting.Completion]:
        """How far each question has got."""
        return sitting.progress(self.paper, self.sheet)

    def enter(self, index: int, answer: Answer, before: Answer = "") -> None:
        """Take what has changed in an answer since the student's input held `before`."""
        if self.left() > 0:
            answer = sitting.merged_answer(answer, before, self.sheet.answers[index])
            self.sheet = sitting.with_answer(self.sheet, index, answer)

    def toggle_flag(self) -> None:
        self.sheet = sitting.with_flag_toggled(self.sheet, self.sheet.current)

    def go_to(self, index: int) -> None:
        self._read_clock()
        self.sheet = replace(self.sheet, current=index)

    def _read_clock(self) -> None:
        if self._clock and not self.sheet.hand_in:
            self.sheet = sitting.with_clock(self.sheet, self._clock.state())

    @property
    def has_unsaved_answers(self) -> bool:
        return (self.sheet.answers, self.sheet.flags) != (self._saved.answers, self._saved.flags)

    def save(self) -> None:
        self._read_clock()

        # A second copy may have the same exam open, so only what changed here is written over.
        def merged(stored: Sheet) -> Sheet:
            if stored.hand_in:
                return stored
            answers = zip(self.sheet.answers, self._saved.answers, stored.answers, strict=True)
            return replace(
                self.sheet,
                answers=tuple(sitting.merged_answer(*versions) for versions in answers),
                flags=stored.flags ^ self.sheet.flags ^ self._saved.flags,
            )

        self._update(merged)

    def _update(self, change: Callable[[Sheet], Sheet]) -> None:
        if sheet := exams.update(self.desk.store, self.paper.id, change):
            self.sheet = self._saved = sheet
        else:
            self.handed_in_elsewhere = True

    def grade(self) -> list[Result]:
        """The result of each question. Waits for the worker, unless the exam is locked."""
        if self.sheet.hand_in:
            return list(self.sheet.hand_in.results)
        pairs = zip(self.paper.questions, self.sheet.answers, strict=True)
        return [
            Result("wrong")
            if sitting.answered(question.variant, answer) == "open"
            else timed_grading.grade(
                self.desk.worker, question.variant, answer, self.desk.runner.grade
            )
            for question, answer in pairs
        ]

    def has_late_answers(self) -> bool:
        """Save, and say whether another window has changed answers, which must then be graded."""
        known = self.sheet.answers
        self.save()
        return self.sheet.answers != known

    def lock(self, results: Sequence[Result]) -> bool:
        """If the student has answers to mark before `finish`, end the writing and return True."""
        if not self.sheet.hand_in and (open_ones := self._unjudged(results)):
            self._read_clock()
            hand_in = HandIn(self._ended(), self.timed_out, tuple(self._with_wordings(results)))
            locked = replace(self.sheet, hand_in=hand_in, current=min(open_ones))
            self._update(lambda stored: stored if stored.hand_in else locked)
        return bool(self.sheet.hand_in) and not self.handed_in_elsewhere

    def to_mark(self) -> dict[int, list[Part]]:
        """Of a locked exam, by question: the written parts, and what the grader left open."""
        return self._unjudged(self.grade())

    def mark(self, index: int, ticks: Ticks, then: int) -> None:
        """Store the ticks for a question, and that question `then` is the one to go on with."""

        def change(stored: Sheet) -> Sheet:
            assert stored.hand_in
            variant, results = self.paper.questions[index].variant, list(stored.hand_in.results)
            results[index] = marked(variant, stored.answers[index], results[index], ticks)
            hand_in = replace(stored.hand_in, results=tuple(results))
            return replace(stored, hand_in=hand_in, current=then)

        self._update(change)

    def _rows(self, results: Sequence[Result]) -> Iterator[tuple[Variant, Answer, Result]]:
        variants = (question.variant for question in self.paper.questions)
        return zip(variants, self.sheet.answers, results, strict=True)

    def _unjudged(self, results: Sequence[Result]) -> dict[int, list[Part]]:
        found = enumerate(unjudged(*row) for row in self._rows(results))
        return {index: parts for index, parts in found if parts}

    def _with_wordings(self, results: Sequence[Result]) -> list[Result]:
        """A term that the student has once judged right is marked so again."""
        return [earlier_marks(self.desk.store, row[0]).applied(*row) for row in self._rows(results)]

    def _ended(self) -> datetime:
        now, clock = self.desk.clock(), self.sheet.clock
        if self.sheet.hand_in:
            return self.sheet.hand_in.at
        if clock and self.timed_out:  # perhaps months ago
            return min(now, datetime.fromtimestamp(clock.wall, now.tzinfo))
        return now

    def finish(self, results: Sequence[Result]) -> Finished:
        """Store the results, and the answers as attempts. If that fails, nothing has changed."""
        self._read_clock()
        paper, sheet, ended = self.paper, replace(self.sheet, hand_in=None), self._ended()
        was_locked = self.sheet.hand_in is not None
        results = results if was_locked else self._with_wordings(results)
        outcome = score(paper, sheet, results)
        answers = []
        for index, (question, scored) in enumerate(
            zip(paper.questions, outcome.questions, strict=True)
        ):
            result = settle(scored.result, question.variant.points)
            # A question that was never reached, or not judged, says nothing about memory.
            if scored.progress != "open" and result.counts:
                answers.append(
                    Attempt(
                        f"{paper.id}-{index}",
                        ended,
                        question.variant,
                        sheet.answers[index],
                        result,
                        rate(result, hinted=False),
                        question.guess,
                        scored.seconds,
                        paper.id,
                    )
                )
        exams.finish(
            self.desk.store,
            Finished(paper, sheet, outcome, ended),
            answers,
            late=was_locked or self.timed_out,
        )
        return exams.finished(self.desk.store, paper.id)
