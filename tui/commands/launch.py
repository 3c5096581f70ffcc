"""Starting the full-screen program from a command."""

import codecs
import gc
import os
import sys
import threading
import time
from functools import partial
from typing import TYPE_CHECKING

from examfit.engine.base.errors import InputError
from examfit.i18n import _
from examfit.tui.commands.progress import back_up_at_exit

if TYPE_CHECKING:
    from examfit.tui.app import Examfit, Opening
    from examfit.tui.commands.options import Setup


def _pause_garbage_collection() -> None:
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


def _replace_undecodable_input() -> None:
    """Textual has no setting for this, and ends at the first byte that is not UTF-8."""
    if sys.platform != "win32":  # there the console gives characters
        from textual.drivers import linux_driver

        lenient = partial(codecs.getincrementaldecoder("utf-8"), "replace")
        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: lenient


def prepare_terminal(refusal: str) -> None:
    """Set the process up for Textual, before importing it. Without a terminal, say `refusal`."""
    if sys.stdin is None or not sys.stdin.isatty():
        raise InputError(refusal)
    # Some terminals drop dead keys in the kitty protocol, and ^ is one on German keyboards.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    _pause_garbage_collection()
    _replace_undecodable_input()
    threading.Thread(target=_end_with_the_terminal, daemon=True).start()


def exit_if_failed(app: "Examfit") -> None:
    if app.fault:
        raise app.fault
    if app.return_code:
        sys.exit(app.return_code)


def launch(setup: "Setup", opening: "Opening") -> None:
    prepare_terminal(_("This needs a terminal. `examfit study --plain` works without one."))
    from examfit.tui.app import Examfit

    with setup.desk() as desk:
        app = Examfit(desk, opening)
        app.run()
        changed = desk.store.has_written
    if changed and not app.fault:
        back_up_at_exit(desk.back_up)
    exit_if_failed(app)
