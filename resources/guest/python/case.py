"""Tells the supervisor when a case's lines have run to their end."""

import builtins
import sys

from channel import tell
from compiler import SOURCES, Unhindered, parse
from failure import frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

MARK = "__case_ended__"
# How the printing of a call's value begins, and the same without a name that the program may have taken.
PRINTING = b'print("\\n\\u21d2", repr((\n'
OWN_PRINTING = b"__case_value__(((\n"


class Case:
    def __init__(self, source: bytes, start: int, code: "CodeType") -> None:
        # What is run, which may have marks added.
        self.source, self.code = source, code
        before, printing, call = source[start:].rpartition(PRINTING)
        if printing:
            self.run_instead(source := source[:start] + before + OWN_PRINTING + call)
            setattr(builtins, "__case_value__", lambda value: print("\n\u21d2", repr(value)))
        lines = source[start:].splitlines()
        said = [at for at, line in enumerate(lines) if line.strip() and not line.lstrip().startswith(b"#")] or [0]
        # One with several statements may be left at any of them.
        self.last_line = 0 if b";" in lines[said[-1]] else len(source[:start].splitlines()) + said[-1] + 1
        self.last_is_unindented = not lines[said[-1]][:1].isspace()
        self.skipped = False
        self.put_off: "Any" = None
        first = lines[said[0]]
        if first.strip() and first[:1].isspace():
            end = next((at for at in said if not lines[at][:1].isspace()), len(lines))
            mark = first[:len(first) - len(first.lstrip())] + MARK.encode() + b"()"
            self.run_marked(source[:start] + b"\n".join([*lines[:end], mark, *lines[end:]]))
            self.last_line += bool(self.last_line and end < len(lines))

    def run_marked(self, source: bytes) -> None:
        """Indented lines go on with the program's last block, which need not run."""
        self.skipped = True
        self.run_instead(source)
        setattr(builtins, MARK, lambda: setattr(self, "skipped", False))

    def run_instead(self, source: bytes) -> None:
        try:
            with Unhindered():
                self.source, self.code = source, parse(source, 0)
        except SyntaxError:
            pass

    def outlast_test_runners(self) -> None:
        """unittest.main() ends by sys.exit, and so may pytest.main(). That has to wait for the lines after it."""
        real = sys.exit

        def exit(status: "Any" = None) -> None:
            if sys._getframe(1).f_globals.get("__name__") != "unittest.main" and type(status).__name__ != "NoTestRan":
                real(status)
            self.put_off = self.put_off or status

        setattr(sys, "exit", exit)

    def finish(self) -> None:
        if not self.skipped:
            tell("case-ended")
        if self.put_off:
            raise SystemExit(self.put_off)

    def note_leaving(self, error: BaseException) -> None:
        """The last line may itself be the exit. One from inside a function has cut that line short."""
        count = furthest = 0
        for entry in frames(error):
            if entry.tb_frame.f_code.co_filename == SOURCES[0]:
                count, furthest = count + 1, max(furthest, entry.tb_lineno or 0)
        tell("left", furthest)
        if isinstance(error, SystemExit) and count == 1 and furthest == self.last_line:
            self.skipped &= self.last_is_unindented
            self.finish()
