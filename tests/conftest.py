import pytest

from examfit import i18n
from examfit.engine.base.locations import Home
from examfit.engine.session.desk import Desk
from support.students import BANK, Calendar


@pytest.fixture(autouse=True)
def _own_home_and_english(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("EXAMFIT_HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("TERM", "xterm-256color")
    i18n.activate("en")


@pytest.fixture
def calendar():
    return Calendar()


@pytest.fixture
def open_desk(calendar):
    """Opens the program as a new run would, on the same home and the same clock."""
    desks = []

    def opened(*banks, home=None, load=True, trusting=False):
        desks.append(Desk(home or Home.find(), banks or (BANK,), calendar, trusting=trusting))
        if load:
            desks[-1].load()
        return desks[-1]

    yield opened
    for desk in desks:
        desk.__exit__()


@pytest.fixture
def desk(open_desk):
    return open_desk()
