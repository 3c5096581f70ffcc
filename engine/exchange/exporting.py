"""Questions of the catalog as a file for another program."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from examfit.engine.base.errors import InputError
from examfit.engine.base.files import protect, replacing
from examfit.engine.base.seal import is_sealed
from examfit.engine.catalog.catalog import Catalog
from examfit.engine.exchange.anki.writer import is_our_package, write_anki
from examfit.engine.exchange.exports import Exported
from examfit.engine.exchange.formats import format_of
from examfit.engine.exchange.losses import Losses, Unfit
from examfit.engine.exchange.moodle.writer import write_moodle
from examfit.engine.exchange.tables.writer import write_cards
from examfit.engine.model.entries import Entry
from examfit.engine.model.variant import Variant
from examfit.i18n import _, active, ngettext

# Seeds to try for each variant that is wanted, since small questions repeat their numbers.
_TRIES = 4


def export_file(
    catalog: Catalog,
    entries: Iterable[Entry],
    out: Path,
    losses: Losses,
    *,
    now: float,
    variants: int = 1,
    seed: int = 0,
    force: bool = False,
) -> int:
    """Write the entries in the active language and return the number of variants written."""
    kind = format_of(out)
    if kind in ("anki", "moodle") and not force:
        protect([out], lambda old: is_our_package(old.read_bytes()) or is_sealed(old))
    drawn = [e for entry in entries for e in _exports(catalog, entry, variants, seed, losses)]
    if not drawn:
        return 0
    with replacing(out) as trial:
        if kind == "anki":
            write_anki(trial, drawn, losses, now, catalog.pictures.read)
        elif kind == "moodle":
            write_moodle(trial, drawn, losses, catalog.pictures.read)
        else:
            write_cards(trial, drawn, losses, tabs=kind == "tsv")
            if not force:
                # A table has no place for a seal, and is made to be edited.
                protect([out], lambda old: old.read_bytes() == trial.read_bytes())
    return len(drawn)


def _exports(
    catalog: Catalog, entry: Entry, count: int, seed: int, losses: Losses
) -> Iterator[Exported]:
    titles = (catalog.course_title(entry.course), catalog.topic_title(entry.course, entry.topic))
    group = tuple(dict.fromkeys(" ".join(title.split()) for title in titles))
    with losses.of(entry.id) as warn:
        variants = _different(catalog, entry, count if entry.random else 1, seed)
        if entry.random and count == 1:
            warn(_("Its random values are drawn once. For more draws, give --variants."))
        elif entry.random and (found := len(variants)) < count:
            message = ngettext(
                "Only {count} different variant was found.",
                "Only {count} different variants were found.",
                found,
            )
            warn(message.format(count=found))
        for number, variant in enumerate(variants, 1):
            yield Exported(variant, number, len(variants) > 1, group, entry.tags)


def _different(catalog: Catalog, entry: Entry, count: int, first_seed: int) -> list[Variant]:
    found: dict[tuple[object, ...], Variant] = {}
    failure = ""
    for seed in range(first_seed, first_seed + _TRIES * (count + 2)):
        try:
            variant = catalog.variant(entry, seed, active())
        except InputError as error:
            failure = failure or str(error)
            continue
        # Options in another order make no other question.
        options = (map(repr, getattr(part.key, "options", ())) for part in variant.parts)
        found.setdefault((variant.wording, *map(frozenset, options)), variant)
        if len(found) == count:
            break
    if not found:
        raise Unfit(failure)
    return list(found.values())
