"""A progress bar for the commands that take a while."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import click

from examfit.engine.base.counting import Progress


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
