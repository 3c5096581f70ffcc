"""A variant with its inputs and, once graded, its verdicts and worked solution."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widget import Widget

from examfit.engine.model.self_marking import Ticks, part_result
from examfit.engine.model.variant import Part, Variant, part_answer
from examfit.graders.forms import Prose
from examfit.graders.result import Answer, PartAnswer, Result
from examfit.i18n import N_, _
from examfit.tui import wording
from examfit.tui.inputs import input_for
from examfit.tui.inputs.base import AnswerInput, Marker
from examfit.tui.inputs.card import CardInput
from examfit.tui.widgets.text import Body, Doc

if TYPE_CHECKING:
    from examfit.tui.inputs.marking import Marking

CASE_PARTS = 4  # from this many parts on, a wide window has the data beside them


class Data(VerticalScroll, can_focus=False):
    """The prompt that the parts of a case share."""


class QuestionView(Body):
    """Study, exams, reviews and the preview all show a question through this."""

    def __init__(self, variant: Variant, answer: Answer = "", marker: Marker | None = None) -> None:
        super().__init__()
        self.variant = variant
        self.result: Result | None = None
        self.inputs = [input_for(p.key, part_answer(p, answer), marker) for p in variant.parts]
        self.notes = [Doc(classes="note") for _part in variant.parts]
        self.hint = Doc(classes="note")
        self.solution = Doc()
        self.own_note, self._own_note = Doc(classes="note"), ""
        is_case = len(variant.all_parts) >= CASE_PARTS
        self._data = Data(Doc(variant.prompt)) if is_case else Doc(variant.prompt)
        self.set_class(is_case, "-case")
        self._left_at = 0.0  # where the parts were scrolled to before a look at the data
        for widget in (*self.inputs, *self.notes):
            widget.set_class(variant.has_parts, "-part")
        self.missed: Ticks = {}  # the marking points that the last written answer lacked
        self.marking: list[Marking] = []  # the parts that the student is marking just now
        self._markings: dict[int, Marking] = {}  # those and the written answers, by place
        self._objected: list[PartAnswer] = []  # the entries that could not be graded
        self._explanation = variant.explanation
        if not variant.has_parts and isinstance(card := self.inputs[0], CardInput):
            card.back, self._explanation = wording.paragraphs(card.back, variant.explanation), ""

    def compose(self) -> ComposeResult:
        yield self._data
        for part, answer_input, note in zip(
            self.variant.parts, self.inputs, self.notes, strict=True
        ):
            lead_in = wording.lead_in(self.variant, part)
            if prompt := wording.paragraphs(lead_in, wording.part_prompt(self.variant, part)):
                yield Doc(prompt)
            yield answer_input
            yield note
        yield self.hint
        yield self.solution
        yield self.own_note

    @property
    def shows_solution(self) -> bool:
        card = self.inputs[0]
        is_turned = self.variant.is_flashcard and isinstance(card, CardInput) and card.turned
        return is_turned or (self.result is not None and not self.marking)

    def set_note(self, typed: str) -> None:
        """The student's own, which may give the answer away and so waits for the solution."""
        self._own_note = typed
        self._show_own_note()

    def _show_own_note(self) -> None:
        self.own_note.show(wording.own_note(self._own_note) if self.shows_solution else "")

    @property
    def answer(self) -> Answer:
        if not self.variant.has_parts:
            return self.inputs[0].value
        return {p.id: i.value for p, i in zip(self.variant.parts, self.inputs, strict=True)}

    @property
    def focused_input(self) -> AnswerInput:
        return next((i for i in self.inputs if i.target is self.screen.focused), self.inputs[0])

    def focus_input(self, answer_input: AnswerInput | None = None) -> None:
        """Without an argument: the first open one, with the question's start left in view."""
        chosen = answer_input or next((i for i in self.inputs if not i.is_complete), self.inputs[0])
        self.screen.set_focus(chosen.target, scroll_visible=False)
        if answer_input:
            self.call_after_refresh(self.scroll_to_widget, chosen, animate=False)

    @property
    def _is_data_beside(self) -> bool:
        return self._data.styles.dock == "left"

    @property
    def hides_data(self) -> bool:
        """Whether some of what the parts refer to can be out of sight."""
        scrolled = self._data if self._is_data_beside else self
        return self.variant.has_parts and scrolled.max_scroll_y > 0

    def turn_to_data(self) -> None:
        """Scroll to the data, or back from them. The focus stays, so typing leads back too."""
        if self._is_data_beside:
            data = self._data
            is_through = data.scroll_y >= data.max_scroll_y
            data.scroll_to(y=0 if is_through else data.scroll_y + data.size.height, animate=False)
        elif self.scroll_y > 0:
            self._left_at = self.scroll_y
            self.scroll_to(y=0, animate=False)
        elif self._left_at:
            self.scroll_to(y=self._left_at, animate=False)
        elif not self.result:
            self.focus_input(self.focused_input)

    @property
    def enter_label(self) -> str:
        """What Enter does just now, unless it ends the answer or the marking."""
        if self.marking:
            return N_("Next part") if self.screen.focused in self.marking[:-1] else ""
        current = self.focused_input
        return current.enter_label or (N_("Next part") if self._after(current) else "")

    def _after(self, current: AnswerInput) -> list[AnswerInput]:
        following = self.inputs[self.inputs.index(current) + 1 :]
        # Back for a correction, the later parts are done.
        return [i for i in following if not (self._objected and i.is_complete)]

    async def enter(self) -> bool:
        """What Enter does. True if the student is done with the last part, or with marking it."""
        if self.marking:
            at = next((i for i, m in enumerate(self.marking) if m is self.screen.focused), 0)
            for marking in self.marking[at + 1 : at + 2]:
                self._focus_marking(marking)
            return at + 1 == len(self.marking)
        current = self.focused_input
        if self.result or not await current.enter():
            self._show_own_note()  # a card may have been turned
            return False
        if following := self._after(current):
            self.focus_input(following[0])
        return not following

    def _by_part(self, result: Result) -> list[Result]:
        return [part_result(part, result) for part in self.variant.parts]

    def _note(self, index: int, verdict: str, markdown: str) -> None:
        note = self.notes[index]
        note.set_classes(["note", f"-{verdict}", *["-part"] * self.variant.has_parts])
        note.show(markdown)

    def on_answer_input_edited(self, event: AnswerInput.Edited) -> None:
        """An objection is to the answer as it was."""
        index = self.inputs.index(event.answer_input)
        is_changed = self._objected and self._objected[index] != event.answer_input.value
        if is_changed and self.result is None and self.notes[index].markdown:
            self.notes[index].show("")

    def show_hint(self, markdown: str) -> None:
        self.hint.show(wording.paragraphs(f"**{_('Hint:')}** {markdown}"))
        self.call_after_refresh(self.scroll_to_widget, self.hint, animate=False)

    def object_to(self, result: Result) -> None:
        """Say why the answer cannot be graded as it stands, and go to the place."""
        first, self._objected = None, [i.value for i in self.inputs]
        for index, part in enumerate(self._by_part(result)):
            answer_input = self.inputs[index]
            is_written = isinstance(self.variant.parts[index].key.form, Prose)
            if part.counts or (is_written and answer_input.is_complete):
                self._note(index, "unreadable", "")
                continue
            blank = _("Nothing is entered yet. If you do not know, give up and see the solution.")
            entered = "".join(answer_input.value).strip()
            self._note(index, part.verdict, wording.judged(part) if entered else blank)
            answer_input.point_at(part)
            first = index if first is None else first
        if first is not None:
            self.focus_input(self.inputs[first])
            self.call_after_refresh(self.scroll_to_widget, self.notes[first], animate=False)

    @property
    def ticks(self) -> Ticks:
        return {marking.part.id: tuple(sorted(marking.ticks)) for marking in self.marking}

    def ask_for_marks(self, result: Result, parts: Sequence[Part]) -> None:
        """Lock the answer, and set these parts beside their keys. `ticks` has the outcome."""
        self.show_result(result, scroll=False)
        for index, of_part in enumerate(self._by_part(result)):
            if self.variant.parts[index] in parts:
                self.marking.append(self._beside_key(index, of_part))
                self.notes[index].show("")
        self.solution.show("")
        self._show_own_note()
        self.can_focus = False
        self._focus_marking(self.marking[0])

    def _beside_key(self, index: int, result: Result) -> "Marking":
        """Show a part's answer and key in place of its input."""
        from examfit.tui.inputs.marking import Marking

        self._drop_marking(index)
        part, answer_input = self.variant.parts[index], self.inputs[index]
        marking = Marking(part, answer_input.value, result, self.missed.get(part.id, ()))
        self._markings[index], answer_input.display = marking, False
        self.mount(marking, after=answer_input)
        return marking

    def _drop_marking(self, index: int) -> None:
        if old := self._markings.pop(index, None):
            old.display = False
            old.remove()

    def _focus_marking(self, marking: "Marking") -> None:
        def scroll() -> None:
            region = marking.virtual_region
            # One below the other, the points come last, and they matter most.
            lowest = region.y if marking.is_wide else region.bottom
            y = max(min(region.y - 2, region.bottom - self.size.height), lowest - self.size.height)
            self.scroll_to(y=y, animate=False, immediate=True)

        self.screen.set_focus(marking, scroll_visible=False)
        self.call_after_refresh(scroll)

    def show_result(self, result: Result | None, *, scroll: bool = True) -> None:
        """With None, show the keys and the solution without any verdict."""
        self.marking = []
        self.result = result or Result("wrong")
        results = self._by_part(self.result)
        for index, (part, of_part) in enumerate(zip(self.variant.parts, results, strict=True)):
            answer_input = self.inputs[index]
            entered = bool("".join(answer_input.value).strip())
            answer_input.reveal(of_part.graded)
            answer_input.display = entered or answer_input.shows_key
            said = wording.verdict(of_part) if answer_input.shows_key else wording.judged(of_part)
            said = said if entered else wording.unanswered() if result else ""
            is_plain = of_part.graded.verdict == "correct" and not of_part.carried
            self._drop_marking(index)
            if of_part.self_mark and isinstance(part.key.form, Prose):
                self._beside_key(index, of_part).reveal(of_part)
                is_plain = True
            key = "" if answer_input.shows_key or is_plain else wording.key_line(part.key)
            kind = of_part.verdict if result else "key"
            self._note(index, kind, wording.paragraphs(said, key, part.explanation))
        is_sum = result and len(results) > 1 and result.counts
        overall = f"{_('All parts together:')} {wording.verdict(self.result)}" if is_sum else ""
        self.solution.show(wording.paragraphs(overall, self._explanation))
        self._show_own_note()
        self.hint.show("")
        self.can_focus = True
        self.screen.set_focus(self, scroll_visible=False)
        if scroll:
            missed = (i for i, r in enumerate(results) if r.verdict != "correct")
            self.call_after_refresh(self._scroll_to_verdict, next(missed, len(results) - 1))

    def _scroll_to_verdict(self, index: int) -> None:
        """As much of the solution as fits, without losing sight of this part's answer."""
        shown: Widget = self._markings.get(index, self.inputs[index])
        shown = shown if shown.display else self.notes[index]
        top = shown.virtual_region.y - 2
        verdict = self.notes[index].virtual_region.y + 2 - self.size.height
        self.scroll_to(y=max(top, verdict), animate=False, immediate=True)
