"""Colours that keep a contrast of at least 4.5 to 1 on their kind of background."""

from typing import NamedTuple


class Palette(NamedTuple):
    faint: str = ""  # rules, axes and comments
    code: str = ""
    keyword: str = ""
    string: str = ""
    number: str = ""
    series: tuple[str, ...] = ("",)
    open_key: str = ""  # the key that opens a picture or an attachment, where there is one


DARK = Palette(
    faint="#9aa3ad",
    code="#7cc4f5",
    keyword="#d9a5f5",
    string="#8fd694",
    number="#f5b567",
    series=("#7cc4f5", "#f5b567", "#8fd694", "#f59ab8", "#d9a5f5", "#6fdbd0"),
)
LIGHT = Palette(
    faint="#565e67",
    code="#0b5aa2",
    keyword="#7a2fa8",
    string="#1a6628",
    number="#964400",
    series=("#0b5aa2", "#964400", "#1a6628", "#ac1a56", "#7a2fa8", "#006663"),
)
NO_COLOURS = Palette()
