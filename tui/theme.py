"""The two colour schemes. Each text colour has a contrast of at least 4.5 on its background."""

from typing import Any, Literal

from textual.app import App
from textual.theme import Theme

Ink = Literal["primary", "secondary", "success", "warning", "error"]

# `secondary` is the colour of remarks beside the question.
DARK = Theme(
    "examfit-dark",
    primary="#7cb7ff",
    secondary="#9aa4b5",
    success="#7bd88f",
    warning="#f0c674",
    error="#ff8f8f",
    accent="#7cb7ff",
    foreground="#e2e6ee",
    background="#14171d",
    surface="#232833",
    panel="#2b3342",
)
LIGHT = Theme(
    "examfit-light",
    primary="#1554b0",
    secondary="#555e6d",
    success="#17692e",
    warning="#805200",
    error="#b3202a",
    accent="#1554b0",
    foreground="#1b2029",
    background="#fcfcfa",
    surface="#e9ecf1",
    panel="#dce3ee",
    dark=False,
)
VERDICT_INKS: dict[str, Ink] = {
    "correct": "success",
    "partial": "warning",
    "wrong": "error",
    "unreadable": "warning",
    "undecided": "warning",
}


def ink(app: App[Any], name: Ink) -> str:
    return str(getattr(app.current_theme, name))
