"""Bring the German catalog up to date with the source, and say what is still untranslated.

Run it after changing a message, fill in the empty entries of the .po file, and run it again.
The .mo file is committed, so that installing needs no build step.
"""

import ast
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ("engine", "graders", "i18n", "tui")
MARKERS = {"_": 1, "N_": 1, "ngettext": 2}  # with how many of their arguments are messages
PO = ROOT / "i18n/de/LC_MESSAGES/examfit.po"
MO = PO.with_suffix(".mo")
HEADERS = [
    ("Project-Id-Version", "examfit"),
    ("Language", "de"),
    ("MIME-Version", "1.0"),
    ("Content-Type", "text/plain; charset=utf-8"),
    ("Content-Transfer-Encoding", "8bit"),
    ("Plural-Forms", "nplurals=2; plural=(n != 1);"),
]
# click's own messages that our commands can lead to.
CLICK_MESSAGES = (
    "Usage:",
    "Options",
    "Show this message and exit.",
    "Show the version and exit.",
    "required",
    "Try '{command} {option}' for help.",
    "Error: {message}",
    "Aborted!",
    "No such command {name!r}.",
    "No such option {name!r}.",
    "Missing argument",
    "Missing option",
    "Option {name!r} does not take a value.",
    "Invalid value for {param_hint}: {message}",
    "{value} is not in the range {range}.",
    "{value!r} is not a valid {number_type}.",
    ("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)"),
    ("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})"),
    ("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments."),
    ("{value!r} is not {choice}.", "{value!r} is not one of {choices}."),
)


class UndatedCatalog(Catalog):
    """Without Babel's dates and stand-in names, the same messages always give the same bytes."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return HEADERS


def marked(source: str) -> Iterator[str | tuple[str, ...]]:
    """Read from the syntax tree: on Python 3.11, Babel's extractor misses calls in f-strings."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match call:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [ast.Constant(), *_]) if (
                name in MARKERS
            ):
                texts = tuple(map(ast.literal_eval, call.args[: MARKERS[name]]))
                yield texts if texts[1:] else texts[0]


def source_messages() -> Iterator[tuple[str, str | tuple[str, ...]]]:
    """Each marked message with its file, in the order of the paths and then of the lines."""
    paths = (path for folder in FOLDERS for path in (ROOT / folder).rglob("*.py"))
    for name in sorted(path.relative_to(ROOT).as_posix() for path in paths):
        for text in marked((ROOT / name).read_text(encoding="utf-8")):
            yield name, text
    for text in CLICK_MESSAGES:
        yield "click", text


def updated_catalog() -> Catalog:
    """The source's messages, with the translations that the .po file has for them."""
    with PO.open("rb") as file:
        known = read_po(file, abort_invalid=True)
    catalog = UndatedCatalog(
        locale="de", fuzzy=False, header_comment="# examfit in German: Swiss spelling, «du»."
    )
    for name, text in source_messages():
        catalog.add(text, locations=[(name, None)])
    for message in catalog:
        old = known.get(message.id) if message.id else None
        if old and old.id == message.id and not old.fuzzy:
            message.string = old.string
        # Babel takes "5% of" for a printf format; only str.format is used here.
        message.flags.discard("python-format")
    return catalog


def untranslated(catalog: Catalog) -> list[Message]:
    return [
        message
        for message in catalog
        if not message.string or (message.pluralizable and not all(message.string))
    ]


def contents(catalog: Catalog) -> dict[Path, bytes]:
    po, mo = BytesIO(), BytesIO()
    write_po(po, catalog, width=100, include_lineno=False)
    write_mo(mo, catalog)
    return {PO: po.getvalue().rstrip() + b"\n", MO: mo.getvalue()}


def main() -> int:
    catalog = updated_catalog()
    for path, content in contents(catalog).items():
        path.write_bytes(content)
    missing = untranslated(catalog)
    for message in missing:
        print(f"{message.locations[0][0]}: {message.id!r}")
    print(f"{len(missing)} of {len(catalog)} messages are untranslated.")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
