"""Says what ended a program, and prints its traceback without the guest's frames."""
import _thread
import builtins
import errno
import sys

from channel import tell
from compiler import SOURCES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType
    from typing import Any, Iterator

MOST_FRAMES = 2000
MOST_LINKS = 100
GROUPS: "Any" = getattr(builtins, "BaseExceptionGroup", ())
ROOTS = (Exception, BaseException, object)
SQLITE_FULL = "database or disk is full"
DISK_FULL = "No space left on device"
# How libraries written in C say it, when they raise something other than MemoryError.
NO_MEMORY = ("malloc failure", "out of memory", "not enough memory", "insufficient memory", "unable to allocate",
             "cannot allocate", "can't allocate", "failed to allocate", "bad_alloc", "allocation fail")
# Given back when the program fails, so that there is room to say so.
reserve: "list[object]" = [bytes(1 << 19)]


def frames(error: BaseException) -> "Iterator[TracebackType]":
    """One at a time: a runaway recursion leaves a million of them, and little memory."""
    entry = error.__traceback__
    while entry:
        yield entry
        entry = entry.tb_next


def chain(error: BaseException) -> "list[BaseException]":
    """`error`, and the errors that led to it or are grouped in it."""
    found = [error]
    for link in found:
        members = link.exceptions if isinstance(link, GROUPS) else ()
        earlier = [link.__cause__ or link.__context__, *members]
        found += [each for each in earlier if each is not None][:MOST_LINKS - len(found)]
    return found


def was_raised_by_hand(error: BaseException) -> bool:
    def fail() -> None:
        raise StopIteration

    def last_opcode(of: BaseException) -> "int | None":
        last = None
        for last in frames(of):
            pass
        return last.tb_frame.f_code.co_code[last.tb_lasti] if last else None

    try:
        fail()
    except StopIteration as sample:
        return last_opcode(sample) == last_opcode(error)
    return False


def text_of(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:
        return ""


def cause_of(error: BaseException, most_threads: int) -> str:
    for link in chain(error):
        if was_raised_by_hand(link):
            continue
        number = link.errno if isinstance(link, OSError) else None
        message = link.args[0] if link.args and isinstance(link.args[0], str) else ""
        if isinstance(link, MemoryError) or number == errno.ENOMEM or (
                isinstance(link, ImportError) and "failed to map segment" in message):
            return "memory"
        # A message with quotes may only be repeating the program's data.
        if not isinstance(link, LookupError) and any(
                words in message.partition(" '")[0].lower() for words in NO_MEMORY):
            return "memory"
        # Each thread's stack takes address space. A thread that was denied shows as a violation instead.
        if message == "can't start new thread" and _thread._count() < most_threads:
            return "memory"
        if isinstance(link, SystemError):
            return "internal"
        if number in (errno.ENOSPC, errno.EFBIG) or message == SQLITE_FULL:
            return "tmp"
    if any(DISK_FULL in text_of(link) for link in chain(error)):
        return "tmp-quoted"
    if isinstance(error, FileNotFoundError) and not was_raised_by_hand(error):
        return "missing-file"
    return "input-ended" if isinstance(error, EOFError) and "reading a line" in str(error) else "other"


def drop_guest_frames(error: BaseException) -> None:
    def first_own(entry: "TracebackType | None") -> "TracebackType | None":
        while entry and entry.tb_frame.f_code.co_filename.startswith("<guest "):
            entry = entry.tb_next
        return entry

    error.__traceback__ = first_own(error.__traceback__)
    for entry in frames(error):
        # Each assignment walks the whole rest of the traceback.
        if (following := first_own(entry.tb_next)) is not entry.tb_next:
            entry.tb_next = following


def report(error: BaseException, most_threads: int) -> None:
    file = line = depth = 0
    files = {path: index for index, path in enumerate(SOURCES)}
    for depth, entry in enumerate(frames(error)):
        if entry.tb_frame.f_code.co_filename in files:
            file, line = files[entry.tb_frame.f_code.co_filename], entry.tb_lineno
    name, text = type(error).__name__, text_of(error)
    kinds = " ".join([name, *[each.__name__ for each in type(error).__mro__[1:] if each not in ROOTS]])
    tell("uncaught", cause_of(error, most_threads), line, f"{name}: {text[:1000]}" if text else name, file, kinds)
    # Python prints only the last frames, but from 3.13 on it is slow to pass over the others.
    reserve.append(error.__traceback__)
    error.__traceback__ = next((each for at, each in enumerate(frames(error)) if at >= depth - MOST_FRAMES), None)
    for link in chain(error):
        drop_guest_frames(link)
    sys.excepthook(type(error), error, error.__traceback__)
