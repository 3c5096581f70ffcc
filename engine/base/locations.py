"""Where the program's files and the student's data live."""

import os
from dataclasses import dataclass
from pathlib import Path

import examfit.content

CONTENT = Path(examfit.content.__file__).parent


@dataclass(frozen=True)
class Home:
    """The folders and files of one student's data."""

    data: Path
    cache: Path

    @classmethod
    def find(cls) -> "Home":
        if chosen := os.environ.get("EXAMFIT_HOME"):
            return cls.at(Path(chosen).expanduser())
        import platformdirs

        return cls(
            platformdirs.user_data_path("examfit", appauthor=False),
            platformdirs.user_cache_path("examfit", appauthor=False),
        )

    @classmethod
    def at(cls, folder: Path) -> "Home":
        return cls(folder, folder / "cache")

    @property
    def store(self) -> Path:
        return self.data / "progress.sqlite"

    @property
    def backups(self) -> Path:
        return self.data / "backups"

    @property
    def banks(self) -> Path:
        return self.data / "banks"

    @property
    def crash_log(self) -> Path:
        return self.data / "crashes.log"

    @property
    def preferences(self) -> Path:
        return self.data / "preferences.json"
