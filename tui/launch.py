"""Starting the full-screen program from a command."""

import gc
import os
import sys
import threading
from typing import TYPE_CHECKING

from examfit.engine.errors import InputError
from examfit.i18n import _

if TYPE_CHECKING:
    from examfit.tui.app import Opening
    from examfit.tui.commands.options import Setup


def _spare_the_start_from_collections() -> None:
    """Starting makes many objects and no garbage, so the collector need never look at them."""

    def resume() -> None:
        gc.freeze()
        gc.enable()

    gc.disable()
    timer = threading.Timer(1.5, resume)
    timer.daemon = True
    timer.start()


def launch(setup: "Setup", opening: "Opening") -> None:
    if sys.stdin is None or not sys.stdin.isatty():
        raise InputError(_("This needs a terminal. `examfit study --plain` works without one."))
    # Some terminals drop dead keys in the kitty protocol, and ^ is one on German keyboards.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    _spare_the_start_from_collections()
    from examfit.engine.desk import Desk
    from examfit.tui.app import Examfit

    with Desk(setup.home, setup.banks) as desk:
        app = Examfit(desk, opening)
        app.run()
        changed = desk.store.has_written
    if app.fault:
        raise app.fault
    if changed:
        from examfit.engine.store.transfer import back_up_automatically

        back_up_automatically(setup.home, desk.clock())
    if app.return_code:
        sys.exit(app.return_code)
