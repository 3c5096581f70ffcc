"""A goal as the student types it: the exam date, the minutes a day and the days off."""

import re
from contextlib import suppress
from datetime import date, timedelta

from msgspec.structs import replace

from examfit.engine.base.errors import InputError
from examfit.engine.planning.model import Goal
from examfit.engine.session.desk import Desk
from examfit.engine.store import settings
from examfit.i18n import _, active
from examfit.i18n.numbers import short

WEEKDAYS = {
    "en": ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"),
    "de": ("Montag", "Dienstag", "Mittwoch", "Donnerstag", "Freitag", "Samstag", "Sonntag"),
}
MAX_DAYS = 730
FIELDS = ("exam", "minutes", "off", "extra", "retention", "new")


def date_text(day: date) -> str:
    return f"{day:%d.%m.%Y}" if active() == "de" else day.isoformat()


def _weekday_text(weekday: int) -> str:
    return WEEKDAYS[active()][weekday][: 2 if active() == "de" else 3]


def read_date(text: str, today: date) -> date:
    """2027-02-15, 15.2.2027, 15.2.27, 15.2. (the next one) or +30 (days from now)."""
    text = text.strip()
    with suppress(ValueError):
        if found := re.fullmatch(r"\+ ?(\d{1,4})", text):
            return today + timedelta(int(found[1]))
        if found := re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)", text):
            return date(*map(int, found.groups()))
        if found := re.fullmatch(r"(\d\d?)\. ?(\d\d?)(?:\. ?(\d\d|\d{4})?)?", text):
            day, month = int(found[1]), int(found[2])
            year = today.year + ((month, day) < (today.month, today.day))
            return date(int(f"20{found[3]}"[-4:]) if found[3] else year, month, day)
    example = today + timedelta(30)
    message = _("“{text}” is not a clear date. Write {iso}, {dotted}, or +30 for in 30 days.")
    raise InputError(
        message.format(text=text, iso=example.isoformat(), dotted=f"{example:%d.%m.%Y}")
    )


def read_number(text: str, low: float, high: float) -> float:
    with suppress(ValueError):
        value = float(text.lower().replace(",", ".").strip().removesuffix("min").rstrip(" %"))
        if low <= value <= high:
            return value
    message = _("“{text}” is not a number from {low} to {high}.")
    raise InputError(message.format(text=text.strip(), low=short(low), high=short(high)))


def _exam_day(text: str, today: date) -> int | None:
    if text.strip().lower() in ("", "-", "none", "keins"):
        return None
    day = read_date(text, today)
    if not 0 <= (day - today).days <= MAX_DAYS:
        message = _("{date} is not within the next two years.")
        raise InputError(message.format(date=date_text(day)))
    return day.toordinal()


def _days_off(text: str, today: date) -> tuple[tuple[int, ...], tuple[int, ...]]:
    weekdays, dates = set(), set()
    for word in re.findall(r"[^\s,;]+", text):
        stem = word.lower().rstrip(".")
        named = {
            weekday
            for names in WEEKDAYS.values()
            for weekday, name in enumerate(names)
            if stem[1:] and name.lower().startswith(stem)
        }
        if named:
            weekdays |= named
        elif word[0].isalpha():
            raise InputError(_("“{text}” is not a day of the week.").format(text=word))
        else:
            dates.add(read_date(word, today).toordinal())
    if len(weekdays) == len(WEEKDAYS["en"]):
        raise InputError(_("Leave at least one day of the week for studying."))
    return tuple(sorted(weekdays)), tuple(sorted(dates))


def is_yes(text: str) -> bool:
    word = text.strip().lower()
    if word in ("yes", "y", "on", "ja", "j", "ein", "an"):
        return True
    if word in ("no", "n", "off", "nein", "aus", ""):
        return False
    raise InputError(_("“{text}” is neither yes nor no.").format(text=text.strip()))


def changed(goal: Goal, field: str, text: str, day: int) -> Goal:
    """`goal` with one of `FIELDS` set from what was typed on that study day."""
    today = date.fromordinal(day)
    if field == "exam":
        return replace(goal, exam_day=_exam_day(text, today))
    if field == "minutes":
        return replace(goal, minutes=read_number(text, 1, 720))
    if field == "off":
        weekdays, dates = _days_off(text, today)
        return replace(goal, days_off=weekdays, dates_off=dates)
    if field == "extra":
        return replace(goal, extra=is_yes(text))
    if field == "retention":
        return replace(goal, retention=read_number(text, 70, 99) / 100)
    return replace(goal, new_per_day=round(read_number(text, 0, 1000)))


def save(desk: Desk, course: str, goal: Goal) -> None:
    settings.set_goal(desk.store, course, goal, desk.clock())


def texts(goal: Goal, day: int) -> dict[str, str]:
    """Each of `FIELDS` as `changed` reads it. Dates that have passed are left out."""
    ahead = goal.exam_day is not None and goal.exam_day >= day
    dates = [date_text(date.fromordinal(off)) for off in goal.dates_off if off >= day]
    return {
        "exam": date_text(date.fromordinal(goal.exam_day or day)) if ahead else "",
        "minutes": short(goal.minutes),
        "off": " ".join([*map(_weekday_text, goal.days_off), *dates]),
        "extra": _("yes") if goal.extra else _("no"),
        "retention": short(100 * goal.retention),
        "new": str(goal.new_per_day),
    }


def described(day: int) -> str:
    """A study day with its weekday."""
    when = date.fromordinal(day)
    return f"{WEEKDAYS[active()][when.weekday()]}, {date_text(when)}"
