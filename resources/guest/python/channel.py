"""The guest's end of its socket to the supervisor: lines of fields separated by tabs."""

import sys
from posix import fstat, read, write

CHANNEL_FD = 3
CHANNEL_INODE = fstat(CHANNEL_FD).st_ino
LONGEST_FIELD = 500


def tell(*fields: object) -> bool:
    """False when the supervisor cannot be reached."""
    texts = [str(field)[:LONGEST_FIELD].replace("\t", " ").replace("\n", " ") for field in fields]
    try:
        if fstat(CHANNEL_FD).st_ino == CHANNEL_INODE:
            write(CHANNEL_FD, ("\n" + "\t".join(texts) + "\n").encode("utf-8", "replace"))
            return True
    except OSError:
        # The program may close or reuse any descriptor. The kernel's evidence does not depend on this one.
        pass
    return False


def await_task() -> bytes:
    """The letter of a task, such as b"r" to run. Empty when the jail is not wanted after all."""
    tell("ready", sys.version.split()[0])
    return read(CHANNEL_FD, 1)
