"""Runs jobs in one warm process, urgent ones first, and replaces it when it dies or overruns."""

import itertools
import os
import queue
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Protocol, Self, TypeVar, cast, get_type_hints

import msgspec

from examfit.engine.base.errors import InputError
from examfit.engine.base.processes import ONE_THREAD
from examfit.engine.worker.crashes import LastWords
from examfit.engine.worker.jobs import Job, JobRequest, LoadChecker
from examfit.i18n import _, active

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

NOW, SOON, IDLE = range(3)
# -P keeps the working directory, which may be someone's bank, off the import path.
COMMAND = (sys.executable, "-P", "-X", "faulthandler", "-m", "examfit.engine.worker")


class Runs(Protocol[T_co]):
    """A job, as far as the type of its result goes."""

    def run(self) -> T_co: ...


class WorkerStopped(InputError):
    """The process died or overran its time limit before it had answered."""

    def __init__(self, *, overran: bool, log: Path | None = None) -> None:
        self.overran = overran
        if overran:
            message = _("This took too long and was stopped.")
        elif log:
            message = _("The background process stopped unexpectedly. The details are in {path}.")
        else:
            message = _("The background process stopped unexpectedly.")
        super().__init__(message.format(path=log))


@cache
def _decoder(job: type[Job]) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(get_type_hints(job.run)["return"])


class Worker:
    """A background process with a queue of jobs. It starts with the first one."""

    def __init__(self) -> None:
        self._queue: queue.PriorityQueue[tuple[int, int, tuple[JobRequest, Future[Any]] | None]] = (
            queue.PriorityQueue()
        )
        self._tickets = itertools.count()
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._last_words: LastWords | None = None
        self._has_checker = self._closed = False
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def submit(self, job: Runs[T], priority: int = NOW) -> Future[T]:
        future: Future[T] = Future()
        with self._lock:
            if self._closed:
                future.cancel()
            else:
                request = JobRequest(active(), cast(Job, job))
                self._queue.put((priority, next(self._tickets), (request, future)))
        return future

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._process:
                self._process.kill()
            self._queue.put((IDLE + 1, next(self._tickets), None))
        self._thread.join()

    def _serve(self) -> None:
        while task := self._queue.get()[2]:
            request, future = task
            if self._closed:
                future.cancel()
            elif future.set_running_or_notify_cancel():
                try:
                    result = self._run(request)
                except Exception as error:
                    future.set_exception(error)
                else:
                    future.set_result(result)
        self._discard()

    def _run(self, request: JobRequest, *, retry: bool = True) -> Any:
        try:
            if request.job.is_check and not self._has_checker:
                self._exchange(JobRequest(request.lang, LoadChecker()))
            return self._exchange(request)
        except WorkerStopped as stop:
            self._discard()
            # A process that died may have been killed from outside, so a new one gets one try.
            if stop.overran or not retry or self._closed:
                raise
            return self._run(request, retry=False)

    def _exchange(self, request: JobRequest) -> Any:
        line = msgspec.json.encode(request) + b"\n"
        process = self._started()
        assert process.stdin and process.stdout
        overran = threading.Event()

        def stop() -> None:
            overran.set()
            process.kill()

        timer = threading.Timer(request.job.limit, stop)
        timer.daemon = True
        timer.start()
        reply = b""
        with suppress(OSError):
            process.stdin.write(line)
            process.stdin.flush()
            reply = process.stdout.readline()
        timer.cancel()
        if not reply.endswith(b"\n"):
            if overran.is_set() or self._closed or not self._last_words:
                raise WorkerStopped(overran=overran.is_set())
            raise WorkerStopped(overran=False, log=self._last_words.log(type(request.job).__name__))
        if reply.startswith(b"-"):
            raise InputError(msgspec.json.decode(reply[1:]))
        self._has_checker |= isinstance(request.job, LoadChecker)
        return _decoder(type(request.job)).decode(reply[1:])

    def _started(self) -> "subprocess.Popen[bytes]":
        with self._lock:
            if self._closed:
                raise WorkerStopped(overran=False)
            if not self._process:
                pipe = subprocess.PIPE
                self._process = subprocess.Popen(
                    COMMAND, stdin=pipe, stdout=pipe, stderr=pipe, env=os.environ | ONE_THREAD
                )
                self._last_words = LastWords(self._process)
            return self._process

    def _discard(self) -> None:
        with self._lock:
            process, self._process, self._has_checker = self._process, None, False
        if process:
            with suppress(OSError), process:
                process.kill()
