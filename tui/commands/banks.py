"""`examfit add`, `examfit banks` and `examfit remove`"""

import sys
from contextlib import ExitStack
from pathlib import Path

import click

from examfit.i18n import _, ngettext
from examfit.tui.commands.options import Setup, common, json_option, say, say_json
from examfit.tui.commands.progress import progress_bar


@click.command("add", help=_("Install a bank from a file, folder or zip, or update it."))
@click.argument("path", type=click.Path(path_type=Path))
@click.option("--name", help=_("Install it under this name, in place of any bank that has it."))
@common
def add(setup: Setup, path: Path, name: str | None) -> None:
    from examfit.engine.catalog.adding import Addition, add_bank
    from examfit.engine.catalog.trust import left_out_notice

    def consent(addition: Addition) -> bool:
        bar.close()
        if addition.is_update:
            message = _("This would replace the installed bank {name}.")
            say(message.format(name=addition.name), err=True)
        for loss in addition.losses:
            say(loss, err=True)
        return has_terminal() and agrees(_("Go ahead? [y/N]"))

    def trusts(count: int) -> bool:
        message = ngettext(
            "This bank has {count} code question.", "This bank has {count} code questions.", count
        )
        say(message.format(count=count), err=True)
        if setup.trusting:
            return True
        risk = _("Its Python would run with your rights, and could read or delete your files.")
        say(risk, err=True)
        return has_terminal() and agrees(_("Do you trust its author? [y/N]"))

    with ExitStack() as bar:
        progress = bar.enter_context(progress_bar(_("Checking")))
        added = add_bank(setup.home, path, name, progress, consent, trusts)
    if added.is_update:
        message = _("Updated {name}. Questions: {count}, new: {new}, removed: {gone}.")
        message += "" if added.different else f" {_('Progress is kept.')}"
    else:
        message = _("Added {name}. Questions: {count}.")
    say(message.format(name=added.name, count=added.count, new=added.new, gone=len(added.removed)))
    if added.replaced or added.dropped:
        message = _("Questions of the course replaced: {replaced}, dropped: {dropped}.")
        undoing = _("`examfit remove {name}` brings them back.").format(name=added.name)
        say(f"{message.format(replaced=added.replaced, dropped=added.dropped)} {undoing}")
    if added.exams:
        say(_("Exams: {names}.").format(names=", ".join(added.exams)))
    for loss in added.losses if name else ():
        say(loss)
    if added.left_out:
        say(left_out_notice(list(added.left_out)))
    start = _("The current course is now {course}. Start with `examfit study`, or `examfit`.")
    if added.course:
        say(start.format(course=added.course))


def has_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def agrees(question: str) -> bool:
    reply = click.prompt(question, default="", show_default=False, prompt_suffix=" ", err=True)
    return reply.strip().lower() in ("y", "yes", "j", "ja")


@click.command("banks", help=_("List the installed banks."))
@json_option
@common
def command(setup: Setup, as_json: bool) -> None:
    from rich.cells import cell_len, set_cell_size

    from examfit.engine.catalog.installed import installed

    banks = installed(setup.home)
    rows = [(_("Bank"), _("Questions"), _("Exams"), _("Courses"))]
    for bank in banks:
        counts = {"questions": len(bank.ids), "exams": len(bank.exams), "faults": bank.faults}
        if as_json:
            say_json(
                {"name": bank.name, "courses": bank.courses, "built_in": bank.built_in} | counts
            )
        courses = ", ".join(bank.courses)
        if bank.faults:
            courses += " " + _("(has faults: see `examfit check`)")
        rows.append((bank.name, str(len(bank.ids)), str(len(bank.exams)), courses.strip()))
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for name, questions, exams, courses in () if as_json else rows:
        numbers = f"{questions:>{widths[1]}}  {exams:>{widths[2]}}"
        say(f"{set_cell_size(name, widths[0])}  {numbers}  {courses}")


@click.command("remove", help=_("Remove an installed bank. Its history is kept."))
@click.argument("name")
@common
def remove(setup: Setup, name: str) -> None:
    from examfit.engine.catalog.installed import remove_bank

    message = _("Removed {name}. Your history is kept, and counts again if you add the bank again.")
    say(message.format(name=remove_bank(setup.home, name)))
