"""A sheet as a PDF, through typst.

The templates are the only typst source. Questions reach them as JSON, which they set as text, and
a folder with the templates and the pictures is all that typst may read.
"""

import importlib.util
import re
import shutil
import sys
import tempfile
from pathlib import Path

import msgspec

from examfit.engine.base.errors import InputError
from examfit.engine.pictures.library import PictureLibrary
from examfit.engine.pictures.names import NAME
from examfit.engine.printing.content import Data
from examfit.engine.printing.fonts import require_fonts
from examfit.i18n import _

_TEMPLATES = Path(__file__).parent / "templates"
_REQUIREMENT = "typst>=0.15,<1"


def require_typst() -> None:
    if importlib.util.find_spec("typst") is None:
        message = _(
            "Printing needs the optional package typst. Install it with:\n\n    {command}\n\n"
            "Or, in a checkout of examfit, install the extra `pdf`:\n\n    {extra}"
        )
        raise InputError(message.format(command=_install(_REQUIREMENT), extra=_install(".[pdf]")))


def _install(what: str) -> str:
    """The command for this very environment. Those that uv and pipx make have no pip."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    if (Path(sys.prefix) / "pipx_metadata.json").exists():
        return f'pipx runpip examfit install "{what}"'
    if importlib.util.find_spec("pip") is None:
        return f'uv pip install --python {python} "{what}"'
    return f'{python} -m pip install "{what}"'


def typeset(
    sheet: Data, template: str = "sheet.typ", pictures: PictureLibrary | None = None
) -> bytes:
    import typst

    data = msgspec.json.encode(sheet).decode()
    require_fonts(data)
    try:
        with tempfile.TemporaryDirectory() as root:
            for source in _TEMPLATES.glob("*.typ"):
                shutil.copyfile(source, Path(root, source.name))
            for name in set(re.findall(f'"name":"({NAME.pattern})"', data)):
                Path(root, name).write_bytes((pictures or PictureLibrary()).read(name))
            pdf = typst.compile(
                str(Path(root, template)), root=root, sys_inputs={"sheet": data}, format="pdf"
            )
    except typst.TypstError as error:
        message = _("The exam cannot be typeset: {reason}")
        raise InputError(message.format(reason=error.message)) from error
    # typst keeps all that it has laid out, some 100 MB a sheet, until it has gone unused for ten
    # compilations. It has no call to drop it, so empty documents age it.
    no_fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False)
    for _compilation in range(10):
        typst.compile(b"", font_paths=no_fonts)
    assert isinstance(pdf, bytes)
    return pdf
