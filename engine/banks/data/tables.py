"""The tables of a bank file, and which of them a question carries along."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

import msgspec

from examfit.engine.banks.document import UnreadableBank
from examfit.engine.banks.model import Setup
from examfit.engine.banks.rules import name_problems
from examfit.engine.base.bank_folder import BankFolder, UnusableFile
from examfit.engine.model.problems import Problem
from examfit.i18n import _

SUFFIXES = (".csv", ".tsv")
MAX_MEGABYTES = 2
_MOST_CARRIED = 200  # megabytes, in all questions of a file together


class Tables:
    """A question holds the tables that it names, so it is drawn without files, and its digest
    changes with them. A table is its columns as JSON, or empty if its file is faulty."""

    def __init__(self, written: Mapping[str, str], folder: BankFolder) -> None:
        self.problems: list[Problem] = []
        self._carried = 0
        self._tables = dict.fromkeys(written, "")
        for name, file in written.items():
            self.problems += name_problems(("data", name), name)
            try:
                self._tables[name] = _read(folder, file)
            except UnusableFile as error:
                message = f"`{file[:80]}`: {error}"
                self.problems.append(Problem(("data", name), message, error.suggestion))

    @property
    def names(self) -> set[str]:
        return set(self._tables)

    def named_in(self, setup: Setup) -> dict[str, str]:
        if not self._tables:
            return {}
        words = set(re.findall(r"\w+", re.sub(r"\\.", " ", setup.model_dump_json())))
        tables = {name: table for name, table in self._tables.items() if name in words}
        self._carried += sum(map(len, tables.values()))
        if self._carried > _MOST_CARRIED * 1_000_000:
            message = _("The questions of a file may use at most {limit} MB of data together.")
            advice = _("Split it into several files.")
            raise UnreadableBank(1, message.format(limit=_MOST_CARRIED), advice)
        return tables


def _read(folder: BankFolder, file: str) -> str:
    from examfit.engine.banks.data.columns import read_columns
    from examfit.engine.banks.data.rows import read_sheet

    if PurePosixPath(file).suffix.lower() not in SUFFIXES:
        raise UnusableFile(_("This is not a CSV file."), _("Save it as “CSV UTF-8”."))
    return msgspec.json.encode(read_columns(read_sheet(folder.read(file, MAX_MEGABYTES)))).decode()
