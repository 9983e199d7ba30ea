"""Makes a list of calls after the program, and answers each with how it ended."""

import _ast as ast
import _io  # type: ignore[import]
import _signal  # type: ignore[import]
import sys
from posix import _exit

from building import STORE, Builder
from channel import tell
from failure import text_of
from outline import DEFINITIONS, Outline, is_string
from probes import Probes
from tracing import Tracing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Turns of loops and calls of functions. Unlike a time, their number is the same in every run.
MOST_TURNS = 20_000
# For what takes long without any turn, such as a sleep or a regular expression.
MOST_SECONDS = 0.25
MOST_ALARMS = 3
# After this many slow calls of one function, its others get only a few turns, and are skipped if they want more.
MOST_SLOW_CALLS = 10
FEW_TURNS = 1000
MOST_ITEMS = 2000
LONGEST_TEXT = 200


class Slow(BaseException):
    pass


def count_turns(node: "Any") -> None:
    """Of a loop or a function. Any other statement stays as it is."""
    if isinstance(node, (*DEFINITIONS, ast.While, ast.For, ast.AsyncFor)):
        build = Builder(node.lineno)
        count = build.make(ast.AugAssign, build.on_board("turns", STORE), ast.Sub(), build.constant(1))
        is_over = build.make(ast.Compare, build.on_board("turns"), [ast.Lt()], [build.constant(0)])
        at = int(is_string(node.body[0]))
        breaking_off = build.make(ast.Raise, build.on_board("slow"), None)
        node.body[at:at] = [count, build.make(ast.If, is_over, [breaking_off], [])]


class CountingProbes(Probes):
    def statement(self, node: "Any") -> "list[Any]":
        result = super().statement(node)
        count_turns(node)
        return result


class Writer:
    """Writes a value so that equal ones read the same, whatever their order, address or last digits."""

    def __init__(self) -> None:
        self.room = MOST_ITEMS

    def all_of(self, items: "Any") -> "list[str]":
        return [self.text(item) for _, item in zip(range(max(self.room, 0)), items)]

    def text(self, value: "Any") -> str:
        self.room -= 1
        kind = type(value)
        if kind is float:
            return repr(float(f"{value:.12g}") + 0.0)
        if isinstance(value, int):
            return repr(value) if value.bit_length() < 10_000 else hex(value)
        if isinstance(value, (list, tuple)):
            inner = ", ".join(self.all_of(value)) + (f", ... of {len(value)}" if self.room <= 0 else "")
            return f"[{inner}]" if isinstance(value, list) else f"({inner}{',' * (len(value) == 1)})"
        if isinstance(value, dict):
            return "{" + ", ".join(sorted(f"{key!r}: {self.text(item)}" for key, item in value.items())) + "}"
        if isinstance(value, (set, frozenset)):
            return "{" + ", ".join(sorted(map(repr, value))) + "}" if value else "set()"
        if hasattr(kind, "__next__"):
            return "yields " + self.text([item for _, item in zip(range(100), value)])
        if " at 0x" not in (plain := repr(value)) or isinstance(value, (str, bytes)):
            return plain
        return str(kind.__name__) + (self.text(vars(value)) if getattr(value, "__dict__", None) else "")


def shortened(text: str) -> str:
    if len(text) <= LONGEST_TEXT:
        return text
    checksum = int.from_bytes(text.encode("utf-8", "replace"), "big") % 4294967291
    return f"{text[:LONGEST_TEXT]}... #{checksum:x}"


class Exploring(Tracing):
    def count_assertions(self, outline: Outline) -> None:
        pass

    def probes(self, outline: Outline, statements: "set[int]") -> Probes:
        self.recorder.steps_left = 0
        self.recorder.board.__dict__.update(turns=sys.maxsize, slow=Slow)
        return CountingProbes(outline, statements, self.recorder)

    def answer_calls(self, order: str, scope: "dict[str, Any]") -> None:
        pace, *calls = order.split("\n")[:-1]
        self.is_hasty = pace == "hasty"
        self.printed = _io.BytesIO()
        sys.stdout = _io.TextIOWrapper(self.printed, "utf-8", "replace", write_through=True)
        _signal.signal(_signal.SIGALRM, self.on_alarm)
        self.alarms = 0
        self.slow_calls: "dict[str, int]" = {}
        tell("answer", "value")
        for call in calls:
            answer = self.answer(*call.split("\t"), scope=scope) if self.alarms < MOST_ALARMS else ("skipped",)
            self.recorder.catch_up()
            tell("answer", *answer)
        _exit(0)

    def on_alarm(self, *_: object) -> None:
        self.alarms += 1
        self.recorder.board.turns = -1
        raise Slow

    def answer(self, callee: str, source: str, *, scope: "dict[str, Any]") -> "tuple[object, ...]":
        board = self.recorder.board
        is_sparing = self.slow_calls.setdefault(callee, 0) >= MOST_SLOW_CALLS
        board.turns = sys.maxsize if not self.is_hasty else FEW_TURNS if is_sparing else MOST_TURNS
        try:
            _signal.setitimer(_signal.ITIMER_REAL, MOST_SECONDS * self.is_hasty)
            try:
                answer = ("value", 0, 0, shortened(self.result_of(callee, source, scope)))
            finally:
                _signal.setitimer(_signal.ITIMER_REAL, 0)
        except BaseException as error:
            file, line = self.recorder.origin_of(error) or (0, 0)
            kind = "memory" if isinstance(error, MemoryError) else "exception"
            answer = (kind, file, line, f"{type(error).__name__}: {text_of(error)[:LONGEST_TEXT]}".removesuffix(": "))
        # The program may have caught Slow, and gone on.
        if board.turns >= 0:
            return answer
        self.slow_calls[callee] += 1
        return ("skipped" if is_sparing else "slow",)

    def result_of(self, callee: str, source: str, scope: "dict[str, Any]") -> str:
        self.printed.truncate(self.printed.seek(0))
        function, arguments = eval(f"{callee}, [{source}]", scope)
        value = function(*arguments)
        if type(value).__name__ == "coroutine":
            import asyncio
            value = asyncio.run(value)
        text = Writer().text(value)
        if value is None and (after := Writer().text(arguments)) != Writer().text(eval(f"[{source}]", scope)):
            text += ", leaving its arguments as " + after[1:-1]
        printed = self.printed.getvalue().decode("utf-8", "replace")
        return f"{text}, printing {printed!r}" if printed else text
