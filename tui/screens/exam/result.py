"""After the hand-in: the grade, where the points went, and each question with its solution."""

import re
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from examfit.engine.model.lesson import LessonEntry
from examfit.engine.session import lessons, past_exams
from examfit.engine.session.past_exams import Finished, QuestionScore
from examfit.engine.session.study import Sitting
from examfit.i18n import N_, _
from examfit.tui import summary, wording
from examfit.tui.inputs.question import QuestionView
from examfit.tui.screens.dialogs import Ask
from examfit.tui.screens.exam import texts
from examfit.tui.screens.lesson import LessonPage
from examfit.tui.screens.page import BACK
from examfit.tui.screens.personal import Personal
from examfit.tui.screens.study import Study
from examfit.tui.screens.tabs import TAB_KEYS, Tabbed
from examfit.tui.theme import VERDICT_INKS, Ink
from examfit.tui.widgets.bars import bar, key
from examfit.tui.widgets.menu import Menu, Row
from examfit.tui.widgets.text import Doc

WEAK, SHAKY = 0.5, 0.75  # of a topic's points, below which it is red or yellow


def _verdict(scored: QuestionScore) -> str:
    if scored.at_stake:
        return "undecided"
    return "wrong" if not scored.points else "partial" if scored.missed else "correct"


class ExamResult(Tabbed):
    KEYS: ClassVar[list[Binding]] = [
        key("enter", "review", N_("Review")),
        *TAB_KEYS,
        key("d", "drill", N_("Drill what I missed")),
        key("x", "export", N_("Export")),
        BACK,
    ]
    TABS = (N_("Result"), N_("Questions"), N_("Mistakes"))
    menu: Menu | None = None

    def __init__(self, exam: Finished, ending: str = "") -> None:
        """`ending` says why the exam has just ended, if the student did not hand it in here."""
        super().__init__()
        self.exam, self.ending = exam, ending

    def tab_content(self) -> ComposeResult:
        outcome = self.exam.outcome
        self.top.show(self.exam.paper.title, _("Grade {grade}").format(grade=outcome.grade))
        if self.tab == 2:
            self.menu = None
            yield Doc(texts.losses(self.exam))
            return
        if self.tab == 0:
            yield Doc(texts.result(self.exam, self.ending))
        self.menu = Menu(self._questions() if self.tab else self._topics())
        yield self.menu

    def _topics(self) -> list[Row]:
        """A row's value is the question in which that topic lost most."""
        exam = self.exam
        rows = [Row((*texts.topic_cells(self.desk, exam, None), ""))]
        for topic in texts.topics(exam):
            pairs = enumerate(zip(exam.paper.questions, exam.outcome.questions, strict=True))
            kept = {
                index: scored.points - scored.max_points
                for index, (asked, scored) in pairs
                if (asked.variant.course, asked.variant.topic) == (topic.course, topic.topic)
            }
            judged = topic.max_points - topic.at_stake
            share = topic.points / judged if judged else 1
            colour: Ink | None = "error" if share < WEAK else "warning" if share < SHAKY else None
            cells = *texts.topic_cells(self.desk, exam, topic), bar(topic.points / topic.max_points)
            rows.append(Row(cells, min(kept, key=kept.__getitem__), colour))
        return rows

    def _questions(self) -> list[Row]:
        rows = [
            Row((_("Question"), _("Points"), *texts.self_marked_cell(self.exam, None), _("Time")))
        ]
        for index, scored in enumerate(self.exam.outcome.questions):
            variant, verdict = self.exam.paper.questions[index].variant, _verdict(scored)
            title = self.desk.catalog.subject(variant.course, variant.topic, variant.objective)
            cells = (
                f"{wording.MARKS[verdict]} {index + 1:>2}  {title}",
                texts.out_of(scored.points, scored.max_points),
                *texts.self_marked_cell(self.exam, scored.self_marked),
                wording.clock(scored.seconds),
            )
            rows.append(Row(cells, index, VERDICT_INKS[verdict]))
        return rows

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "drill" or any(scored.missed for scored in self.exam.outcome.questions)

    def action_review(self) -> None:
        missed = (i for i, scored in enumerate(self.exam.outcome.questions) if scored.missed)
        self.app.push(Review(self.exam, self.menu.value if self.menu else next(missed, 0)))

    def action_drill(self) -> None:
        pairs = zip(self.exam.paper.questions, self.exam.outcome.questions, strict=True)
        variants = [question.variant for question, scored in pairs if scored.missed]
        pool = [e for v in variants if (e := self.desk.catalog.entry(v.course, v.id))]
        if pool:
            self.app.push(Study(Sitting(self.desk, pool, pool)))
        else:
            self.tell(_("These questions are no longer in any loaded bank."))

    def action_export(self) -> None:
        prompt = _("Your name, as your instructor should see it:")
        dialog = Ask(_("Export the result"), prompt, self.desk.preferences.name)
        self.app.push_screen(dialog, self._ask_file)

    def _ask_file(self, name: str | None) -> None:
        if not name:
            return
        exam = self.exam

        def write(typed: str | None) -> None:
            if not typed:
                return
            with self.reporting():
                if (path := Path(typed).expanduser().absolute()).is_dir():
                    path /= suggested
                past_exams.export(exam, name, path)
                self.tell(_("Saved as {path}").format(path=path))

        self.desk.prefer(name=name)
        stem = re.sub(r"\W+", "-", f"{exam.paper.blueprint} {name}")[:80].strip("-")
        suggested = f"{stem}-{exam.finished:%Y%m%d-%H%M}.json"
        self.app.push_screen(Ask(_("Export the result"), _("Save it as:"), suggested), write)


class Review(Personal):
    KEYS: ClassVar[list[Binding]] = [
        key("right,enter,ctrl+n", "step(1)", N_("Next")),
        key("left,ctrl+p", "step(-1)", N_("Previous")),
        key("f4", "lesson", N_("Lesson")),
        BACK,
    ]
    HELP = ""

    def __init__(self, exam: Finished, index: int) -> None:
        super().__init__()
        self.exam, self.index = exam, index

    async def on_mount(self) -> None:
        await self.rebuild()

    @property
    def _lesson(self) -> LessonEntry | None:
        return lessons.of(self.desk.catalog, self.exam.paper.questions[self.index].variant)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return (
            bool(self._lesson) if action == "lesson" else super().check_action(action, parameters)
        )

    def action_lesson(self) -> None:
        if lesson := self._lesson:
            self.app.push(LessonPage(lesson))

    async def action_step(self, by: int) -> None:
        self.index = (self.index + by) % len(self.exam.paper.questions)
        await self.rebuild()

    async def rebuild(self) -> None:
        questions, scored = self.exam.paper.questions, self.exam.outcome.questions[self.index]
        self.top.show(
            f"{self.index + 1}/{len(questions)} · {texts.section(self.exam.paper, self.index)}",
            f"{wording.MARKS[_verdict(scored)]} {texts.out_of(scored.points, scored.max_points)}"
            f" · {wording.clock(scored.seconds)}",
        )
        view = QuestionView(questions[self.index].variant, self.exam.sheet.answers[self.index])
        await self.put(view)
        view.show_result(scored.result, scroll=False)
        self.show_keys()
        if scored.missed and (lesson := self._lesson):
            view.hint.show(summary.lesson_offer(self.desk, lesson))
