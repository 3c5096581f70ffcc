"""A Python process for programs, with its own folder and limits. It is not a sandbox."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from typing import Self

import msgspec

from examfit.engine.base.processes import ONE_THREAD
from examfit.graders.python.runs import SECONDS, Execution, Run
from examfit.i18n import _

MAX_PRINTED = 10_000  # bytes
_LOADING_SECONDS = 120
_COMMAND = (sys.executable, "-P", "-u", "-X", "utf8", "-m", "examfit.engine.running")
# `n_jobs=-1` would spend the time limit on starting processes, and a plot on its open window.
_ENVIRONMENT = ONE_THREAD | {"JOBLIB_MULTIPROCESSING": "0", "MPLBACKEND": "Agg"}


class Interpreter:
    """One process, which starts to load the libraries at once. Any thread may `close` it."""

    def __init__(self, seconds: float = SECONDS) -> None:
        self._seconds = seconds
        self._folder = tempfile.mkdtemp(prefix="examfit-run-")
        self._process = subprocess.Popen(
            (*_COMMAND, self._folder, str(seconds)),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=self._folder,
            env=os.environ | _ENVIRONMENT,
            start_new_session=True,  # so that its children can be ended with it
        )
        self._closing = threading.Lock()
        self.is_closed = False
        self._printed = b""
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def printed(self) -> str:
        """All that was printed, up to the limit. It is complete once the process is closed."""
        text = self._printed[:MAX_PRINTED].decode(errors="replace")
        is_cut = len(self._printed) > MAX_PRINTED
        return f"{text}\n{_('… (the rest is cut off)')}" if is_cut else text

    def execute(self, execution: Execution) -> Run:
        """Run a program in an empty folder. One that overruns or crashes closes the process."""
        assert self._process.stdin
        with suppress(OSError, ValueError):
            self._process.stdin.write(msgspec.json.encode(execution) + b"\n")
            self._process.stdin.flush()
        reply = self._reply(_LOADING_SECONDS) and self._reply(self._seconds)
        # Unlike msgspec's, this reader takes NaN.
        with suppress(ValueError, RecursionError):
            return msgspec.convert(json.loads(reply or b""), Run)
        self.close()
        return Run("overran" if reply is None else "crashed")

    def close(self) -> None:
        """End the process and its children, and delete what they wrote."""
        with self._closing:
            if self.is_closed:
                return
            self.is_closed = True
            if sys.platform == "win32":
                self._process.kill()  # its job object ends the children
            else:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._listener.join(1)  # a child that has left the group may hold the pipe
            for pipe in (self._process.stdin, self._process.stdout):
                with suppress(OSError):
                    assert pipe
                    pipe.close()
            shutil.rmtree(self._folder, ignore_errors=True)

    def _reply(self, seconds: float) -> bytes | None:
        """The next line; empty if the process has ended, and None if the time is up first."""
        overran = threading.Event()

        def stop() -> None:
            overran.set()
            self.close()

        timer = threading.Timer(seconds, stop)
        timer.daemon = True
        timer.start()
        line = b""
        assert self._process.stdout
        with suppress(OSError, ValueError):
            line = self._process.stdout.readline()
        timer.cancel()
        return None if overran.is_set() else line

    def _listen(self) -> None:
        assert self._process.stderr
        with self._process.stderr as pipe:
            while chunk := os.read(pipe.fileno(), 2**16):
                if len(self._printed) <= MAX_PRINTED:
                    self._printed += chunk
