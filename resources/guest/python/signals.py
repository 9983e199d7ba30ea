"""Keeps a signal from failing a call that it could not fail outside the jail.

A call on a file waits for the supervisor, and a signal that comes before that has taken it ends the wait with EINTR.
Python tries open() and write() again by itself, but not these.
"""

import sys
from _functools import partial  # type: ignore[import]

from guard import disguised, hide_own_frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

HELD = "mkdir rmdir remove unlink rename replace link symlink truncate chmod chown lchown utime"


def retrying(real: "Callable[..., Any]") -> "Callable[..., Any]":
    def call(*args: "Any", **kwargs: "Any") -> "Any":
        while True:
            try:
                return real(*args, **kwargs)
            except BaseException as error:
                # One with a longer traceback comes from the program's handler.
                if type(error) is not InterruptedError or getattr(error.__traceback__, "tb_next", None):
                    hide_own_frame(error)
                    raise

    # Like the real one, this does not become a method in a class.
    wrapper = partial(disguised(call, real))
    wrapper.__dict__.update(__name__=real.__name__, __qualname__=real.__qualname__, __doc__=real.__doc__)
    return wrapper  # type: ignore[no-any-return]


def retry_held_calls() -> None:
    posix, os = sys.modules["posix"], sys.modules.get("os")
    for name in HELD.split():
        real = getattr(posix, name)
        # One that is banned has the guard's wrapper, which has to see its caller.
        if not isinstance(real, type(len)):
            continue
        wrapper = retrying(real)
        for holder in filter(None, (posix, os)):
            setattr(holder, name, wrapper)
        for supported in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks) if os else ():
            supported.update([wrapper] if real in supported else [])
