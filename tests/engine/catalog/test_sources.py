import os
import sys

import pytest

from examfit.engine.base.errors import InputError
from examfit.engine.base.locations import Home
from examfit.engine.catalog import sources


def test_a_file_of_the_system_is_no_bank():
    home = Home.find()
    home.banks.mkdir(parents=True)
    (home.banks / "desktop.ini").touch()
    assert len(sources.groups(home, ())) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_name_that_is_not_utf_8_gets_a_message(tmp_path):
    (tmp_path / os.fsdecode(b"\xdcbung.yaml")).touch()
    with pytest.raises(InputError, match="Rename it"):
        sources.bank_files(tmp_path)
