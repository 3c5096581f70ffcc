"""Finding the characters that no installed font has, which typst would leave out in silence."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from examfit.engine.base.errors import InputError
from examfit.i18n import _

_TEMPLATE = Path(__file__).parent / "templates" / "characters.typ"
# typst quotes the character, or else its code if it is hard to see.
_MISSING = re.compile(r'the text `?"(?:\\u\{(\w+)\}|(.))"`? could not be displayed')
_MOST_NAMED = 10


def require_fonts(text: str) -> None:
    """Raise an InputError that names the characters of `text` that cannot be printed."""
    if missing := _without_font("".join(sorted({c for c in text if not c.isascii()}))):
        named = [f"{c} (U+{ord(c):04X} {unicodedata.name(c, '')}".rstrip() + ")" for c in missing]
        message = _(
            "Nothing was written, because no installed font has these characters: {characters}. "
            "Install a font that has them, such as one of the Noto family, or replace them."
        )
        listed = ", ".join(named[:_MOST_NAMED]) + ", …" * (len(named) > _MOST_NAMED)
        raise InputError(message.format(characters=listed))


@cache
def _without_font(characters: str) -> list[str]:
    import typst

    try:
        # PDF/A forbids missing glyphs, so for this standard alone typst reports them.
        typst.compile(str(_TEMPLATE), sys_inputs={"characters": characters}, pdf_standards=["a-2b"])
    except typst.TypstError as error:
        found = _MISSING.findall(error.diagnostic)
        return sorted({character or chr(int(code, 16)) for code, character in found})
    return []
