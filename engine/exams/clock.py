"""The exam clock, which runs on while the program is down and cannot be set back.

While the program runs, time is the machine's uptime, which nobody sets. Between two runs the
machine may have been restarted, so the wall clock counts too, where it shows more.
"""

import platform
import sys
import time
from collections.abc import Callable

from msgspec import Struct


def _uptime() -> float:
    """Seconds that go on in sleep, as `time.monotonic` does only on Windows."""
    if sys.platform == "win32":
        return time.monotonic()
    elif sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    else:
        return time.clock_gettime(time.CLOCK_MONOTONIC)


class ClockState(Struct, frozen=True):
    """How much of the time was used when the system's clocks showed these readings."""

    used: float
    away: float  # the part of `used` in which the program was down or the machine asleep
    # Seconds since the epoch. It ignores a clock that was set back, and stops when the time is up.
    wall: float
    monotonic: float
    machine: str


class Clock:
    """The time left in an exam. It starts when it is made, or goes on from a saved `state`."""

    def __init__(
        self,
        allowed: float,
        state: ClockState | None = None,
        *,
        wall: Callable[[], float] = time.time,
        monotonic: Callable[[], float] = time.monotonic,
        uptime: Callable[[], float] = _uptime,
        machine: Callable[[], str] = platform.node,
    ) -> None:
        self._allowed = allowed
        self._wall, self._monotonic, self._uptime = wall, monotonic, uptime
        now = ClockState(0.0, 0.0, wall(), monotonic(), machine())
        self._saved = state or now
        # With a home folder on the network, another machine's uptime would end the exam.
        ran = now.monotonic - self._saved.monotonic if self._saved.machine == now.machine else 0.0
        self._down = max(now.wall - self._saved.wall, ran, 0.0)
        self._start, self._start_uptime = now, uptime()

    def state(self) -> ClockState:
        """The present, to be saved. Save it every few seconds, even if nothing was typed."""
        saved, monotonic = self._saved, self._monotonic()
        passed = self._down + self._uptime() - self._start_uptime
        used = min(saved.used + passed, self._allowed)
        counted = used - saved.used
        awake = min(monotonic - self._start.monotonic, max(counted - self._down, 0.0))
        wall = max(self._wall() - passed, saved.wall) + counted
        return ClockState(used, saved.away + counted - awake, wall, monotonic, self._start.machine)

    def left(self) -> float:
        """Seconds to go; 0 once the time is up."""
        return self._allowed - self.state().used
