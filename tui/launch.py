"""Starting the full-screen program from a command."""

import gc
import os
import sys
import threading
import time
from typing import TYPE_CHECKING

from examfit.engine.base.errors import InputError
from examfit.i18n import _

if TYPE_CHECKING:
    from examfit.tui.app import Examfit, Opening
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


def _end_with_the_terminal() -> None:
    """A terminal can go without a hang-up signal. All that matters is already stored."""
    while os.isatty(0):
        time.sleep(1)
    os._exit(1)


def prepare_terminal(refusal: str) -> None:
    """Before Textual is imported. `refusal` is the message for when there is no terminal."""
    if sys.stdin is None or not sys.stdin.isatty():
        raise InputError(refusal)
    # Some terminals drop dead keys in the kitty protocol, and ^ is one on German keyboards.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    _spare_the_start_from_collections()
    threading.Thread(target=_end_with_the_terminal, daemon=True).start()


def exit_if_failed(app: "Examfit") -> None:
    if app.fault:
        raise app.fault
    if app.return_code:
        sys.exit(app.return_code)


def launch(setup: "Setup", opening: "Opening") -> None:
    prepare_terminal(_("This needs a terminal. `examfit study --plain` works without one."))
    from examfit.engine.session.desk import Desk
    from examfit.tui.app import Examfit

    with Desk(setup.home, setup.banks) as desk:
        app = Examfit(desk, opening)
        app.run()
        changed = desk.store.has_written
    if changed and not app.fault:
        from examfit.engine.store.transfer import back_up_automatically

        back_up_automatically(setup.home, desk.clock())
    exit_if_failed(app)
