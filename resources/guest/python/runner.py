"""Waits for one program, checks it, runs it as __main__, and says what ended it."""

import _sitebuiltins
import _thread
import builtins
import gc
import sys

from bans import Bans
from chance import seed_chance
from change import enter, is_change
from channel import await_task, tell
from compiler import SOURCES, parse, read_source
from failure import report, reserve
from guard import Guard
from loading import when_loaded
from streams import Streams

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, Callable

THREAD_STACK = 8 << 20
# The guest's parts for each job, each after those that it imports.
CHECK = "scopes writes check"
EFFECTS = CHECK + " outline effect_names effects"
TRACING = "showing targets recorder building parts probes assertions actions tracing"
TESTING = TRACING + " outcomes asserts standin written library_tests pytest_tests modules testing"
STAND_INS = f"{EFFECTS} {TRACING} world learning clock service network commands host"
WATCHERS = {b"t": (TRACING, "Tracing"), b"i": (TRACING, "Tracing"),
            b"u": (TESTING, "Testing"),
            b"x": (TRACING + " exploring", "Exploring"),
            b"m": (TESTING + " exploring mutants mutating", "Mutating")}
OF_A_CHANGE = {b"u": (TESTING + " project_pytest project_tests", "ProjectTesting"),
               b"m": (TESTING + " project_pytest project_tests exploring mutants mutating project_mutants",
                      "ProjectMutating")}


class Notice:
    """site's own class would import os, which slows a cold start."""

    def __repr__(self) -> str:
        return sys.copyright

    def __call__(self) -> None:
        print(self)


