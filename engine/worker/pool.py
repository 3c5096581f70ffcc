"""Several workers, for work that is spread over the machine's cores."""

import os
import queue
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Self, TypeVar

from examfit.engine.worker.client import Runs, Worker

T = TypeVar("T")
U = TypeVar("U")

# Starting a process and loading the science stack takes about as long as this many draws.
_DRAWS_PER_START = 600


class WorkerPool:
    """One worker for each core. Each starts its process when it is first needed."""

    def __init__(self) -> None:
        self._size = os.cpu_count() or 1
        # The last one used is taken again, so work that comes one by one starts one process.
        self._idle: queue.LifoQueue[Worker] = queue.LifoQueue()
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        for _i in range(self._size):
            self._idle.put(self._stack.enter_context(Worker()))
        return self

    def __exit__(self, *exception: object) -> None:
        self._stack.close()

    def run(self, job: Runs[T]) -> T:
        """The job's result, from the next idle worker."""
        worker = self._idle.get()
        try:
            return worker.submit(job).result()
        finally:
            self._idle.put(worker)

    def map(self, function: Callable[[T], U], items: Iterable[T], *, draws: int) -> Iterator[U]:
        """The results, in order, of a function that calls `run`.

        It gets as many workers at once as are worth starting for that many draws in all.
        """
        threads = ThreadPoolExecutor(min(self._size, 1 + draws // _DRAWS_PER_START))
        self._stack.callback(threads.shutdown, wait=False, cancel_futures=True)
        return threads.map(function, items)
