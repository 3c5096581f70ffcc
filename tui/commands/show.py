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
    from examfit.engine.exams.sitting import Paper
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
@click.option(
    "--exam",
    metavar="BLUEPRINT",
    shell_complete=completing(lambda catalog: (b.name for b in catalog.blueprints)),
    help=_("The paper of this exam, with its points."),
)
@click.option("--course", help=_("The course, where several have the same id."))
@json_option
@common
def command(
    setup: Setup,
    ids: tuple[str, ...],
    seeds: tuple[int, ...],
    exam: str | None,
    course: str | None,
    as_json: bool,
) -> None:
    if exam and ids:
        raise click.UsageError(_("Name either questions or an exam."))
    catalog = setup.catalog()
    if exam:
        blueprint = catalog.blueprint(exam, course)
        for seed in seeds or (0,):
            _show_paper(catalog.paper(blueprint, seed), as_json)
        return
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


def _show_paper(paper: "Paper", as_json: bool) -> None:
    from examfit.tui.wording import points

    for number, question in enumerate(paper.questions, 1):
        if as_json:
            place = {"section": question.section, "points": question.points}
            say_json(_described(question.variant) | place)
        else:
            heading = f"{number} · {points(question.points)} · {question.section} · "
            _print(question.variant, heading)


def _print(variant: "Variant", heading: str = "") -> None:
    from rich.console import Console
    from rich.rule import Rule
    from rich.text import Text

    from examfit.tui import wording
    from examfit.tui.render import document

    console = Console(width=width())
    title = _("{id}, seed {seed}").format(id=variant.id, seed=variant.seed)
    console.print(Rule(Text(printable(heading + title)), align="left"))
    console.print(
        document(f"{wording.question(variant)}\n\n{wording.solution(variant)}", has_keys=False)
    )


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
            {"id": part.id, "type": part.key.type, "prompt": part.prompt, "points": part.points}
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
