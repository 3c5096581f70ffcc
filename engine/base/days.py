"""Study days: local calendar days that roll over at 04:00, counted as date ordinals."""

from datetime import datetime, timedelta

ROLLOVER = timedelta(hours=4)


def now() -> datetime:
    """The present, on the local wall clock."""
    return datetime.now().astimezone()


def study_day(moment: datetime) -> int:
    """The day by the wall clock that `moment` carries, so 04:00 is 04:00 in any season or zone."""
    return (moment.replace(tzinfo=None) - ROLLOVER).toordinal()
