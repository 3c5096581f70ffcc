"""The log of the worker's crashes."""

import subprocess
import threading
from collections import deque
from contextlib import suppress
from pathlib import Path

from examfit.engine.base import days
from examfit.engine.base.locations import Home

_LINES = 200  # of one crash
_LOG_BYTES = 200_000


class LastWords:
    """The end of a process's standard error. It reaches the disk only if the process crashes."""

    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        self._process = process
        self._lines: deque[bytes] = deque(maxlen=_LINES)
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def _listen(self) -> None:
        with suppress(OSError, ValueError):  # the pipe is closed when the process is discarded
            for line in self._process.stderr or ():
                self._lines.append(line)

    def log(self, job: str) -> Path | None:
        """Add the crash to the log and return its path; None if it cannot be written."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        self._listener.join(1)
        heading = f"\n{days.now():%Y-%m-%d %H:%M:%S} {job}, exit status {self._process.poll()}\n"
        path = Home.find().crash_log
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists() and path.stat().st_size > _LOG_BYTES:
                path.write_bytes(path.read_bytes()[-_LOG_BYTES // 2 :])
            with path.open("ab") as file:
                file.write(b"".join([heading.encode(), *self._lines.copy()]))
        except OSError:
            return None
        return path
