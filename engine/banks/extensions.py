"""The fields `extends` and `drop` of a bank file."""

from collections.abc import Iterator
from typing import Any

from examfit.engine.banks.blueprints import filters
from examfit.engine.banks.document import line_of
from examfit.engine.banks.model import Bank
from examfit.engine.model.extension import Drop, Extension
from examfit.engine.model.problems import FieldPath, Problem
from examfit.i18n import _


def extension_problems(bank: Bank) -> Iterator[Problem]:
    if bank.drop and not bank.extends:
        yield Problem(("drop",), _("`drop` needs `extends`."), _("Add `extends: COURSE`."))
    if bank.extends and bank.course not in (None, bank.extends):
        message = _("A file belongs to the course that it `extends`.")
        yield Problem(("course",), message, _("Remove this line."))


def drop_path(document: Any, index: int) -> FieldPath:
    """Where an item of `drop` is written. A single one needs no list."""
    return ("drop", index) if isinstance(document.get("drop"), list) else ("drop",)


def extension(bank: Bank, document: Any, *, is_sound: bool) -> Extension | None:
    """Unless the file's head `is_sound` it drops nothing, since a lost filter would drop more."""
    if not bank.extends:
        return None
    drops = tuple(
        Drop(
            filters(item),
            filters(item.excluded),
            item.lesson,
            item.exam,
            line_of(document, drop_path(document, i)),
        )
        for i, item in enumerate(bank.drop if is_sound else ())
    )
    return Extension(bank.extends, drops, "topic" in document, line_of(document, ("extends",)))
