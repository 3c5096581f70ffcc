"""The process that runs programs: for each JSON line in, an empty line and then a reply out.

The empty line says that the libraries are loaded and the program starts. All that the program
prints goes to standard error.
"""

import faulthandler
import importlib
import json
import os
import queue
import shutil
import signal
import sys
import tempfile
import threading
import warnings
from contextlib import chdir, suppress
from pathlib import Path
from typing import BinaryIO

from examfit.engine.running.executing import execute

MAX_MEMORY = 2 * 2**30
# What exercises import, quickest first. They load while the student types.
_LIBRARIES = (
    *("numpy", "pandas", "sklearn.linear_model", "sklearn.metrics"),
    *("sklearn.model_selection", "sklearn.pipeline", "sklearn.preprocessing"),
)


def _pipes() -> tuple[BinaryIO, BinaryIO]:
    """The two pipes, moved out of the program's reach."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes


def _listen(pipe: BinaryIO, requests: "queue.SimpleQueue[bytes]", folder: Path) -> None:
    for line in pipe:
        requests.put(line)
    _end(folder)  # the pipe closes when examfit ends, however it ends


def _end(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)


def _confine() -> None:
    if sys.platform == "win32":
        from examfit.engine.running.windows_job import enter_job

        enter_job(MAX_MEMORY)
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # it shares the console with examfit
    else:
        import resource

        with suppress(ValueError, OSError):  # macOS refuses, as does a stricter limit
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))


def main(folder: Path, seconds: float) -> None:
    incoming, replies = _pipes()
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[incoming, requests, folder], daemon=True).start()
    _confine()
    del sys.argv[1:]
    warnings.formatwarning = lambda message, category, *place, **line: (
        f"{category.__name__}: {message}\n"
    )
    for library in _LIBRARIES:
        if requests.empty():
            importlib.import_module(library)
    while True:
        request = json.loads(requests.get())
        # Loading must not count against the program's time.
        tables = "pandas" * any(variable["kind"] == "table" for variable in request["variables"])
        for library in _LIBRARIES:
            if library.partition(".")[0] in f"numpy {tables} {request['program']}":
                importlib.import_module(library)
        replies.write(b"\n")
        replies.flush()
        # Ends a program that never lets go of the interpreter, should examfit be gone.
        faulthandler.dump_traceback_later(seconds + 5, exit=True, file=sys.__stderr__ or 2)
        with chdir(tempfile.mkdtemp(dir=folder)):
            reply = execute(**request)
        faulthandler.cancel_dump_traceback_later()
        replies.write(json.dumps(reply).encode() + b"\n")
        replies.flush()


if __name__ == "__main__":
    own_folder = Path(sys.argv[1])
    try:
        main(own_folder, float(sys.argv[2]))
    finally:  # a reply that nobody reads can fail before the listener has cleaned up
        _end(own_folder)
