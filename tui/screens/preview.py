"""An author's view of a bank: each question as students see it, drawn again on every save."""

import asyncio
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from examfit.engine.base import preferences
from examfit.engine.base.errors import Fault, InputError
from examfit.engine.base.locations import Home
from examfit.engine.catalog.catalog import unknown
from examfit.engine.catalog.check.showing import text_faults
from examfit.engine.model.findings import Listed, Survey
from examfit.engine.model.variant import Variant, translated
from examfit.engine.session.desk import Desk
from examfit.engine.worker.jobs import DrawFromFile, NextStep, SurveyFile, TryQuestions
from examfit.graders.keys import DerivationKey
from examfit.graders.result import Answer
from examfit.i18n import N_, _, active
from examfit.tui import render, wording
from examfit.tui.app import Examfit
from examfit.tui.screens.asking import Asking
from examfit.tui.screens.page import key, wait
from examfit.tui.widgets.question import QuestionView
from examfit.tui.widgets.text import Body, literal

_POLL_SECONDS = 0.25
_SEEDS = 10
_MOST_FAULTS = 3


@contextmanager
def previewing(home: Home, files: list[Path], question: str | None, seed: int) -> Iterator[Examfit]:
    """The app has a home of its own, so that nothing it does can reach the student's."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        Desk(Home.at(Path(scratch)), tuple(files), create=False) as desk,
    ):
        desk.prefer(dark=preferences.load(home).dark)
        yield _PreviewApp(desk, lambda desk: Preview(files, question, seed))


class _PreviewApp(Examfit):
    CSS_PATH = str(Path(__file__).parent.parent / "app.tcss")

    def on_mount(self, event: events.Mount | None = None) -> None:
        if event:
            event.prevent_default()  # loading the catalog, which refuses a broken bank
        self.push_screen(self._opening(self.desk))


class Preview(Asking):
    DEFAULT_CSS = """
    Preview #faults {
        width: 100%; max-width: 104; max-height: 10; padding: 0 1; border-left: outer $error;
    }
    """
    KEYS: ClassVar[list[Binding]] = [
        key("enter", "enter", N_("Check")),
        key("enter", "retry", N_("Try again")),
        key("ctrl+n", "question(1)", N_("Next")),
        key("ctrl+p", "question(-1)", N_("Previous")),
        key("ctrl+s", "seed(1)", N_("Next seed")),
        key("ctrl+r", "seed(-1)", N_("Previous seed"), show=False),
        key("ctrl+t", "hint", N_("Hint")),
        key("ctrl+g", "solution", N_("Solution")),
        key("ctrl+l", "language", N_("Deutsch/English")),
        key("escape", "app.quit", N_("Quit")),
    ]

    def __init__(self, files: list[Path], question: str | None, seed: int) -> None:
        super().__init__()
        self.files, self.seed = files, seed
        self.question: tuple[Path, str] | None = None
        self._asked_for = question
        self._surveys: dict[Path, Survey] = {}
        self._position = 0
        self._stamps = self._stamped()
        self._solved = False  # the solution is shown, and stays so while the author edits it
        self._drawing = asyncio.Lock()

    def content(self) -> ComposeResult:
        self.faults = Static(id="faults")
        self.faults.display = False
        yield self.faults
        yield Body()

    def on_mount(self) -> None:
        self.top.show(self.files[0].name, _("Drawing the question…"))
        self._refresh(read=True)
        self.set_interval(_POLL_SECONDS, self._poll)

    def _stamped(self) -> list[object]:
        # By path and not by handle, since many editors save by renaming a new file.
        stats = (file.stat() for file in self.files)
        try:
            return [(s.st_ino, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for s in stats]
        except OSError:
            return []

    def _poll(self) -> None:
        if self.is_active and (stamps := self._stamped()) != self._stamps:
            self._stamps = stamps
            self._refresh(read=True)

    @property
    def _questions(self) -> dict[tuple[Path, str], Listed]:
        surveys = self._surveys.items()
        return {(path, q.entry.id): q for path, survey in surveys for q in survey.questions}

    def _refresh(self, *, read: bool = False) -> None:
        async def refresh() -> None:
            async with self._drawing:
                if read:
                    await self._read()
                await self._show()
                self.show_keys()

        # Not exclusive: stopping one halfway would lose what the author has typed.
        self.run_worker(refresh())

    async def _read(self) -> None:
        jobs = {file: self.desk.worker.submit(SurveyFile(str(file))) for file in self.files}
        self._surveys = {file: await wait(job.result) for file, job in jobs.items()}
        names = list(self._questions)
        broken = any(survey.faults for survey in self._surveys.values())
        if self._asked_for:
            self.question = next((name for name in names if name[1] == self._asked_for), None)
            if self.question is None and not broken:
                known = (question for _path, question in names)
                raise unknown(_("There is no question {name}."), self._asked_for, known)
            self._asked_for = None if self.question else self._asked_for
        elif names and self.question not in names and not (broken and self.question):
            self.question = names[min(self._position, len(names) - 1)]
        elif not names and not broken:
            raise InputError(_("This is a blueprint. Try it with `examfit exam FILE`."))

    async def _show(self) -> None:
        surveys, questions = self._surveys.values(), self._questions
        faults = [_said(f) for survey in surveys for f in (*survey.faults, *survey.lesser)]
        self._show_faults(faults)
        if self.question is None or self.question not in questions:
            self.top.show(self.top.title)
            return
        path, name = self.question
        self._position = list(questions).index(self.question)
        place = _("{number} of {count}  ·  seed {seed}  ·  {lang}").format(
            number=self._position + 1, count=len(questions), seed=self.seed, lang=active()
        )
        own: list[str] = []
        drawn = None
        try:
            if questions[self.question].sound:
                job = self.desk.worker.submit(DrawFromFile(str(path), name, self.seed, active()))
                drawn = await wait(job.result)
        except InputError as error:
            own = [str(error).replace(str(path), path.name, 1)]
        if drawn:
            await self._put(drawn)
        elif self.view and self.view.variant.id != name:
            await self.put(Body())
        self.top.show(f"{path.name}: {name}", place)
        self.show_keys()
        if not own and self.question == (path, name):
            own = await self._tried(path, name)
        self._show_faults([*own, *faults])

    async def _tried(self, path: Path, name: str) -> list[str]:
        try:
            trial = await wait(
                self.desk.worker.submit(TryQuestions(str(path), (name,), _SEEDS)).result
            )
        except InputError as error:
            return [str(error)]
        unshown = text_faults(str(path), trial.texts, render.problems, advice="")
        return [_said(fault) for fault in (*trial.stopping, *trial.lesser, *unshown)]

    async def _put(self, variant: Variant) -> None:
        old = self.view
        view = QuestionView(variant, _kept(old, variant) if old else "", self.mark)
        await self.put(view)
        if self._solved:
            view.show_result(None, scroll=False)
        if old and old.variant.id == variant.id:
            view.call_after_refresh(view.scroll_to, y=old.scroll_y, animate=False)

    def _show_faults(self, faults: list[str]) -> None:
        lines = list(dict.fromkeys(faults))
        if (more := len(lines) - _MOST_FAULTS) > 0:
            rest = _("… and {count} more, which `examfit check` lists.").format(count=more)
            lines[_MOST_FAULTS:] = [rest]
        self.faults.display = bool(lines)
        self.faults.update(literal("\n".join(lines)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        view = self.view
        asking = bool(view and not view.result)
        has_steps = bool(view and any(p.key.type == "derivation" for p in view.variant.parts))
        return {
            "enter": asking,
            "retry": bool(view and view.result),
            "hint": asking and bool((view and view.variant.hint) or has_steps),
            "solution": bool(view) and not self._solved,
        }.get(action, True)

    def usable_keys(self) -> list[Binding]:
        """Here the language key is in the bar, and so would be listed twice."""
        keys = super().usable_keys()
        return [binding for binding in keys if binding.show or binding.action != "language"]

    async def submitted(self) -> None:
        if (view := self.view) and not view.result:
            result = await self.grade(view.variant, view.answer)
            if view is self.view:  # a save may have replaced it meanwhile
                view.show_result(result) if result.counts else view.object_to(result)
                self.show_keys()

    def action_retry(self) -> None:
        self._solved = False
        self._refresh()

    def action_solution(self) -> None:
        self._solved = True
        self._refresh()

    def action_hint(self) -> None:
        async def hint() -> None:
            if view := self.view:
                current, step = view.focused_input, None
                part = view.variant.parts[view.inputs.index(current)]
                if isinstance(part.key, DerivationKey):
                    job = self.desk.worker.submit(NextStep(part.key, list(current.value)))
                    step = await wait(job.result)
                view.show_hint(wording.hint(view.variant, step))

        self.start(hint)

    def action_question(self, by: int) -> None:
        if names := list(self._questions):
            at = names.index(self.question) if self.question in names else self._position
            self.question, self._asked_for = names[(at + by) % len(names)], None
            self.action_retry()

    def action_seed(self, by: int) -> None:
        self.seed = max(self.seed + by, min(self.seed, 0))
        self._refresh()

    async def rebuild(self) -> None:
        self._refresh(read=True)


def _said(fault: Fault) -> str:
    return str(Fault(Path(fault.file).name, fault.line, fault.message, fault.suggestion))


def _kept(old: QuestionView, new: Variant) -> Answer:
    """What was typed, if it is still an answer to the same thing."""

    def form(variant: Variant) -> object:
        return variant.id, variant.seed, [(part.id, part.key.type) for part in variant.parts]

    if form(old.variant) != form(new) or new.type == "card":
        return ""
    return old.answer if old.variant.lang == new.lang else translated(old.answer, old.variant, new)
