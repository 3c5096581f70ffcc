"""A question being answered, in the study screen, in plain mode or in the preview."""

from msgspec.structs import replace

from examfit.engine.model.self_marking import (
    Ticks,
    markable,
    marked,
    part_result,
    ticks_of,
    unjudged,
)
from examfit.engine.model.variant import Part, Variant, translated
from examfit.engine.planning.memory import Rating, rate
from examfit.engine.session import drafts
from examfit.engine.session.desk import Desk
from examfit.engine.session.repeats import narrowed, rate_repeat
from examfit.engine.session.self_marks import EarlierMarks
from examfit.engine.worker import timed_grading
from examfit.engine.worker.jobs import NextStep
from examfit.graders.forms import Lines, Prose
from examfit.graders.keys import Key
from examfit.graders.parts import settle
from examfit.graders.result import Answer, PartAnswer, Result
from examfit.i18n import _


class Answering:
    """One variant, the help that was given on it, the time spent, and at last its result.

    `hint`, `check` and `grade` leave the question open, and may wait for the worker in any thread.
    `close` gives it a result, and `reopen` takes that back. Only `Sitting` stores answers.
    If it is `lasting`, the help and a text outlast the run until then: see `drafts`.
    """

    def __init__(
        self,
        desk: Desk,
        variant: Variant,
        *,
        lasting: bool = False,
        earlier: EarlierMarks | None = None,
    ) -> None:
        self._desk, self.variant = desk, variant
        self._is_lasting = lasting
        draft = drafts.load(desk.cache, variant) if lasting else drafts.Draft()
        self.helped = draft.helped
        self.earlier = earlier or EarlierMarks()
        self.answer: Answer = draft.entered  # as last handed in or put aside
        self.result: Result | None = None
        self._seconds, self._since = 0.0, desk.clock()

    @property
    def seconds(self) -> float:
        """How long the question has been open."""
        running = 0.0 if self.result else (self._desk.clock() - self._since).total_seconds()
        return self._seconds + max(running, 0.0)

    @property
    def needs_worker(self) -> bool:
        """Whether `check` and `grade` may wait."""
        return not timed_grading.is_light(self.variant)

    @property
    def has_hint(self) -> bool:
        has_lines = any(isinstance(part.key.form, Lines) for part in self.variant.parts)
        return bool(self.variant.hint) or has_lines

    def hint(self, key: Key, entered: PartAnswer) -> str:
        """Markdown, for a student who has entered this in the part with that key. May be empty."""
        texts = [self.variant.hint]
        if isinstance(key.form, Lines) and (
            line := self._desk.worker.submit(NextStep(key, list(entered))).result()
        ):
            texts.append(_("A next step is `{line}`").format(line=line))
        hint = "\n\n".join(filter(None, texts))
        if hint:
            self.note_help()
        return hint

    def note_help(self) -> None:
        self.helped = True
        self.put_aside(self.answer)

    def put_aside(self, entered: Answer, *, beside_key: bool = False) -> None:
        """Keep what was entered, in case the question is left. By then a key in sight was help."""
        self.answer = entered
        if self._is_lasting:
            drafts.keep(self._desk.cache, self.variant, entered, helped=self.helped or beside_key)

    def check(self, key: Key, entered: PartAnswer) -> Result:
        """The result of one part alone. To be told of a wrong line or program is help."""
        prompt = next((part.prompt for part in self.variant.parts if part.key is key), "")
        alone = replace(self.variant, parts=(Part(key, prompt=prompt),))
        result = timed_grading.grade(self._desk.worker, alone, entered, self._desk.runner.grade)
        if (result.line and result.counts) or (key.programs and result.verdict == "wrong"):
            self.note_help()
        return self.earlier.applied(alone, entered, result)

    def grade(self, answer: Answer, final: bool = False) -> Result:
        """If `final`, the answer cannot be corrected any more, so what is unreadable is wrong."""
        result = timed_grading.grade(
            self._desk.worker, self.variant, answer, self._desk.runner.grade
        )
        result = settle(result, self.variant.points) if final else result
        return self.earlier.applied(self.variant, answer, result)

    def needs_correction(self, answer: Answer, result: Result) -> bool:
        """Whether a part could not be graded as it stands. A written answer never is graded."""
        written = [p for p in self.to_mark(answer, result) if isinstance(p.key.form, Prose)]
        return any(
            not part_result(p, result).counts for p in self.variant.parts if p not in written
        )

    def to_mark(self, answer: Answer, result: Result) -> list[Part]:
        """The parts that the student must mark before the result counts."""
        parts = unjudged(self.variant, answer, result)
        return [part for part in parts if not part_result(part, result).counts]

    def marked(self, answer: Answer, result: Result, ticks: Ticks) -> Result:
        return marked(self.variant, answer, result, ticks)

    @property
    def disputable(self) -> list[Part]:
        """Once there is a result: the parts on which the student has the last word."""
        return markable(self.variant, self.answer, self.result) if self.result else []

    def overruled(self) -> Result | None:
        """The result after "I was right", or after taking that back. None if ticks must tell."""
        match self.disputable:
            case [part] if self.result and not isinstance(part.key.form, Prose):
                ticks = () if ticks_of(self.result).get(part.id) else (0,)
                return self.marked(self.answer, self.result, {part.id: ticks})
        return None

    def rating(self, answer: Answer, result: Result) -> Rating:
        """What this outcome says of the student's memory."""
        if self.variant.whole:
            return rate_repeat(self.variant, result)
        own = Rating.__members__.get(str(answer).upper()) if self.variant.is_flashcard else None
        return own or rate(result, hinted=self.helped)

    def close(self, answer: Answer, result: Result) -> None:
        self._seconds = self.seconds
        self.answer, self.result = answer, result
        if self._is_lasting:
            drafts.discard(self._desk.cache, self.variant)

    def reopen(self) -> None:
        """Take the result back. Help and time still count, and the solution to a miss is help."""
        self.helped |= bool(self.result and self.result.verdict != "correct")
        self.result, self._since = None, self._desk.clock()
        self.put_aside(self.answer)

    def translate(self, variant: Variant, entered: Answer) -> Answer:
        """Go on with the same draw in another language, and return `entered` in it. May wait."""
        old = self.variant
        self.variant = narrowed(variant, [part.id for part in old.parts])
        entered = translated(entered, old, self.variant)
        if self.result:
            self.answer = entered
            regraded = self.marked(entered, self.grade(entered, final=True), ticks_of(self.result))
            if regraded.verdict == self.result.verdict:
                self.result = regraded
        return entered
