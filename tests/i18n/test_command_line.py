"""Help and usage errors, which are worded before any command runs."""

import subprocess

import pytest

from support.students import EXAMFIT


def said(*arguments):
    done = subprocess.run([*EXAMFIT, *arguments], capture_output=True, encoding="utf-8")
    return done.stdout + done.stderr


@pytest.mark.parametrize(
    "arguments", [("--lang", "de", "list", "--help"), ("list", "--help", "--lang=de")]
)
def test_help_follows_the_lang_option(arguments):
    text = said(*arguments)
    assert text.startswith("Aufruf: examfit list")
    assert "Die Fragen auflisten." in text
    assert "Diese Hilfe anzeigen." in text


def test_a_usage_error_follows_the_locale_unless_a_language_is_named(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de_CH")
    assert "Fehler: Es fehlt das Argument 'FILE'." in said("backup")
    assert "Error: Missing argument 'FILE'." in said("backup", "--lang", "en")
