"""Whether every row of a store or backup can be read. SQLite's own checks see only its pages."""

import sqlite3
import zlib
from datetime import date

import msgspec

from examfit.engine.exams.scales import Grade
from examfit.engine.exams.sitting import Paper, Sheet
from examfit.engine.model.variant import Variant
from examfit.engine.planning.model import Goal
from examfit.graders.result import Answer, Result

_SETTINGS = {"goal": Goal, "suspended": bool, "note": str}
_LAST_MOMENT = 32_000_000_000_000  # milliseconds; Windows has no local time after the year 3000


def rows_are_sound(db: sqlite3.Connection) -> bool:
    try:
        checks = (_attempts_are_sound, _exams_are_sound, _settings_are_sound, _memory_is_sound)
        return all(check(db) for check in checks)
    except (ValueError, TypeError, zlib.error):
        return False


def _attempts_are_sound(db: sqlite3.Connection) -> bool:
    variants, answers, results = map(msgspec.json.Decoder, (Variant, Answer, Result))
    for (body,) in db.execute("SELECT body FROM variants"):
        variants.decode(zlib.decompress(body))
    # Reading a text column is what shows that it is still UTF-8.
    query = "SELECT answer, result, id, course, question, exam FROM attempts"
    for answer, result, *_names in db.execute(query):
        answers.decode(answer)
        results.decode(result)
    query = (
        "SELECT 1 FROM attempts WHERE at NOT BETWEEN 0 AND :last OR turn NOT BETWEEN 0 AND :last"
        " OR variant NOT IN (SELECT digest FROM variants)"
    )
    return not db.execute(query, {"last": _LAST_MOMENT}).fetchone()


def _memory_is_sound(db: sqlite3.Connection) -> bool:
    rows = db.execute("SELECT stability, * FROM memory")
    return all(stability > 0 for stability, *_rest in rows)


def _exams_are_sound(db: sqlite3.Connection) -> bool:
    query = "SELECT paper, sheet, finished, results, grade, points, max_points, id, course, title"
    for paper, sheet, finished, results, grade, *summary in db.execute(f"{query} FROM exams"):
        entered = msgspec.json.decode(sheet, type=Sheet)
        lists = [msgspec.json.decode(paper, type=Paper).questions, entered.answers, entered.seconds]
        counts = {len(each) for each in lists}
        if finished is not None:
            counts.add(len(msgspec.json.decode(results, type=list[Result])))
            msgspec.json.decode(grade, type=Grade)
            msgspec.convert(summary, tuple[float, float, str, str | None, str])
        if len(counts) > 1 or not 0 <= (finished or 0) <= _LAST_MOMENT:
            return False
    return True


def _settings_are_sound(db: sqlite3.Connection) -> bool:
    for _course, kind, _name, turn, value in db.execute("SELECT * FROM settings"):
        setting: object = msgspec.json.decode(value, type=_SETTINGS.get(kind, object))
        if not 0 <= turn <= _LAST_MOMENT or (isinstance(setting, Goal) and not _is_goal(setting)):
            return False
    return True


def _is_goal(goal: Goal) -> bool:
    days = (goal.exam_day or 1, *goal.dates_off)
    return (
        all(1 <= day <= date.max.toordinal() for day in days)
        and all(0 <= weekday < 7 for weekday in goal.days_off)
        and 0 < goal.retention < 1
        and goal.minutes > 0
    )
