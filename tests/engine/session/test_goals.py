from datetime import date

import pytest

from examfit import i18n
from examfit.engine.base.errors import InputError
from examfit.engine.planning.model import Goal
from examfit.engine.session import goals

TODAY = date(2027, 3, 1)
DAY = TODAY.toordinal()


@pytest.mark.parametrize("text", ["2027-04-02", "2.4.2027", "02.04.27", " 2. 4. ", "2.4", "+32"])
def test_dates_are_read_as_people_type_them(text):
    assert goals.changed(Goal(), "exam", text, DAY).exam_day == date(2027, 4, 2).toordinal()


def test_a_date_without_a_year_is_the_next_one():
    assert goals.read_date("15.1.", TODAY) == date(2028, 1, 15)


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [
        ("exam", "04/02/2027", "not a clear date"),
        ("exam", "31.2.2027", "not a clear date"),
        ("exam", "1.1.2020", "next two years"),
        ("minutes", "0", "from 1 to 720"),
        ("minutes", "nan", "from 1 to 720"),
        ("off", "Caturday", "not a day of the week"),
        ("off", "mo di mi do fr sa so", "at least one day"),
    ],
)
def test_what_is_unclear_is_refused_with_the_cause(field, text, cause):
    with pytest.raises(InputError, match=cause):
        goals.changed(Goal(), field, text, DAY)


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_a_goal_reads_back_from_its_texts(lang):
    i18n.activate(lang)
    goal = Goal(DAY + 20, 22.5, (1, 3, 6), (DAY + 3,), 0.85, 7)
    read = Goal()
    for field, text in goals.texts(goal, DAY).items():
        read = goals.changed(read, field, text, DAY)
    assert read == goal
