"""Writing and running code line by line."""

from collections.abc import Callable, Iterator

import click

from examfit.engine.model.variant import Part
from examfit.engine.session.answering import Answering
from examfit.engine.session.desk import Desk
from examfit.engine.session.trying import try_out
from examfit.graders.forms import Program
from examfit.i18n import N_, _
from examfit.tui import wording
from examfit.tui.commands.options import say, width
from examfit.tui.render import plain

COMMANDS = (":x", ":d", ":b", ":c", ":e")
_HELP = N_(
    "Type or paste your code. Then :x runs it, :d hands it in, :b deletes its last line, "
    ":c clears it, and :e opens it in your editor."
)


def ask_code(
    desk: Desk, answering: Answering, part: Part, form: Program, read: Callable[[str], str]
) -> str:
    """The code, once it can be graded. `read` gives the next line, given the code so far."""
    code = ""
    while True:
        *_earlier, code = code, *edits(desk, form, read, code)
        if (result := answering.check(part.key, code)).counts:
            return code
        say(plain(wording.judged(result), width()))


def edits(desk: Desk, form: Program, read: Callable[[str], str], code: str) -> Iterator[str]:
    """The code after each line, until the student says that it is done."""
    say(_(_HELP))
    lines = code.splitlines()
    while True:
        line = read(code)
        match line.strip():
            case ":x":
                say(plain(try_out(desk, form, code).markdown, width()))
            case ":d":
                return
            case ":b":
                del lines[-1:]
            case ":c":
                lines = []
            case ":e":
                lines = _edited(code).splitlines()
                say("\n".join(lines))
            case _:
                lines.append(line)
        yield (code := "\n".join(lines))


def _edited(code: str) -> str:
    try:
        edited = click.edit(code, extension=".py")
    except click.ClickException as error:
        say(error.message, err=True)
        return code
    return code if edited is None else edited
