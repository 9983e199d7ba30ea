"""A clock that a sleep moves on at once."""

import sys
import time

from loading import when_loaded
from world import World, is_called_by_program

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_DAYS = 30
# How long another thread gets to answer, before the event loop's next timer is due.
WAIT_FOR_THREADS = 0.2


def has_threads() -> bool:
    return "threading" in sys.modules and sys.modules["threading"].active_count() > 1


class Clock:
    def __init__(self, world: World) -> None:
        self.world = world
        self.ahead = 0.0

    def advance(self, seconds: float) -> None:
        # A loop that waits for a deadline gets there before it is taken for an endless one.
        self.ahead += seconds + 3600 * self.world.is_near_its_end()
        if self.ahead > MOST_DAYS * 86400:
            self.world.give_up(f"{MOST_DAYS} days of waiting")

    def install(self, has_dates: bool) -> None:
        for name in ("time", "monotonic", "perf_counter"):
            self.shift(name, 1)
            self.shift(name + "_ns", 10 ** 9)
        real_sleep = time.sleep

        def sleep(seconds: float) -> None:
            if not is_called_by_program() and has_threads():
                return real_sleep(seconds)
            real_sleep(min(seconds, 0))
            self.world.did("sleep", "", f"{float(seconds):g} s")
            self.advance(seconds)

        setattr(time, "sleep", sleep)
        if has_dates:
            # Its twin in Python asks `time` what the time is.
            sys.modules["_datetime"] = None  # type: ignore[assignment]
        when_loaded("selectors", self.hasten_loops)
        when_loaded("asyncio", self.note_sleeps)

    def shift(self, name: str, scale: int) -> None:
        real = getattr(time, name)
        setattr(time, name, lambda: real() + (self.ahead if scale == 1 else int(self.ahead * scale)))

    def hasten_loops(self, selectors: "Any") -> None:
        real = selectors.DefaultSelector.select

        def select(selector: "Any", timeout: "float | None" = None) -> "Any":
            ready = real(selector, timeout and min(timeout, WAIT_FOR_THREADS * has_threads()))
            if timeout and not ready:
                self.advance(timeout)
            return ready

        selectors.DefaultSelector.select = select

    def note_sleeps(self, asyncio: "Any") -> None:
        real = asyncio.sleep

        def sleep(delay: float, *rest: "Any", **more: "Any") -> "Any":
            if delay > 0 and is_called_by_program():
                self.world.did("sleep", "", f"{float(delay):g} s")
            return real(delay, *rest, **more)

        asyncio.sleep = sleep
