"""`examfit new`"""

from pathlib import Path

import click

from examfit.i18n import _
from examfit.tui.commands.options import Setup, common, say


@click.command("new", help=_("Write a small commented bank and a blueprint to start from."))
@click.argument("path", required=False, type=click.Path(path_type=Path))
@click.option("--example", is_flag=True, help=_("Write the introductory statistics bank instead."))
@common
def command(setup: Setup, path: Path | None, example: bool) -> None:
    from examfit.engine.catalog.starter import write_starter

    path = path or Path("statistics" if example else "my-course")
    bank, exam = write_starter(path, setup.lang, example=example)
    say(_("Wrote {bank} and {exam}.").format(bank=bank, exam=exam))
    say(_("Open the first in a text editor. Then:") + "\n")
    whole = _typed(path) if path.is_dir() else f"{_typed(bank)} {_typed(exam)}"
    steps = {
        f"examfit preview {_typed(bank)}": _("see each question as you edit it"),
        f"examfit check {whole}": _("find every fault"),
        f"examfit add {_typed(path)}": _("install it, as your students will"),
    }
    for line, purpose in steps.items():
        say(f"  {line:<{max(map(len, steps))}}  {purpose}")


def _typed(path: Path) -> str:
    # Double quotes work in the shells of Windows too.
    return f'"{path}"' if " " in str(path) else str(path)
