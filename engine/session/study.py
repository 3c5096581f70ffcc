"""One study sitting: which question comes next, and what becomes of each answer."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from examfit.engine.base.near_names import unknown
from examfit.engine.model.entries import Entry
from examfit.engine.model.variant import Variant
from examfit.engine.planning.memory import Rating
from examfit.engine.session import marks
from examfit.engine.session.answering import Answering
from examfit.engine.session.course import Course
from examfit.engine.session.desk import Desk
from examfit.engine.session.repeats import missed_parts, narrowed, of_whole
from examfit.engine.session.self_marks import earlier_marks
from examfit.engine.store import attempts
from examfit.engine.store.attempts import Attempt
from examfit.graders.result import Answer, Result
from examfit.i18n import _, active

REPEAT_AFTER = 4  # other questions between a miss and its repeat
DRILL = 15


class Answered(Struct, frozen=True):
    """An answer that was stored in this sitting."""

    entry: Entry
    attempt: Attempt
    answering: Answering

    @property
    def is_missed(self) -> bool:
        """Whether the question, or a part of it, is to be repeated."""
        return self.attempt.rating == Rating.AGAIN or bool(missed_parts(self.attempt.result))


class SittingSummary(Struct, frozen=True):
    answers: int
    questions: int
    right_at_once: int
    self_marked: int  # of those, by the student's own judgement
    seconds: float
    missed: tuple[Entry, ...]  # at the first try
    mistakes: tuple[tuple[Entry, str], ...]  # where each named mistake was made, and its feedback


class Sitting:
    """`queue[0]` is the question to ask. `pool` is what `more` draws from."""

    def __init__(
        self,
        desk: Desk,
        queue: Iterable[Entry],
        pool: Sequence[Entry],
        unplanned: Sequence[Course] = (),
    ) -> None:
        self.desk = desk
        self.queue = list(queue)
        self.pool = pool
        self.unplanned = unplanned  # courses whose queue is a stand-in for the real plan
        self.is_whole_day = False  # rather than a topic or a drill
        self.done: list[Answered] = []
        self._left_out: set[Entry] = set()
        self._in_full: set[Entry] = set()  # asked for again, whatever was missed

    @classmethod
    def today(cls, desk: Desk, course: str | None = None, topics: Sequence[str] = ()) -> "Sitting":
        """Today's plan, or what is open in some topics. Banks given by path go together."""
        catalog = desk.catalog
        names = (
            [desk.course(course).name]
            if course
            else catalog.courses
            if desk.banks
            else [desk.current]
        )
        if topics:
            among = [key for key in catalog.topics if course in (None, key[0])]
            for topic in set(topics) - {topic for _course, topic in among}:
                raise unknown(_("There is no topic {name}."), topic, (key[1] for key in among))
            holding = list(dict.fromkeys(name for name, topic in among if topic in topics))
            courses = [desk.course(n) for n in [n for n in names if n in holding] or holding]
            pool = [e for c in courses for e in c.entries.values() if e.topic in topics]
            return cls(desk, (entry for c in courses for entry in c.open_in(topics)), pool)
        plans = [(c, desk.known_plan(c)) for c in map(desk.course, names)]
        sitting = cls(
            desk,
            (entry for c, plan in plans for entry in c.named((plan or c.quick_plan()).ids)),
            [entry for c, _plan in plans for entry in c.entries.values()],
            [c for c, plan in plans if plan is None],
        )
        sitting.is_whole_day = True
        return sitting

    @classmethod
    def drill(cls, desk: Desk, pool: Sequence[Entry], size: int = DRILL) -> "Sitting":
        """The neediest of these questions, due or not."""
        sitting = cls(desk, (), pool)
        sitting.more(size)
        return sitting

    def more(self, size: int = DRILL) -> None:
        """Go on beyond what was planned, first with questions not yet asked in this sitting."""
        courses = map(self.desk.course, dict.fromkeys(entry.course for entry in self.pool))
        neediest = [entry for course in courses for entry in course.neediest(self.pool)]
        asked = self._asked()
        self.queue += ([entry for entry in neediest if entry not in asked] or neediest)[:size]

    def replan(self, course: Course, ids: Iterable[str]) -> None:
        """Put the real plan in place of the stand-in. The current question and repeats stay."""
        if not self.queue:
            return
        asked = self._asked() | {self.queue[0]}
        kept = [entry for entry in self.queue if entry in asked or entry.course != course.name]
        self.queue = kept + [entry for entry in course.named(ids) if entry not in asked]

    def _asked(self) -> set[Entry]:
        return {step.entry for step in self.done} | self._left_out

    def ask_if_ready(self) -> Answering | None:
        """The current question, if a variant of it is in stock."""
        variant = self.desk.stock.ready(self.queue[0], active()) if self.queue else None
        return self.begin(variant) if variant else None

    def ask(self) -> Answering:
        """The current question. Waits for the worker if no variant is in stock."""
        return self.begin(self.desk.variant(self.queue[0]))

    def begin(self, variant: Variant) -> Answering:
        """The current question with this variant. It reads the store, so not in a thread."""
        entry = self.queue[0]
        last = next((step for step in reversed(self.done) if step.entry == entry), None)
        if last and entry not in self._in_full:
            variant = narrowed(variant, missed_parts(last.attempt.result))
        earlier = earlier_marks(self.desk.store, variant)
        return Answering(self.desk, variant, lasting=True, earlier=earlier)

    def record(self, answering: Answering, answer: Answer, result: Result) -> None:
        """Store the answer to `queue[0]` and move on. If storing fails, nothing has changed."""
        entry, variant = self.queue[0], answering.variant
        attempt = Attempt(
            attempts.new_id(),
            self.desk.clock(),
            variant,
            answer,
            of_whole(variant, result),
            answering.rating(answer, result),
            entry.guess,
            # A question left open over lunch says nothing about how long it takes.
            min(answering.seconds, max(4 * entry.seconds, 120.0)),
        )
        attempts.add(self.desk.store, attempt)
        answering.close(answer, result)
        self.done.append(Answered(entry, attempt, answering))
        self._in_full.discard(entry)
        del self.queue[0]
        if self.done[-1].is_missed:
            self.queue.insert(REPEAT_AFTER, entry)
        self.desk.stock.spend(entry, variant)

    def amend(self, result: Result) -> None:
        """Give the last answer the result of the student's own marking."""
        last = self.done[-1]
        rating = last.answering.rating(last.attempt.answer, result)
        stored = of_whole(last.attempt.variant, result)
        attempt = replace(last.attempt, id=attempts.new_id(), result=stored, rating=rating)
        attempts.amend(self.desk.store, last.attempt, attempt)
        last.answering.close(attempt.answer, result)
        self.done[-1] = replace(last, attempt=attempt)
        self.queue = [other for other in self.queue if other != last.entry]
        if self.done[-1].is_missed:
            self.queue.insert(REPEAT_AFTER, last.entry)

    def again(self) -> None:
        """Ask the last question once more, now and in full, in place of any repeat."""
        self._in_full.add(self.done[-1].entry)
        self._to_front(self.done[-1].entry)

    def undo(self) -> Answering:
        """Take the last answer back. Its question is the current one again, with the same draw."""
        attempts.undo(self.desk.store, self.done[-1].attempt)
        last = self.done.pop()
        self._to_front(last.entry)
        last.answering.reopen()
        return last.answering

    def _to_front(self, entry: Entry) -> None:
        self.queue = [entry, *(other for other in self.queue if other != entry)]

    def skip(self, entry: Entry) -> None:
        """Leave a question out of this sitting."""
        self._left_out.add(entry)
        self.queue = [other for other in self.queue if other != entry]

    def reword(self, old: Entry, new: Entry) -> None:
        """Ask a card as the student has just edited it."""
        self.queue = [new if entry == old else entry for entry in self.queue]
        self.pool = [new if entry == old else entry for entry in self.pool]

    def suspend(self, entry: Entry) -> None:
        marks.set_suspended(self.desk, entry, True)
        self.skip(entry)

    def summary(self) -> SittingSummary:
        firsts: dict[Entry, Answered] = {}
        for step in self.done:
            firsts.setdefault(step.entry, step)
        missed = tuple(entry for entry, first in firsts.items() if first.is_missed)
        named = {
            result.mistake: (step.entry, result.feedback)
            for step in self.done
            for result in step.attempt.result.by_part.values()
            if result.mistake
        }
        return SittingSummary(
            len(self.done),
            len(firsts),
            len(firsts) - len(missed),
            sum(s.attempt.result.self_score > 0 for s in firsts.values() if not s.is_missed),
            sum(step.attempt.seconds for step in self.done),
            missed,
            tuple(named.values()),
        )