def serve(parts: "dict[str, bytes]", load: "Callable[[str], Any]", read_order: "Callable[[], None]") -> None:
    def setting(name: str) -> "list[str]":
        return [line for line in parts[name].decode().split("\n") if line]
    sys.path += dict.fromkeys(setting("search-path"))
    # -S leaves these out.
    for name in ("exit", "quit"):
        setattr(builtins, name, _sitebuiltins.Quitter(name, "Ctrl-D (i.e. EOF)"))
    setattr(builtins, "help", _sitebuiltins._Helper())
    for name in ("copyright", "credits", "license"):
        setattr(builtins, name, Notice())
    bans = Bans(setting("banned"))
    most_threads = int(parts["threads"])
    checks: "list[Any]" = []

    importable = setting("packages")

    def passes(source: bytes, file: int) -> bool:
        # A syntax tree takes far more time and memory than its text, so it is built only when there is a need.
        if not checks:
            checks.append(load(CHECK).Check(bans, importable, most_threads > 0, bool(parts["stand-ins"])))
        return bool(checks[0].passes(source, file))

    execute = exec
    for name in setting("start-only"):
        sys.modules["posix"].environ.pop(name.encode(), None)
    Guard(bans).install()
    streams = Streams()
    if most_threads == 0:
        streams.spare_error_floods()
    else:
        # Otherwise each thread would take as much address space as the policy gives the main one.
        limit_thread_stacks(int(parts["stack"]))
    if parts["ahead"]:
        passes(b"def f(x):\n    return [x.y for x in f(x)]", 0)
    # The collector can pass over what is here by now, which shortens the exit of a program that imports nothing.
    gc.freeze()

    task = await_task()
    if not task:
        return
    read_order()
    SOURCES[:] = setting("sources")
    sys.argv[:] = [SOURCES[0], *parts["arguments"].decode().split("\0")[:-1]]
    enter(parts["changed"], parts["links"], parts["home"])
    modules = load("modules") if len(SOURCES) > 1 or is_change() else None
    importable += modules.own_names() if modules else []
    importable += ["pytest"] if task == b"u" or parts["test-library"] else []
    codes = [code for file in range(len(SOURCES)) if (code := checked_code(file, bans, passes))]
    case_start = int(parts["case-start"]) if parts["case-start"] else None
    effects = load(EFFECTS).report_effects(case_start) if task != b"r" else []
    tell("checked")
    if len(codes) < len(SOURCES) or task == b"c":
        return

    case = load("case").Case(read_source(0), case_start, codes[0]) if case_start is not None else None
    if case:
        codes[0] = case.code
        if (b"unittest" in case.source or b"pytest.main" in case.source) and not bans.covering("sys.exit"):
            case.outlast_test_runners()
    tracing = None
    if task != b"r":
        names, kind = {**WATCHERS, **(OF_A_CHANGE if is_change() else {})}[task]
        tracing = getattr(load(names), kind)(case.source if case else read_source(0), case_start, effects)
        codes = tracing.prepare(codes)
    if parts["test-library"] and not is_change():
        load("standin").prepare_pytest()
    if setting("packages") or is_change():
        load("libraries").install(setting("search-path"))
    if modules:
        modules.install(codes, task == b"u" or parts["calls"].startswith(b"tests"))
    # From Python 3.14 on it copies with this, and gives up on the error with which the jail refuses it.
    when_loaded("pathlib._os", lambda module: setattr(module, "_sendfile", None))
    seed_chance(int(parts["seed"]))
    # Before the program can take its own copy of a function.
    if is_change() or any(b"signal" in read_source(file) for file in range(len(SOURCES))):
        streams.outlast_signals()
        load("signals").retry_held_calls()
    if parts["stand-ins"]:
        load(STAND_INS).install(parts["world"], task == b"i")
    main = type(sys)("__main__")
    main.__dict__.update(__file__=SOURCES[0], __cached__=None, __builtins__=builtins, __annotations__={},
                         __loader__=sys.modules["_frozen_importlib_external"].SourceFileLoader("__main__", SOURCES[0]))
    # The boot script's module has to outlive its place in sys.modules.
    boot, sys.modules["__main__"] = sys.modules["__main__"], main
    tell("start")
    try:
        if tracing and task == b"u":
            tracing.run_tests(codes, setting("named-packages"))
        elif tracing and task == b"m":
            tracing.try_mutants(parts["calls"].decode(), codes, setting("named-packages"))
        else:
            execute(codes[0], main.__dict__)
        if tracing and task == b"x":
            tracing.answer_calls(parts["calls"].decode(), main.__dict__)
        if case:
            case.finish()
    except SystemExit as error:
        if case:
            case.note_leaving(error)
        raise
    except BaseException as error:
        reserve.clear()
        if case:
            case.note_leaving(error)
        report(error, most_threads)
        # It now holds the program's frames, whose open files are flushed only as they go.
        reserve.clear()
        sys.exit(1)
    finally:
        if tracing:
            tracing.recorder.catch_up()
    del boot


def limit_thread_stacks(main_stack: int) -> None:
    if main_stack > THREAD_STACK:
        _thread.stack_size(THREAD_STACK)


def checked_code(file: int, bans: Bans, passes: "Callable[[bytes, int], bool]") -> "CodeType | None":
    def refuse(rule: str, line: int, column: int, length: int, subject: object) -> None:
        tell("finding", rule, "error", line, column, length, subject, file)

    source = read_source(file)
    needs_check = bans.may_concern(source)
    if needs_check:
        # This program may hand its objects to a module, and a frozen one would keep them from their finalizers.
        gc.unfreeze()
    try:
        code: "CodeType" = parse(source, file)
    except SyntaxError as error:
        end = getattr(error, "end_offset", 0) if getattr(error, "end_lineno", 0) == error.lineno else 0
        column = max(error.offset or 1, 1)
        refuse("syntax", error.lineno or 1, column, max((end or 0) - column, 1), error.msg)
        sys.excepthook(type(error), error.with_traceback(None), None)
    except ValueError as error:
        # A NUL, before Python 3.12
        before = source.partition(b"\0")[0]
        refuse("syntax", before.count(b"\n") + 1, len(before.rpartition(b"\n")[2]) + 1, 1, error)
    except (RecursionError, MemoryError, OverflowError):
        # The parser also raises MemoryError when its own stack is full, so the supervisor judges by the peak.
        reserve.clear()
        refuse("too-complex", 1, 1, 1, "")
    else:
        return code if not needs_check or passes(source, file) else None
    return None
