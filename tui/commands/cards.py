"""`examfit cards`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click
from msgspec.structs import replace

from examfit.engine.base.near_names import unknown
from examfit.i18n import _, ngettext
from examfit.tui.commands.exporting import force_option
from examfit.tui.commands.options import Setup, common, course_option, json_option, say, say_json

if TYPE_CHECKING:
    from examfit.engine.model.cards import Card


@click.command("cards", help=_("List, write, delete or export your own cards."))
@click.argument("name", metavar="[ID]", required=False)
@click.option("--front", help=_("The front of a new card, or of the card ID."))
@click.option("--back", help=_("Its back."))
@click.option("--delete", is_flag=True, help=_("Delete the card ID."))
@click.option(
    "--out",
    metavar="BANK",
    type=click.Path(path_type=Path, readable=False),
    help=_("The .yaml file to write."),
)
@force_option
@course_option
@json_option
@common
def command(
    setup: Setup,
    name: str | None,
    front: str | None,
    back: str | None,
    delete: bool,
    out: Path | None,
    force: bool,
    course: str | None,
    as_json: bool,
) -> None:
    from examfit.engine.session import cards

    sides = {side: text for side, text in (("front", front), ("back", back)) if text is not None}
    if (delete and (sides or not name)) or (out and (name or sides)):
        raise click.UsageError(_("--delete takes only an ID, and --out writes all cards."))
    with setup.desk(create=bool(sides or delete)) as desk:
        course = desk.load().course(course).name
        if out:
            count = cards.export(desk, course, out, force=force)
            done = ngettext(
                "Exported {count} question to {path}.",
                "Exported {count} questions to {path}.",
                count,
            )
            say(done.format(count=count, path=out))
            return
        known = {card.id: card for card in cards.of(desk, course).values()}
        if name and name not in known:
            raise unknown(_("There is no card {name}."), name, known)
        listed = [known[name]] if name else list(known.values())
        if delete:
            cards.delete(desk, listed[0])
        elif sides:
            card = replace(listed[0] if name else cards.blank(course), **sides)
            entry = cards.save(desk, card)
            listed = [desk.catalog.cards[entry]]
    for card in listed:
        _show(card, as_json)
    if not as_json and (delete or not listed):
        say(_("Deleted.") if delete else _("You have no cards of your own in this course."))


def _show(card: "Card", as_json: bool) -> None:
    if as_json:
        say_json({"id": card.id, "front": card.front, "back": card.back})
        return
    say(f"{card.id} ({_('edited on two machines')})" if card.is_doubled else card.id)
    for line in (*card.front.splitlines(), *(f"→ {line}" for line in card.back.splitlines())):
        say(f"  {line}")
