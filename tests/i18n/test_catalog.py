"""The German catalog against the source, and against its own compiled form."""

import importlib.util
import re
from collections import Counter
from pathlib import Path

import pytest

from examfit import i18n

SCRIPT = Path(__file__).parents[2] / ".ci" / "translations.py"
ADVICE = "Run `python .ci/translations.py`, and translate what it lists."
# Code spans that stand for something to fill in, or for a search word that is itself translated.
TRANSLATED_CODE = {
    "`grade: least percentage`": "`Note: Mindestprozentsatz`",
    "`- [item, option]`": "`- [Eintrag, Option]`",
    "`name: value`": "`Name: Wert`",
    "`![description](figure.png)`": "`![Beschreibung](figure.png)`",
    "`examfit learn --bank FILE`": "`examfit learn --bank DATEI`",
    "`extends: COURSE`": "`extends: KURS`",
    "`flagged`": "`markiert`",
    "`suspended`": "`pausiert`",
}
KEPT = {
    "placeholders": r"\{\{|\}\}|\{[^{}]*\}",
    "code spans": r"`[^`]*`",
    "Markdown marks": r"\*+|\$+|\[+|\]+|\n|`",
    "options": r"(?<![\w-])--[a-z-]+",
    "plain mode's commands": r"(?<= ):[a-z]\b",
    "spaces at the ends": r"^ +| +$",
}


@pytest.fixture(scope="module")
def script():
    spec = importlib.util.spec_from_file_location("translations", SCRIPT)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture(scope="module")
def catalog(script):
    return script.updated_catalog()


@pytest.fixture(scope="module")
def pairs(catalog):
    """Each English text with its German one, singular and plural apart."""
    found = []
    for message in catalog:
        if message.pluralizable:
            found += zip(message.id, message.string or ("", ""), strict=True)
        elif message.id:
            found.append((message.id, message.string))
    return [(english, german) for english, german in found if german]


def test_every_message_is_translated(script, catalog):
    assert [message.id for message in script.untranslated(catalog)] == [], ADVICE


def test_messages_are_found_however_they_are_marked(script):
    source = (
        "A = i18n.N_('constant')\n"
        "b = f\"**{_('in an f-string')}**\"\n"
        "c = _('two ' 'pieces').format(x=_(A))\n"
        "d = ngettext('one', 'many', count)\n"
    )
    assert list(script.marked(source)) == [
        "constant",
        "in an f-string",
        "two pieces",
        ("one", "many"),
    ]


@pytest.mark.parametrize("kind", KEPT)
def test_a_translation_keeps(kind, pairs):
    def marks(text):
        return Counter(TRANSLATED_CODE.get(mark, mark) for mark in re.findall(KEPT[kind], text))

    assert [pair for pair in pairs if marks(pair[0]) != marks(pair[1])] == []


def test_the_spelling_is_swiss(pairs):
    assert [german for _english, german in pairs if re.search("[ß„“”]", german)] == []
    assert [german for _english, german in pairs if german.count("«") != german.count("»")] == []


def test_the_catalog_holds_nothing_that_the_source_has_dropped(script, catalog):
    with script.PO.open("rb") as file:
        written = script.read_po(file)
    assert {message.id for message in written} <= {message.id for message in catalog}, ADVICE


def test_the_program_says_what_the_po_file_says(script):
    with script.PO.open("rb") as file:
        written = [message for message in script.read_po(file) if message.id]
    i18n.activate("de")
    said = {
        message.id: (i18n.ngettext(*message.id, 1), i18n.ngettext(*message.id, 2))
        if message.pluralizable
        else i18n._(message.id)
        for message in written
    }
    assert said == {message.id: message.string for message in written}, ADVICE
