"""`examfit show`"""

from typing import TYPE_CHECKING, Any

import click

from examfit.engine.base.characters import printable
from examfit.engine.base.errors import InputError
from examfit.i18n import _
from examfit.tui.commands.options import (
    Setup,
    common,
    completing,
    json_option,
    say,
    say_json,
    width,
)

if TYPE_CHECKING:
    from examfit.engine.model.variant import Part, Variant


@click.command("show", help=_("Show questions with their keys and worked solutions."))
@click.argument(
    "ids",
    metavar="[ID]...",
    nargs=-1,
    shell_complete=completing(lambda catalog: (e.id for e in catalog.entries)),
)
@click.option(
    "--seed", "seeds", type=int, multiple=True, help=_("Which draw (default 0). Repeatable.")
)
@click.option("--course", help=_("The course, where several have the same id."))
@json_option
@common
def command(
    setup: Setup, ids: tuple[str, ...], seeds: tuple[int, ...], course: str | None, as_json: bool
) -> None:
    catalog = setup.catalog()
    entries = [catalog.find(name, course) for name in ids]
    faulty = bool(catalog.faults) and not ids
    for entry in entries or [e for e in catalog.entries if course in (None, e.course)]:
        for seed in seeds or (0,):
            try:
                variant = catalog.variant(entry, seed, setup.lang)
            except InputError as error:
                say(str(error), err=True)
                faulty = True
            else:
                say_json(_described(variant)) if as_json else _print(variant)
    if faulty:
        raise click.exceptions.Exit(1)


def _print(variant: "Variant") -> None:
    from rich.console import Console
    from rich.rule import Rule
    from rich.text import Text

    from examfit.tui import wording
    from examfit.tui.render import document

    console = Console(width=width())
    title = _("{id}, seed {seed}").format(id=variant.id, seed=variant.seed)
    console.print(Rule(Text(printable(title)), align="left"))
    console.print(document(f"{wording.question(variant)}\n\n{wording.solution(variant)}"))


def _described(variant: "Variant") -> dict[str, Any]:
    from examfit.engine.banks.grading import model_answer

    whole = {"choices": [], "key": model_answer(variant)}
    return {
        **{name: getattr(variant, name) for name in ("id", "seed", "course", "topic", "objective")},
        "type": variant.type,
        "prompt": variant.prompt,
        **(whole if variant.has_parts else _asked(variant.parts[0])),
        "hint": variant.hint,
        "explanation": variant.explanation,
        "parts": [
            {"id": part.id, "type": part.key.type, "prompt": part.prompt}
            | _asked(part)
            | {"explanation": part.explanation}
            for part in variant.parts
            if part.id
        ],
    }


def _asked(part: "Part") -> dict[str, Any]:
    from examfit import graders
    from examfit.graders.forms import choices

    return {
        "choices": choices(part.key.form),
        "key": graders.model_answer(part.key),
        **part.key.shown(),
    }
