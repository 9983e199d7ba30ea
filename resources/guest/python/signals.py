"""Keeps a signal from failing a call that it could not fail outside the jail.

A call on a file waits for the supervisor, and a signal that comes before that has taken it ends the wait with EINTR.
Python tries open() and write() again by itself, but not these.
"""

import sys

from guard import hide_own_frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

HELD = "mkdir rmdir remove unlink rename replace link symlink truncate chmod chown lchown utime"


class Retrying:
    """Like the real function, it does not become a method in a class, and is pickled by its name."""

    def __init__(self, real: "Callable[..., Any]") -> None:
        self.__wrapped__ = real
        self.__dict__.update({name: getattr(real, name) for name in ("__name__", "__qualname__", "__module__")})

    def __reduce__(self) -> str:
        return self.__wrapped__.__name__

    def __call__(self, *args: "Any", **kwargs: "Any") -> "Any":
        while True:
            try:
                return self.__wrapped__(*args, **kwargs)
            except BaseException as error:
                hide_own_frame(error)
                # One that still has a traceback comes from the program's handler.
                if type(error) is not InterruptedError or error.__traceback__:
                    raise


def retry_held_calls() -> None:
    posix, os = sys.modules["posix"], sys.modules.get("os")
    for name in HELD.split():
        real = getattr(posix, name)
        # One that is banned has the guard's wrapper, which has to see its caller.
        if not isinstance(real, type(len)):
            continue
        wrapper = Retrying(real)
        for holder in filter(None, (posix, os)):
            setattr(holder, name, wrapper)
        for supported in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks) if os else ():
            supported.update([wrapper] if real in supported else [])
