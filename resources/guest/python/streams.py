"""stdout and stderr write through, so they are live and survive a kill.

The kernel holds each write() to stderr until stdout has been read. In a flood on stderr, a write that follows
another has nothing to wait for, and goes by a call that is not held.
"""

import sys
from posix import pwritev

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

ERRORS_ALL_HELD = 10_000


def whole(real: "Callable[[Any], Any]") -> "Callable[[Any], Any]":
    """A signal cuts a long write short, and the text layer would drop the rest."""
    def write(data: "Any") -> "Any":
        written = real(data)
        if written and written != memoryview(data).nbytes:
            rest = bytes(data)
            while written < len(rest) and (more := real(memoryview(rest)[written:])):
                written += more
        return written

    return write


class Streams:
    """The layers above look `write` up by name, so every stream keeps its own type."""

    def __init__(self) -> None:
        self.raws: "list[Any]" = [sys.stdout.buffer, sys.stderr.buffer]
        self.errors = 0
        self.follows_error = False

    def outlast_signals(self) -> None:
        for raw in self.raws:
            raw.write = whole(type(raw).write.__get__(raw))

    def spare_error_floods(self) -> None:
        out, err = self.raws
        print_out, print_error = out.write, err.write

        def write_out(data: "Any") -> "Any":
            self.follows_error = False
            return print_out(data)

        def write_error(data: "Any") -> "Any":
            if self.follows_error:
                return pwritev(2, [data], -1)
            self.errors += 1
            if self.errors == ERRORS_ALL_HELD:
                out.write = write_out
            self.follows_error = self.errors >= ERRORS_ALL_HELD
            return print_error(data)

        err.write = write_error
