"""Which questions a blueprint and a seed put on a paper."""

import math
from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b

from msgspec import Struct
from msgspec.structs import replace

from examfit.engine.base.errors import Fault, InputError
from examfit.engine.exams.filling import Filling
from examfit.engine.model.clues import Clues
from examfit.engine.model.entries import Blueprint, Entry, Section
from examfit.i18n import _, active, ngettext

_LONG = 8 * 60  # seconds. A question up to this length suits any section.


class Slot(Struct, frozen=True):
    """A place on the paper and the question that fills it."""

    entry: Entry
    section: int  # an index into the blueprint's sections
    points: float
    seed: int  # of the variant to draw


class Profile(Struct, frozen=True):
    """What a paper for one student takes into account. Questions are named by course and id."""

    met: frozenset[tuple[str, str]] = frozenset()
    suspended: frozenset[tuple[str, str]] = frozenset()
    with_extra: frozenset[str] = frozenset()  # the courses whose `extra` questions are switched on

    def has_met(self, entry: Entry) -> bool:
        return (entry.course, entry.id) in self.met


def pick(
    blueprint: Blueprint,
    entries: Iterable[Entry],
    seed: int,
    clues: Mapping[str, Clues] | None = None,
    profile: Profile | None = None,
) -> tuple[Slot, ...]:
    """The paper, section by section. The choice depends on neither machine nor entries' order.

    Without a `profile` it is for a whole class, which may have met all that is not reserved.
    With one it is shorter where too much is suspended. `clues` are by digest.
    """
    entries = _in_course(blueprint, entries)
    student = profile or Profile(frozenset((e.course, e.id) for e in entries if not e.reserved))
    offered = (e for e in entries if (e.course, e.id) not in student.suspended)
    filling = _fill(blueprint, offered, seed, clues or {}, student)
    if filling.rivals and (faults := shortfalls(blueprint, entries)):
        raise InputError("\n".join(str(f) if f.file else f.message for f in faults))
    slots = tuple(
        # The hash's last bytes, since its first ones are small for whatever is picked.
        Slot(entry, index, section.points, int.from_bytes(_hash(blueprint, seed, entry)[-4:]) >> 1)
        for index, section in enumerate(blueprint.sections)
        for entry in _in_order(section, filling.held_by(index), entries)
    )
    if not slots:
        raise InputError(_("Every question that fits this exam is suspended."))
    return slots


def shortfalls(blueprint: Blueprint, entries: Iterable[Entry]) -> list[Fault]:
    """A fault for each section that cannot be filled. With none, `pick` works for every seed."""
    entries = _in_course(blueprint, entries)
    filling = _fill(blueprint, entries, 0, {}, Profile())
    return [_fault(blueprint, entries, filling, index) for index in sorted(filling.rivals)]


def shortened(blueprint: Blueprint, entries: Iterable[Entry]) -> Blueprint | None:
    """The blueprint cut to what these questions can fill, with as much time for each point."""
    filling = _fill(blueprint, _in_course(blueprint, entries), 0, {}, Profile())
    if not filling.rivals:
        return blueprint
    cut = (replace(s, pick=len(filling.held_by(i))) for i, s in enumerate(blueprint.sections))
    if not (sections := tuple(section for section in cut if section.pick)):
        return None
    minutes = blueprint.minutes * _points(sections) / _points(blueprint.sections)
    return replace(blueprint, sections=sections, minutes=float(math.ceil(minutes)))


def _points(sections: Iterable[Section]) -> float:
    return sum(section.pick * section.points for section in sections)


def _in_course(blueprint: Blueprint, entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if blueprint.course in (None, entry.course)]


def _hash(blueprint: Blueprint, seed: int, entry: Entry) -> bytes:
    name = f"{blueprint.name}\0{seed}\0{entry.course}\0{entry.id}"
    return blake2b(name.encode(), digest_size=16).digest()


def _fill(
    blueprint: Blueprint,
    entries: Iterable[Entry],
    seed: int,
    clues: Mapping[str, Clues],
    student: Profile,
) -> Filling:
    pace = 60 * blueprint.minutes / _points(blueprint.sections)

    def suits(section: Section, entry: Entry) -> bool:
        is_in_scope = not entry.is_extra or entry.course in student.with_extra
        is_too_long = entry.seconds > max(2 * pace * section.points, _LONG)
        return (is_in_scope and not is_too_long) or section.names(entry)

    graded = (entry for entry in entries if not entry.self_rated)
    shuffled = sorted(graded, key=lambda entry: _hash(blueprint, seed, entry))
    return Filling(blueprint.sections, shuffled, clues, student.has_met, suits)


def _in_order(section: Section, chosen: list[Entry], entries: Sequence[Entry]) -> list[Entry]:
    if section.shuffle:
        return chosen
    if ids := section.filters.get("id"):
        return sorted(chosen, key=lambda entry: ids.index(entry.id))
    held = set(chosen)
    return [entry for entry in entries if entry in held]


def _fault(blueprint: Blueprint, entries: Sequence[Entry], filling: Filling, index: int) -> Fault:
    sections = blueprint.sections
    section = sections[index]
    found = len(filling.held_by(index))
    if filling.rivals[index]:
        message = ngettext(
            'Section "{section}" is {missing} question short: it needs {pick}, and the others '
            "that fit it are needed for {rivals}.",
            'Section "{section}" is {missing} questions short: it needs {pick}, and the others '
            "that fit it are needed for {rivals}.",
            section.pick - found,
        )
    else:
        message = ngettext(
            'Section "{section}" is {missing} question short: it needs {pick}, and the bank '
            "has {found} to fit it.",
            'Section "{section}" is {missing} questions short: it needs {pick}, and the bank '
            "has {found} to fit it.",
            section.pick - found,
        )
    message = message.format(
        section=section.title[active()],
        missing=section.pick - found,
        pick=section.pick,
        found=found,
        rivals=", ".join(f'"{sections[i].title[active()]}"' for i in filling.rivals[index]),
    )
    if any(entry.self_rated and section.admits(entry) for entry in entries):
        message += " " + _("Self-rated cards are never used in an exam.")
    return Fault(blueprint.file, section.line, message, _suggestion(blueprint, entries, section))


def _suggestion(blueprint: Blueprint, entries: Sequence[Entry], section: Section) -> str:
    if blueprint.course and not entries:
        return _('No loaded bank has the course "{course}". Name its bank with --bank.').format(
            course=blueprint.course
        )
    for field, wanted in section.filters.items():
        known = {value for entry in entries for value in entry.values(field)}
        for value in wanted:
            if value not in known:
                return _("No question has `{field}: {value}`.").format(field=field, value=value)
    return _("Lower `pick`, widen `from` or add questions.")
