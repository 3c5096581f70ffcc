"""`examfit grade`"""

from functools import lru_cache
from io import BufferedReader
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import click

from examfit.engine.base.errors import InputError
from examfit.i18n import _
from examfit.tui.commands.options import Setup, common, say, say_json

if TYPE_CHECKING:
    from examfit.graders.result import Result


@click.command(
    "grade", help=_("Grade answers given as JSON Lines. FILE may be - for standard input.")
)
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True, readable=False))
@click.option("--json", is_flag=True, hidden=True, expose_value=False)
@common
def command(setup: Setup, file: Path) -> None:
    from examfit.engine.running.runner import Runner
    from examfit.engine.session.grade_requests import lines_of, read_request
    from examfit.engine.worker import timed_grading
    from examfit.engine.worker.client import Worker
    from examfit.graders.forms import Lines
    from examfit.graders.result import Result

    catalog = setup.catalog()
    variant = lru_cache(maxsize=2048)(catalog.variant)
    faulty = False
    with (
        click.open_file(file, "rb") as stream,
        Worker() as worker,
        Runner(setup.trust.covers) as runner,
    ):
        # However trusted the bank is, the answers come from a file.
        judge = runner.grade if setup.trusting else None
        for number, line in enumerate(lines_of(cast(BufferedReader, stream)), 1):
            if not line.strip():
                continue
            request, lineless = None, {}
            try:
                request = read_request(line)
                entry = catalog.find(request.id, request.course)
                drawn = variant(entry, request.seed, setup.lang)
                result = timed_grading.grade(worker, drawn, request.answer, judge)
                # A derivation always says which line fails, even where none does.
                by_line = not drawn.has_parts and isinstance(drawn.parts[0].key.form, Lines)
                lineless = {"line": None} if by_line else {}
            except InputError as error:
                # The line still gets a reply, as the caller may be waiting for one.
                say(f"{file}:{number}: {error}", err=True)
                faulty, result = True, Result("unreadable", feedback=str(error))
            say_json({"id": request.id if request else None, **lineless, **_described(result)})
    if faulty:
        raise click.exceptions.Exit(1)


def _described(result: "Result") -> dict[str, Any]:
    optional = {
        "line": result.line,
        "position": result.position,
        "carried": result.carried or None,
        "parts": {name: _described(part) for name, part in result.parts.items()} or None,
    }
    return {
        "verdict": result.verdict,
        "score": result.score,
        "mistake": result.mistake,
        "feedback": result.feedback,
    } | {name: value for name, value in optional.items() if value is not None}
