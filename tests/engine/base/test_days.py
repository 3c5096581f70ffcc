from datetime import date, datetime, timedelta, timezone

import pytest

from examfit.engine.base.days import study_day


def at(text, hours):
    return datetime.fromisoformat(text).replace(tzinfo=timezone(timedelta(hours=hours)))


@pytest.mark.parametrize(
    ("moment", "day"),
    [
        (at("2027-03-01 03:59", 1), date(2027, 2, 28)),
        (at("2027-03-01 04:00", 1), date(2027, 3, 1)),
        # The nights in which Zurich's clocks change: 04:00 is still 04:00.
        (at("2027-03-28 03:59", 2), date(2027, 3, 27)),
        (at("2027-03-28 04:00", 2), date(2027, 3, 28)),
        (at("2027-10-31 03:59", 1), date(2027, 10, 30)),
        (at("2027-10-31 04:00", 1), date(2027, 10, 31)),
        # One instant, in Tokyo and in New York.
        (at("2027-03-02 09:00", 9), date(2027, 3, 2)),
        (at("2027-03-01 19:00", -5), date(2027, 3, 1)),
    ],
)
def test_a_study_day_rolls_over_at_four_on_the_local_clock(moment, day):
    assert study_day(moment) == day.toordinal()
