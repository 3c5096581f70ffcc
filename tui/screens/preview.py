"""An author's view of a bank: each question as students see it, drawn again on every save."""

import asyncio
from typing import ClassVar

from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from examfit.engine.base.errors import InputError
from examfit.engine.model.variant import Variant, translated
from examfit.engine.session.answering import Answering
from examfit.engine.session.preview import EditedBank
from examfit.graders.result import Answer
from examfit.i18n import N_, _, active
from examfit.tui import render
from examfit.tui.inputs.question import QuestionView
from examfit.tui.screens.asking import Practice
from examfit.tui.screens.page import wait
from examfit.tui.widgets.bars import key
from examfit.tui.widgets.text import Body, literal

_POLL_SECONDS = 0.25
_MOST_FAULTS = 3


class Preview(Practice):
    DEFAULT_CSS = """
    Preview #faults {
        width: 100%; max-width: 104; max-height: 10; padding: 0 1; border-left: outer $error;
    }
    """
    KEYS: ClassVar[list[Binding]] = [
        key("enter", "enter", N_("Check")),
        key("enter", "marked", N_("Done")),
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

    def __init__(self, bank: EditedBank, seed: int) -> None:
        super().__init__()
        self.bank, self.seed = bank, seed
        self._solved = False  # the solution is shown, and stays so while the author edits it
        self._drawing = asyncio.Lock()

    def content(self) -> ComposeResult:
        self.faults = Static(id="faults")
        self.faults.display = False
        yield self.faults
        yield Body()

    def on_mount(self) -> None:
        self.top.show(self.bank.files[0].name, _("Drawing the question…"))
        self._refresh(read=True)
        self.set_interval(_POLL_SECONDS, self._poll)

    def _poll(self) -> None:
        if self.is_active and self.bank.was_saved():
            self._refresh(read=True)

    def _refresh(self, *, read: bool = False) -> None:
        async def refresh() -> None:
            async with self._drawing:
                if read:
                    await wait(self.bank.read)
                await self._show()
                self.show_keys()

        # Not exclusive: stopping one halfway would lose what the author has typed.
        self.run_worker(refresh())

    async def _show(self) -> None:
        bank, current = self.bank, self.bank.current
        self._show_faults(bank.faults)
        if current is None or current not in bank.questions:
            self.top.show(self.top.title)
            return
        path, name = current
        place = _("{number} of {count}  ·  seed {seed}  ·  {lang}").format(
            number=bank.position + 1, count=len(bank.questions), seed=self.seed, lang=active()
        )
        own: list[str] = []
        try:
            drawn = await wait(bank.draw, current, self.seed)
        except InputError as error:
            drawn, own = None, [str(error).replace(str(path), path.name, 1)]
        if drawn:
            await self._put(drawn)
        elif self.view and self.view.variant.id != name:
            await self.put(Body())
        self.top.show(f"{path.name}: {name}", place)
        self.show_keys()
        if not own and bank.current == current:
            own = await wait(bank.try_out, current, render.problems)
        self._show_faults([*own, *bank.faults])

    async def _put(self, variant: Variant) -> None:
        old = self.view
        answering = Answering(self.desk, variant)
        view = self.view_of(answering, _kept(old, answering) if old else "")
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
        return {
            "enter": self.is_asking,
            "retry": bool(self.view and self.view.result) and not self.is_marking,
            "marked": self.is_marking,
            "hint": self.is_asking and self.answering.has_hint,
            "solution": bool(self.view) and not self._solved,
        }.get(action, True)

    def usable_keys(self) -> list[Binding]:
        """Here the language key is in the bar, and so would be listed twice."""
        keys = super().usable_keys()
        return [binding for binding in keys if binding.show or binding.action != "language"]

    def action_retry(self) -> None:
        self._solved = False
        self._refresh()

    def action_solution(self) -> None:
        self._solved = True
        self._refresh()

    def action_question(self, by: int) -> None:
        self.bank.move(by)
        self.action_retry()

    def action_seed(self, by: int) -> None:
        if by < 0 and self.own_keys:
            raise SkipAction
        self.seed = max(self.seed + by, min(self.seed, 0))
        self._refresh()

    async def rebuild(self) -> None:
        self._refresh(read=True)


def _kept(old: QuestionView, answering: Answering) -> Answer:
    """What was typed, if it is still an answer to the same thing."""

    def form(variant: Variant) -> object:
        return variant.id, variant.seed, [(part.id, part.key.type) for part in variant.parts]

    new = answering.variant
    if form(old.variant) != form(new) or answering.variant.is_flashcard:
        return ""
    return old.answer if old.variant.lang == new.lang else translated(old.answer, old.variant, new)
