"""Where the pictures of the loaded banks lie."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from examfit.engine.base.bank_folder import BankFolder, UnusableFile
from examfit.engine.base.errors import InputError
from examfit.engine.pictures.checking import MAX_MEGABYTES, checked
from examfit.engine.pictures.names import name_of
from examfit.i18n import _


class PictureLibrary:
    """Pictures by their hash. Each is read from its bank's folder when it is needed."""

    def __init__(self) -> None:
        self._files: dict[str, tuple[Path, str]] = {}

    def add(self, bank_file: Path, pictures: Mapping[str, str]) -> None:
        self._files |= {name: (bank_file.parent, file) for name, file in pictures.items()}

    def read(self, name: str) -> bytes:
        if name not in self._files:
            raise InputError(_("The picture is in none of the loaded banks."))
        folder, file = self._files[name]
        with suppress(UnusableFile):
            content = BankFolder(folder).read(file, MAX_MEGABYTES)
            # Only an SVG is changed by its check, and decoding the others again takes time.
            content = checked(content) if name.endswith(".svg") else content
            if name_of(content) == name:
                return content
        message = _("The picture {path} has changed since the start.")
        raise InputError(message.format(path=folder / file))
