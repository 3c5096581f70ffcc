"""Driving the app with Textual's pilot."""

import asyncio
import time
from contextlib import asynccontextmanager, contextmanager
from unittest.mock import patch

from textual import events

from examfit.engine.session.preview import EditedBank, scratch_desk
from examfit.engine.session.study import Sitting
from examfit.tui.app import Examfit
from examfit.tui.screens.preview import Preview
from examfit.tui.screens.study import Study


class Student:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return self.app.screen

    @property
    def text(self):
        """What the terminal shows."""
        return "\n".join(strip.text for strip in self.screen._compositor.render_strips())

    async def settle(self):
        await self.pilot.pause()
        while any(worker.group != "plan" and not worker.is_finished for worker in self.app.workers):
            await asyncio.sleep(0.01)
        await self.pilot.pause()

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def type(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def enter(self, text):
        await self.type(text)
        await self.press("enter")

    async def sees(self, text):
        end = time.monotonic() + 15
        while text not in " ".join(self.text.split()):
            assert time.monotonic() < end, f"no {text!r} in\n{self.text}"
            await self.pilot.pause(0.02)

    async def click_on(self, text):
        y, row = next((y, row) for y, row in enumerate(self.text.split("\n")) if text in row)
        await self.pilot.click(offset=(row.index(text), y))
        await self.settle()


@asynccontextmanager
async def running(desk, opening, size=(80, 24)):
    """`desk` must not be loaded yet."""
    # Drawing the whole bank ahead would load scikit-learn in every test.
    with patch("examfit.engine.session.desk.STOCK", 0):
        async with Examfit(desk, opening).run_test(size=size, notifications=True) as pilot:
            student = Student(pilot)
            await student.settle()
            await student.settle()
            yield student


@contextmanager
def previewing(home, files, question, seed):
    with scratch_desk(home, files) as desk:
        yield Examfit(desk, lambda desk: Preview(EditedBank(desk, question), seed), load=False)


def studying(desk, *ids, size=(80, 24)):
    def opening(desk):
        entries = [desk.catalog.find(name) for name in ids]
        return Study(Sitting(desk, entries, entries) if ids else Sitting.today(desk))

    return running(desk, opening, size)
