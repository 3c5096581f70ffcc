"""Blueprints made on the spot, from chosen topics or objectives and a length."""

from collections.abc import Iterable
from math import ceil

from examfit.engine.base.errors import InputError
from examfit.engine.model.entries import Blueprint, Entry, Label, Scale, Section
from examfit.graders.keys import KEYS
from examfit.i18n import LANGUAGES, N_, _

# Each section's title, and the types that it takes.
_KINDS = {
    section: tuple(name for name, key in KEYS.items() if key.section == section)
    for section in (key.section for key in KEYS.values() if key.section)
} | {N_("Questions in several parts"): ("parts",)}
# The rest of the time is for looking over the answers.
_WORKING_SHARE = 0.9


def from_topics(
    entries: Iterable[Entry], topics: Iterable[str], minutes: float, scale: Scale = "percent"
) -> Blueprint:
    """An exam on these topics. It is shorter than `minutes` where they have too few questions."""
    title = _label(_("Exam on chosen topics"))
    return _blueprint(title, entries, "topic", tuple(topics), minutes, scale)


def from_objectives(
    entries: Iterable[Entry], objectives: Iterable[str], minutes: float, scale: Scale = "percent"
) -> Blueprint:
    """Like `from_topics`, for objectives such as the student's weakest."""
    title = _label(_("Exam on weak spots"))
    return _blueprint(title, entries, "objective", tuple(objectives), minutes, scale)


def _blueprint(
    title: Label,
    entries: Iterable[Entry],
    field: str,
    values: tuple[str, ...],
    minutes: float,
    scale: Scale,
) -> Blueprint:
    wanted = set(values)
    pool = [e for e in entries if not e.self_rated and getattr(e, field) in wanted]
    if not pool:
        raise InputError(_("This choice has no auto-graded questions to make an exam from."))
    times = {
        kind: seconds
        for kind, types in _KINDS.items()
        if (seconds := [entry.seconds for entry in pool if entry.type in types])
    }
    pace = {kind: sum(seconds) / len(seconds) for kind, seconds in times.items()}
    picks = _picks({kind: len(times[kind]) for kind in times}, pace, minutes * 60 * _WORKING_SHARE)
    if sum(picks.values()) == len(pool):
        needed = sum(entry.seconds for entry in pool) / _WORKING_SHARE
        minutes = min(minutes, max(1, ceil(needed / 60)))
    # No question is of two kinds, so the sections never compete and can always be filled.
    sections = tuple(
        Section(
            title=_label(_(kind)),
            pick=count,
            points=float(max(1, round(pace[kind] / 60))),  # a point a minute
            filters={field: values, "type": _KINDS[kind]},
        )
        for kind, count in picks.items()
        if count
    )
    courses = {entry.course for entry in pool}
    course = courses.pop() if len(courses) == 1 else None
    # The name tells one choice from another, in the history and in a class report.
    name = f"{field}:{'+'.join(sorted(wanted))}"
    return Blueprint(name, title, minutes, sections, scale, course)


def _picks(available: dict[str, int], pace: dict[str, float], seconds: float) -> dict[str, int]:
    """How many of each kind fit the time: one of each first, then in the bank's proportions."""
    picks = dict.fromkeys(available, 0)
    while fitting := [k for k in picks if picks[k] < available[k] and pace[k] <= seconds]:
        kind = min(fitting, key=lambda k: picks[k] / available[k])
        picks[kind] += 1
        seconds -= pace[kind]
    return picks if any(picks.values()) else {min(pace, key=pace.__getitem__): 1}


def _label(text: str) -> Label:
    # The blueprint lives only until its paper is drawn, in the language of the moment.
    return dict.fromkeys(LANGUAGES, text)
