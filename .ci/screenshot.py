"""Take the README's screenshot from the running program: python .ci/screenshot.py"""

import asyncio
import re
import tempfile
from pathlib import Path

from examfit.engine.base.locations import Home
from examfit.engine.session.desk import Desk
from examfit.engine.session.study import Sitting
from examfit.tui.app import Examfit
from examfit.tui.inputs.question import QuestionView
from examfit.tui.screens.study import Study


def opening(desk: Desk) -> Study:
    sitting = Sitting.today(desk)
    sitting.queue.insert(0, desk.catalog.find("rmse-by-hand"))
    return Study(sitting)


async def screenshot(desk: Desk) -> str:
    async with Examfit(desk, opening).run_test(size=(80, 24)) as pilot:
        while not (views := pilot.app.screen.query(QuestionView)):
            await pilot.pause(0.1)
        await pilot.pause(0.2)
        mistakes = views.first().variant.parts[0].key.mistakes
        mse = next(mistake.answer for mistake in mistakes if mistake.id == "no-root")
        await pilot.press(*f"{round(mse, 2):g}", "enter")
        await pilot.pause(0.5)
        await pilot.press("home")
        await pilot.pause(0.2)
        return pilot.app.export_screenshot(title="examfit")


with tempfile.TemporaryDirectory() as folder, Desk(Home.at(Path(folder))) as desk:
    # Without the web fonts, the image loads nothing from elsewhere.
    svg = re.sub(r"@font-face \{.*?\}", "", asyncio.run(screenshot(desk)), flags=re.DOTALL)
    svg = svg.replace("Fira Code,", "Menlo, Consolas, 'DejaVu Sans Mono',")
    (Path(__file__).parent.parent / "docs" / "study.svg").write_text(svg, encoding="utf-8")
