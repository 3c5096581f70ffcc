import csv

import pytest

from examfit import i18n
from examfit.engine.base.spreadsheet import write_csv


def read(path, delimiter=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def test_excel_is_told_the_encoding_and_cells_stay_whole(tmp_path):
    write_csv(tmp_path / "a.csv", ["name", "n"], [['Zoë "Z", Müller;\nII', -2.5], [None, 3]])
    assert (tmp_path / "a.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert read(tmp_path / "a.csv")[1:] == [['Zoë "Z", Müller;\nII', "-2.5"], ["", "3"]]


@pytest.mark.parametrize("text", ["=1+1", "+49", "-x + 1", "@SUM(A1)", " =1", "\t=1"])
def test_text_is_never_a_formula(tmp_path, text):
    write_csv(tmp_path / "a.csv", [text], [[text]])
    assert read(tmp_path / "a.csv") == [[f"'{text}"]] * 2


def test_german_spreadsheets_get_semicolons_and_decimal_commas(tmp_path):
    i18n.activate("de")
    try:
        write_csv(tmp_path / "a.csv", ["a", "b"], [[2.5, float("nan")]])
    finally:
        i18n.activate("en")
    assert read(tmp_path / "a.csv", ";")[1] == ["2,5", ""]
