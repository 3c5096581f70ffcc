"""Signs of progress for the commands that take a while."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import click

from examfit.engine.base.counting import Progress
from examfit.i18n import _
from examfit.tui.commands.options import say

PATIENCE = 0.7  # seconds after which a silent wait looks like a hang


@contextmanager
def progress_bar(label: str, *, counting: bool = True) -> Iterator[Progress]:
    """Yield a function of what is done and of the total. The bar shows only on a terminal.

    Without `counting` it shows a percentage, for steps that mean nothing to the user.
    """
    with ExitStack() as stack:
        bar = None

        def show(done: int, total: int) -> None:
            nonlocal bar
            bar = bar or stack.enter_context(
                click.progressbar(
                    length=total,
                    label=label,
                    show_pos=counting,
                    file=sys.stderr,
                    hidden=not (total and sys.stderr.isatty()),
                )
            )
            bar.length = total
            bar.update(done - bar.pos)

        yield show


def back_up_at_exit(back_up: Callable[[], list[str]]) -> None:
    """Write the automatic backup, and say so if that keeps the student waiting."""
    message = _("Your answers are saved. Writing the automatic backup…")
    notice = threading.Timer(PATIENCE, say, [message], {"err": True})
    if sys.stderr.isatty():
        notice.start()
    try:
        warnings = back_up()
    finally:
        notice.cancel()
    for warning in warnings:
        say(warning, err=True)
