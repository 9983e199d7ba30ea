"""stdout and stderr write through, so they are live and survive a kill. Only a flood on stdout is gathered.

While gathering, the text layer holds up to 8 KiB. The guest tells the supervisor, which ends that with a signal
a moment later. A flood that goes on is soon gathered again.

The kernel holds each write() to stderr until stdout has been read. In a flood on stderr, a write that follows
another has nothing to wait for, and goes by a call that is not held.
"""

import _signal  # type: ignore[import]
import sys
from posix import pwritev
from time import monotonic

from channel import tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

# A flood starts with this many writes at this pace. The first count keeps ordinary output from ever being gathered.
WRITES_TO_START = 20_000
WRITES_TO_GO_ON = 32
SECONDS_A_WRITE = 50e-6
ERRORS_ALL_HELD = 10_000

set_handler = _signal.signal


class Streams:
    def __init__(self) -> None:
        self.text: "Any" = sys.stdout
        self.gathering = False
        self.writing = False
        self.errors = 0
        self.follows_error = False
        self.count(WRITES_TO_START)

    def install(self) -> None:
        """The layers above look these methods up by name, so every stream keeps its own type."""
        source: "Any" = sys.stdin.buffer
        self.wrappers = [(source.raw, name, self.after_flush(getattr(source.raw, name)))
                         for name in ("readinto", "readall")]
        self.wrappers += [(sys.stdout.buffer, "write", self.whole(sys.stdout.buffer.write, True)),
                          (sys.stderr.buffer, "write", self.whole(self.unheld(sys.stderr.buffer.write), False))]
        for holder, name, wrapper in self.wrappers:
            setattr(holder, name, wrapper)

        def signal(number: int, handler: "Any") -> "Any":
            # A handler could run inside a wrapper, and overtake or drop what was on its way out.
            # asyncio sets one for SIGINT, which nothing sends.
            if number != _signal.SIGINT:
                self.remove()
            return set_handler(number, handler)

        _signal.signal = signal

    def remove(self) -> None:
        self.release()
        while self.wrappers:
            holder, name, wrapper = self.wrappers.pop()
            if getattr(holder, name) is wrapper:
                delattr(holder, name)
        self.writes_left = sys.maxsize
        if _signal.getsignal(_signal.SIGURG) == self.on_signal:
            # Python complains of a signal that arrives just as its handler goes.
            mask = _signal.pthread_sigmask(_signal.SIG_BLOCK, [_signal.SIGURG])
            set_handler(_signal.SIGURG, _signal.SIG_DFL)
            _signal.pthread_sigmask(_signal.SIG_SETMASK, mask)

    def count(self, writes: int) -> None:
        self.writes_left = writes
        self.due = monotonic() + writes * SECONDS_A_WRITE

    def after_flush(self, real: "Callable[..., Any]") -> "Callable[..., Any]":
        def read(*args: "Any") -> "Any":
            if self.gathering:
                self.flush()
            return real(*args)

        return read

    def unheld(self, real: "Callable[[Any], Any]") -> "Callable[[Any], Any]":
        def write(data: "Any") -> "Any":
            self.errors += 1
            return pwritev(2, [data], -1) if self.follows_error and self.errors > ERRORS_ALL_HELD else real(data)

        return write

    def whole(self, real: "Callable[[Any], Any]", counted: bool) -> "Callable[[Any], Any]":
        def write(data: "Any") -> "Any":
            # What was printed earlier goes first.
            if self.gathering:
                self.flush()
            self.writing = True
            try:
                written = real(data)
                # A signal cuts a long write short, and the text layer would drop the rest.
                if written and written != (len(data) if type(data) is bytes else memoryview(data).nbytes):
                    rest = bytes(data)
                    while written < len(rest) and (more := real(memoryview(rest)[written:])):
                        written += more
            finally:
                self.writing = False
            self.follows_error = not counted
            if counted and not self.gathering:
                self.writes_left -= 1
                if self.writes_left <= 0:
                    self.consider_gathering()
            return written

        return write

    def consider_gathering(self) -> None:
        flooding = monotonic() < self.due
        self.count(WRITES_TO_START)
        if not flooding or _signal.SIGURG in _signal.pthread_sigmask(_signal.SIG_BLOCK, ()):
            return
        # A program that buffers its own output has no need of this.
        if not self.text.write_through:
            return
        # SIGURG, because by default it is ignored, and with SA_RESTART, so that no call on a file fails for it.
        set_handler(_signal.SIGURG, self.on_signal)
        _signal.siginterrupt(_signal.SIGURG, False)
        if tell("gathering"):
            self.set_gathering(True)

    def on_signal(self, *_: object) -> None:
        # Inside a write, the text layer may be about to hold more.
        if not (self.writing and self.gathering and tell("gathering")):
            self.release()

    def release(self) -> None:
        if self.gathering:
            self.set_gathering(False)
            self.count(WRITES_TO_GO_ON)

    def set_gathering(self, gathering: bool) -> None:
        self.gathering = gathering
        try:
            self.text.reconfigure(write_through=not gathering)
        except (OSError, ValueError):
            # The program has closed or detached the stream, and will hear of that from its own writes.
            pass

    def flush(self) -> None:
        try:
            self.text.flush()
        except (OSError, ValueError):
            pass
