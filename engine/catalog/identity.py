"""Which installed bank a new one is a version of, and what it is called."""

import re
from itertools import chain, count
from pathlib import Path

from examfit.engine.catalog.installed import BUILT_IN, Installed

_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # no folder's name on Windows


def claims(bank: Installed, *, lessons: bool = True) -> set[tuple[str, str, str, bool]]:
    """What no other bank may have: by course, id, kind, and whether it stands in an extension."""
    return {
        (each.course, each.id, kind, bool(index.extension))
        for index in bank.files.values()
        for kind, held in (
            ("question", index.entries),
            ("lesson", index.lessons if lessons else ()),
        )
        for each in held
    }


def chosen_name(name: str, banks: list[Installed]) -> str:
    is_installed = any(bank.name == name and not bank.built_in for bank in banks)
    return name if is_installed else _folder_name(name)


def own_name(source: Path, new: Installed, banks: list[Installed]) -> str:
    """That of the installed bank of which it is a version, or else a free one."""
    stem = _folder_name(source.resolve().name if source.is_dir() else source.stem)
    added = [bank for bank in banks if not bank.built_in]
    ids = claims(new, lessons=False)
    earlier = [bank for bank in added if claims(bank, lessons=False) & ids]
    if new.only_adapts:  # it may have no question to be known by
        adapting = [bank for bank in added if bank.only_adapts]
        earlier += [b for b in adapting if claims(b) & claims(new) or b.exams & new.exams]
        earlier += [b for b in adapting if (b.name, b.courses) == (stem, new.courses)]
    if earlier:
        return earlier[0].name
    names = chain([stem], map(_folder_name, new.courses[:1]), (f"{stem}-{n}" for n in count(2)))
    taken = {bank.name.lower() for bank in banks}
    return next(name for name in names if name not in taken)


def _folder_name(name: str) -> str:
    plain = "-".join(re.findall(r"\w+", name.lower()))[:60] or "bank"
    return f"{plain}-bank" if plain == BUILT_IN or _DEVICE.fullmatch(plain) else plain
