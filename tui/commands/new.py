"""`examfit new`"""

from pathlib import Path

import click

from examfit.i18n import _
from examfit.tui.commands.options import Setup, common, completing, say

_EXAMPLES = ("statistics", "ml")


@click.command("new", help=_("Write a small commented bank and a blueprint to start from."))
@click.argument("path", required=False, type=click.Path(path_type=Path))
@click.option(
    "--example",
    is_flag=False,
    flag_value=_EXAMPLES[0],
    metavar=f"[{'|'.join(_EXAMPLES)}]",
    help=_("Write a finished bank instead: on introductory statistics, or on machine learning."),
)
@click.option(
    "--from",
    "names",
    metavar="ID",
    multiple=True,
    shell_complete=completing(lambda catalog: (entry.id for entry in catalog.entries)),
    help=_("Copy a built-in question, objective or topic to edit. Repeatable."),
)
@common
def command(setup: Setup, path: Path | None, example: str | None, names: tuple[str, ...]) -> None:
    from examfit.engine.catalog.starter import write_copies, write_starter

    if example and names:
        raise click.UsageError(_("Use either --example or --from."))
    if example and example not in _EXAMPLES:
        if path:
            message = _("Possible are: {names}.").format(names=", ".join(_EXAMPLES))
            raise click.BadParameter(message, param_hint="--example")
        example, path = _EXAMPLES[0], Path(example)  # `--example PATH`
    path = path or Path(example or "my-course")
    if names:
        bank = write_copies(
            path, setup.home, [n.strip() for name in names for n in name.split(",")]
        )
        say(_("Wrote {path}. Open it in a text editor. Then:").format(path=bank) + "\n")
        whole = _typed(path)
    else:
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
