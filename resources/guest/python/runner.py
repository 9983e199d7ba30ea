"""Waits for one program, checks it, runs it as __main__, and says what ended it."""

import _sitebuiltins
import _thread
import builtins
import errno
import gc
import sys

from bans import Bans
from channel import await_task, tell
from compiler import PROGRAM, parse
from guard import Guard
from streams import Streams

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, TracebackType
    from typing import Any, Callable, Iterator

MOST_FRAMES = 2000
MOST_LINKS = 100
THREAD_STACK = 8 << 20
GROUPS: "Any" = getattr(builtins, "BaseExceptionGroup", ())
SQLITE_FULL = "database or disk is full"
DISK_FULL = "No space left on device"
# How libraries written in C say it, when they raise something other than MemoryError.
NO_MEMORY = ("malloc failure", "out of memory", "not enough memory", "insufficient memory", "unable to allocate",
             "cannot allocate", "can't allocate", "failed to allocate", "bad_alloc", "allocation fail")
# Given back when the program fails, so that there is room to say so.
reserve: "list[object]" = [bytes(1 << 19)]


def serve(parts: "dict[str, bytes]", load: "Callable[[str], Any]") -> None:
    def setting(name: str) -> "list[str]":
        return parts[name].decode().splitlines()

    sys.argv[:] = [PROGRAM]
    sys.path += setting("search-path")
    # -S leaves these out.
    for name in ("exit", "quit"):
        setattr(builtins, name, _sitebuiltins.Quitter(name, "Ctrl-D (i.e. EOF)"))
    setattr(builtins, "help", _sitebuiltins._Helper())
    bans = Bans(setting("banned"))
    most_threads = int(parts["threads"])
    checks: "list[Any]" = []

    def passes(source: bytes) -> bool:
        # A syntax tree takes far more time and memory than its text, so it is built only when there is a need.
        if not checks:
            checks.append(load("scopes writes check").Check(bans, setting("packages"), most_threads > 0))
        return bool(checks[0].passes(source))

    execute = exec
    Guard(bans).install()
    streams = Streams()
    # Only the main thread handles signals, and it may be waiting for another.
    if most_threads == 0:
        streams.install()
    else:
        # Otherwise each thread would take as much address space as the policy gives the main one.
        limit_thread_stacks(int(parts["stack"]))
    if parts["ahead"]:
        passes(b"def f(x):\n    return [x.y for x in f(x)]")
    # The collector can pass over what is here by now, which shortens the exit of a program that imports nothing.
    gc.freeze()

    task = await_task()
    with open(PROGRAM, "rb") as file:
        source = file.read()
    code = checked_code(source, bans, passes) if task else None
    tell("checked")
    if code is None or not task.startswith(b"r"):
        return
    case = load("case").Case(source, int(task[1:]), code) if task[1:] else None
    if case and b"unittest" in source and not bans.covering("sys.exit"):
        case.outlast_unittest()
    del source
    main = type(sys)("__main__")
    main.__dict__.update(__file__=PROGRAM, __cached__=None, __builtins__=builtins, __annotations__={},
                         __loader__=sys.modules["_frozen_importlib_external"].SourceFileLoader("__main__", PROGRAM))
    # The boot script's module has to outlive its place in sys.modules.
    boot, sys.modules["__main__"] = sys.modules["__main__"], main
    tell("start")
    try:
        execute(case.code if case else code, main.__dict__)
        if case:
            case.finish()
    except SystemExit as error:
        if case:
            case.note_exit(error)
        raise
    except BaseException as error:
        reserve.clear()
        report(error, most_threads)
        # It now holds the program's frames, whose open files are flushed only as they go.
        reserve.clear()
        sys.exit(1)
    finally:
        streams.release()
    del boot


def limit_thread_stacks(main_stack: int) -> None:
    if main_stack > THREAD_STACK:
        _thread.stack_size(THREAD_STACK)


def checked_code(source: bytes, bans: Bans, passes: "Callable[[bytes], bool]") -> "CodeType | None":
    needs_check = bans.may_concern(source)
    if needs_check:
        # This program may hand its objects to a module, and a frozen one would keep them from their finalizers.
        gc.unfreeze()
    try:
        code: "CodeType" = parse(source)
    except SyntaxError as error:
        end = getattr(error, "end_offset", 0) if getattr(error, "end_lineno", 0) == error.lineno else 0
        column = max(error.offset or 1, 1)
        tell("finding", "syntax", "error", error.lineno or 1, column, max((end or 0) - column, 1), error.msg)
        sys.excepthook(type(error), error.with_traceback(None), None)
    except ValueError as error:
        # A NUL, before Python 3.12
        before = source.partition(b"\0")[0]
        tell("finding", "syntax", "error", before.count(b"\n") + 1, len(before.rpartition(b"\n")[2]) + 1, 1, error)
    except (RecursionError, MemoryError, OverflowError):
        # The parser also raises MemoryError when its own stack is full, so the supervisor judges by the peak.
        reserve.clear()
        tell("finding", "too-complex", "error", 1, 1, 1, "")
    else:
        return code if not needs_check or passes(source) else None
    return None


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
    line = depth = 0
    for depth, entry in enumerate(frames(error)):
        if entry.tb_frame.f_code.co_filename == PROGRAM:
            line = entry.tb_lineno
    name, text = type(error).__name__, text_of(error)
    tell("uncaught", cause_of(error, most_threads), line, f"{name}: {text[:400]}" if text else name)
    # Python prints only the last frames, but from 3.13 on it is slow to pass over the others.
    reserve.append(error.__traceback__)
    error.__traceback__ = next((each for at, each in enumerate(frames(error)) if at >= depth - MOST_FRAMES), None)
    for link in chain(error):
        drop_guest_frames(link)
    sys.excepthook(type(error), error, error.__traceback__)
