"""What the probes call while the program runs: reports statements, values and caught errors."""

import sys
from sys import _getframe as current_frame, exc_info, gettrace

from channel import tell
from showing import message_of, name_of, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, Callable, Iterable

    Pairs = Callable[..., Iterable[tuple[str, Any]]]

MOST_PAIRS = 8
MOST_STEPS = 5000
MOST_STEPS_A_LINE = 50
MOST_CAUGHT = 100
MOST_WAYS = 1000
MOST_REPEATS = 100
IS_FUNCTION = 1
NOT_ERRORS = (StopIteration, StopAsyncIteration)
TRACEBACK = vars(BaseException)["__traceback__"]


class Recorder:
    def __init__(self, files: "dict[str, tuple[int, int]]") -> None:
        """`files` has the index and the last line for each of the program's paths."""
        self.files = files
        # The probes hold this as a constant. Each is one attribute: a function, or None once it has no more to say.
        # It is a module because the interpreter is quickest at reading those.
        self.board: "Any" = type(sys)("probes")
        # A probe that finds no room on the stack or the heap leaves its name in `late`.
        self.late: "dict[str, object]" = {}
        self.board.__dict__.update(late=self.late, held=None, raised=False,
                                   trouble=(RecursionError, MemoryError, NameError, TypeError))
        self.makeups: "dict[str, Callable[[], None]]" = {}
        self.reached: "set[tuple[int, int]]" = set()
        # What there is to tell of each, by its number.
        self.parts: "list[tuple[object, ...]]" = []
        self.steps: "dict[tuple[int, int], int]" = {}
        self.steps_left = MOST_STEPS
        self.calls = 0
        self.numbers: "dict[int, int]" = {}
        self.was_cut = False
        self.lacks_values = False
        self.errors: "set[tuple[int, int, str]]" = set()

    def add(self, probe: "Callable[..., None]", makeup: "Callable[[], None]") -> str:
        name = f"probe {len(self.makeups)}"
        self.makeups[name] = makeup
        setattr(self.board, name, probe)
        return name

    def forget_probes(self) -> None:
        self.board.__dict__.clear()
        self.makeups.clear()

    def catch_up(self) -> None:
        if self.lacks_values:
            self.cut()
        for name in list(self.late):
            self.makeups[name]()
            self.late.pop(name, None)

    def place_of(self, frame: "FrameType", line: "int | None") -> "tuple[int, int] | None":
        """The file and the line, if they are the program's."""
        index, last_line = self.files.get(frame.f_code.co_filename, (0, 0))
        return (index, line) if line and line <= last_line else None

    def statement_probe(self, file: int, lines: "list[int]") -> str:
        def report() -> None:
            for line in lines:
                if (file, line) not in self.reached:
                    tell("ran", file, line)
                    self.reached.add((file, line))
            setattr(self.board, name, None)

        def probe() -> None:
            self.catch_up()
            report()

        name = self.add(probe, report)
        return name

    def part_probe(self, numbers: "list[int]") -> str:
        def report() -> None:
            setattr(self.board, name, None)
            for number in numbers:
                tell("ran-part", number)

        name = self.add(report, report)
        return name

    def step_probe(self, file: int, line: int, kind: str, pairs: "Pairs") -> str:
        def probe(*values: "Any") -> None:
            taken = self.steps.get((file, line), 0)
            if taken >= MOST_STEPS_A_LINE or self.steps_left <= 0:
                setattr(self.board, name, None)
                self.cut()
                return
            self.steps[file, line] = taken + 1
            self.steps_left -= 1
            texts = [text for label, value in list(pairs(*values))[:MOST_PAIRS] for text in (label, show(value))]
            if texts or kind == "argument":
                tell("step", file, line, self.call_of(current_frame(1)), kind, *texts)

        name = self.add(probe, self.cut)
        return name

    def cut(self) -> None:
        if not self.was_cut:
            tell("cut")
            self.was_cut = True

    def call_of(self, frame: "Any") -> int:
        # The body of a class belongs to the call that defines it.
        while not frame.f_code.co_flags & IS_FUNCTION:
            if frame.f_code.co_name == "<module>":
                return 0
            frame = frame.f_back
        # A new frame may have the address of an old one. This switch, which matters only to a program that traces
        # itself, tells them apart without a variable that would show or a reference that would keep the frame.
        if frame.f_trace_lines or id(frame) not in self.numbers:
            self.calls += 1
            self.numbers[id(frame)] = self.calls
            frame.f_trace_lines &= gettrace() is not None
        return self.numbers[id(frame)]

    def handler_probe(self, file: int, line: int) -> str:
        seen: "dict[tuple[str, int], int]" = {}
        board = self.board

        def probe() -> None:
            error: "Any"
            _, error, entry = exc_info()
            if board.raised:
                board.raised = False
                # To exit is not to raise the error again.
                if type(error) is not SystemExit or (error := error.__context__) is None:
                    return
            # To look at frames is slow, so an error that keeps coming the same way is known by its lines.
            way = 0
            while entry:
                way, entry = (way * 1000003 + entry.tb_lineno) & 0xFFFFFFFFFFFF, entry.tb_next
            key = (name_of(type(error)), way)
            if seen.get(key) == MOST_REPEATS:
                return
            if len(seen) < MOST_WAYS:
                seen[key] = seen.get(key, 0) + 1
            if len(self.errors) >= MOST_CAUGHT:
                setattr(board, name, None)
                tell("cut", "caught")
            elif issubclass(type(error), Exception) and not issubclass(type(error), NOT_ERRORS):
                self.report_caught(error, self.origin_of(error) or (file, line))

        def makeup() -> None:
            board.raised = False

        name = self.add(probe, makeup)
        return name

    def here(self) -> "tuple[int, int] | None":
        """The innermost line of the program that is running."""
        frame: "FrameType | None" = current_frame()
        while frame and not self.place_of(frame, frame.f_lineno):
            frame = frame.f_back
        return self.place_of(frame, frame.f_lineno) if frame else None

    def origin_of(self, error: BaseException) -> "tuple[int, int] | None":
        """The innermost line of the program that the error came through."""
        entries, entry = [], TRACEBACK.__get__(error)
        while entry:
            entries.append(entry)
            entry = entry.tb_next
        for entry in reversed(entries):
            if place := self.place_of(entry.tb_frame, entry.tb_lineno):
                return place
        return None

    def report_caught(self, error: BaseException, place: "tuple[int, int]") -> None:
        key = (*place, name_of(type(error)))
        if key not in self.errors:
            tell("caught", *key, message_of(error))
            self.errors.add(key)
