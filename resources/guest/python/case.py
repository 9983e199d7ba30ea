"""Tells the supervisor when a case's lines have run to their end."""

import builtins
import sys

from channel import tell
from compiler import PROGRAM, parse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

MARK = "__case_ended__"


class Case:
    def __init__(self, source: bytes, start: int, code: "CodeType") -> None:
        lines = source[start:].splitlines()
        said = [at for at, line in enumerate(lines) if line.strip() and not line.lstrip().startswith(b"#")] or [0]
        self.last_line = len(source[:start].splitlines()) + said[-1] + 1
        self.code = code
        self.marked = False
        self.put_off: "Any" = None
        first = lines[said[0]]
        if indent := first[:len(first) - len(first.lstrip())] if first.strip() else b"":
            self.mark(source, indent)

    def mark(self, source: bytes, indent: bytes) -> None:
        """Indented lines go on with the program's last block, which need not run."""
        try:
            self.code = parse(source + b"\n" + indent + MARK.encode() + b"()\n")
        except SyntaxError:
            return
        self.marked = True
        setattr(builtins, MARK, lambda: tell("case-ended"))

    def outlast_unittest(self) -> None:
        """unittest.main() ends by sys.exit. Its status has to wait for the lines after it."""
        real = sys.exit

        def exit(status: "Any" = None) -> None:
            if sys._getframe(1).f_globals.get("__name__") != "unittest.main":
                real(status)
            self.put_off = self.put_off or status

        setattr(sys, "exit", exit)

    def finish(self) -> None:
        if not self.marked:
            tell("case-ended")
        if self.put_off:
            raise SystemExit(self.put_off)

    def note_exit(self, error: SystemExit) -> None:
        """The last line may itself be the exit. One from inside a function has cut that line short."""
        lines, entry = [], error.__traceback__
        while entry:
            if entry.tb_frame.f_code.co_filename == PROGRAM:
                lines.append(entry.tb_lineno)
            entry = entry.tb_next
        if lines == [self.last_line]:
            self.marked = False
            self.finish()
