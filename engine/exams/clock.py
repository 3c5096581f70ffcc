"""The exam clock, which runs on while the program is down and cannot be set back.

Neither system clock will do alone: the wall clock can be set back, and the monotonic one stands
still in sleep and starts again at boot. But the monotonic one never shows more time than has
passed, even across a reboot, so the time that counts is whichever of the two shows more.
"""

import platform
import time
from collections.abc import Callable

from msgspec import Struct

# The clocks are read against a fixed anchor until they part by more than this many seconds.
# Taking the larger step at every reading would add up their jitter against the student.
_JITTER = 0.5


class ClockState(Struct, frozen=True):
    """How much of the time was used when the two system clocks showed these readings."""

    used: float
    away: float  # the part of `used` in which the program was down or the machine asleep
    wall: float  # seconds since the epoch, which no time zone or daylight saving moves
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
        machine: Callable[[], str] = platform.node,
    ) -> None:
        self._allowed = allowed
        self._wall = wall
        self._monotonic = monotonic
        self._machine = machine()
        now = self._reading(0.0, 0.0)
        if state is not None:
            # With a home folder on the network, another machine's uptime would end the exam.
            ran = now.monotonic - state.monotonic if state.machine == now.machine else 0.0
            down = max(now.wall - state.wall, ran, 0.0)
            used = min(state.used + down, allowed)
            now = self._reading(used, state.away + used - state.used)
        self._anchor = self._last = now

    def state(self) -> ClockState:
        """The present, to be saved. Save it every few seconds, even if nothing was typed."""
        anchor = self._anchor
        ran = max(self._monotonic() - anchor.monotonic, 0.0)
        ahead = self._wall() - anchor.wall - ran
        slept = ahead if ahead > _JITTER else 0.0
        awake = min(anchor.used + ran, self._allowed)
        used = min(awake + slept, self._allowed)
        self._last = self._reading(max(used, self._last.used), anchor.away + used - awake)
        if abs(ahead) > _JITTER:
            self._anchor = self._last
        return self._last

    def left(self) -> float:
        """Seconds to go; 0 once the time is up."""
        return self._allowed - self.state().used

    def _reading(self, used: float, away: float) -> ClockState:
        return ClockState(used, away, self._wall(), self._monotonic(), self._machine)
