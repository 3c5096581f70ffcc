"""`report` replaces an earlier report as it was left, and nothing else."""

import shutil

import pytest
from click.testing import CliRunner

from examfit.engine.base.errors import InputError
from examfit.tui.commands.report import command
from support.students import BANK, FIXTURES


@pytest.fixture
def report(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "results").mkdir()
    shutil.copy(FIXTURES / "result-v1.json", "results")

    def run(*options):
        arguments = ["results", "--out", ".", "--bank", str(BANK), *options]
        CliRunner().invoke(command, arguments, catch_exceptions=False)

    return run


def test_the_teachers_own_table_is_kept(report, tmp_path):
    (own := tmp_path / "students.csv").write_text("name,mail", "utf-8")
    with pytest.raises(InputError, match=r"students\.csv would be lost"):
        report()
    assert own.read_text("utf-8") == "name,mail"
    assert not (tmp_path / "report.html").exists()
    report("--force")
    assert "Points" in own.read_text("utf-8")


def test_an_earlier_report_gives_way_unless_it_was_edited(report, tmp_path):
    report("--lang", "en")
    report("--lang", "de")
    assert "Punkte" in (tmp_path / "students.csv").read_text("utf-8")
    for name in ("answers.csv", "report.html"):
        with (tmp_path / name).open("a", encoding="utf-8") as file:
            file.write("a remark")
    with pytest.raises(InputError, match=r"in answers\.csv, report\.html would"):
        report("--lang", "en")
