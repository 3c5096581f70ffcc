"""The worker's loop: one JSON request a line in, one reply a line out."""

import faulthandler
import os
import queue
import signal
import threading
from typing import BinaryIO

import msgspec

from examfit import i18n
from examfit.engine.base.errors import InputError
from examfit.engine.worker.jobs import JobRequest


def _pipes() -> tuple[BinaryIO, BinaryIO]:
    """The two pipes, moved out of the libraries' reach.

    One might print, and on Windows numpy hangs while it loads if a thread reads standard input.
    """
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1):
        os.dup2(nowhere, standard)
    return pipes


def _listen(pipe: BinaryIO, requests: "queue.SimpleQueue[bytes]") -> None:
    for line in pipe:
        requests.put(line)
    # The pipe closes when the program ends, however it ends, and even in the middle of a job.
    os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    incoming, replies = _pipes()
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[incoming, requests], daemon=True).start()
    while True:
        request = msgspec.json.decode(requests.get(), type=JobRequest)
        i18n.activate(request.lang)
        # Ends a job that never lets go of the interpreter, should the client be gone.
        faulthandler.dump_traceback_later(request.job.limit + 2, exit=True)
        try:
            reply = b"+" + msgspec.json.encode(request.job.run())
        except InputError as error:
            reply = b"-" + msgspec.json.encode(str(error))
        faulthandler.cancel_dump_traceback_later()
        replies.write(reply + b"\n")
        replies.flush()


if __name__ == "__main__":
    main()
