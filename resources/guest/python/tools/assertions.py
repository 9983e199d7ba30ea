"""Counts the assertions that test a program, as they run.

One inside an ordinary function only guards its arguments. With a case, those count that run after its lines begin.
"""

import _ast as ast

from building import Builder
from channel import tell
from outline import DEFINITIONS, Outline, blocks_of, is_string
from probes import is_future_import
from recorder import Recorder
from scopes import last_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_ASSERTIONS = 1000


def is_for_testing(name: str) -> bool:
    words = name.lower().strip("_").split("_")
    return name in ("check", "main") or words[0].startswith(("test", "assert", "expect")) or (
        words[-1] in ("test", "tests", "selftest", "runtest"))


def name_called_by(node: "Any") -> str:
    call = node.value if isinstance(node, ast.Await) else node
    return str(last_name(call.func) or "") if isinstance(call, ast.Call) else ""


def always_fails(node: "Any") -> bool:
    if isinstance(node, ast.Assert):
        return isinstance(node.test, ast.Constant) and not node.test.value
    return isinstance(node, ast.Raise) and "AssertionError" in (name_called_by(node.exc), getattr(node.exc, "id", ""))


def swallows_failures(handler: "Any") -> bool:
    kinds = getattr(handler.type, "elts", [handler.type])
    return any(not kind or last_name(kind) in ("BaseException", "Exception", "AssertionError") for kind in kinds)


def is_assertion(node: "Any") -> bool:
    if isinstance(node, ast.Assert):
        return not isinstance(node.test, ast.Constant)
    if isinstance(node, ast.Try) and any(map(swallows_failures, node.handlers)):
        return any(map(always_fails, node.orelse))
    if isinstance(node, (ast.If, ast.Try)):
        return any(map(always_fails, node.body + node.orelse))
    calls = [node.value] if isinstance(node, ast.Expr) else [item.context_expr for item in getattr(node, "items", ())]
    return any(name_called_by(call).startswith(("assert", "raises")) for call in calls)


class Assertions:
    def __init__(self, recorder: Recorder, has_case: bool) -> None:
        self.recorder = recorder
        self.is_counting = not has_case
        self.left = MOST_ASSERTIONS
        self.in_case = recorder.add(self.count, lambda: None)
        self.in_program = recorder.add(lambda: self.count() if self.is_counting else None, lambda: None)
        self.case_begins = recorder.add(lambda: setattr(self, "is_counting", True), lambda: None)

    def count(self) -> None:
        tell("asserted")
        self.left -= 1
        if self.left <= 0:
            for name in (self.in_case, self.in_program):
                setattr(self.recorder.board, name, None)

    def insert(self, outline: Outline) -> None:
        self.insert_below(outline.tree, outline.last_line, True)
        body = outline.tree.body
        for at, node in enumerate(body):
            if node.lineno > outline.last_line and not is_future_import(node) and not is_string(node):
                body.insert(at, Builder(node.lineno).probe(self.case_begins))
                break

    def insert_below(self, parent: "Any", last_line: int, counts: bool) -> None:
        """Each probe follows its assertion, so one that failed and was swallowed has checked nothing."""
        for block in blocks_of(parent):
            for at, node in reversed(list(enumerate(block))):
                is_of_case = getattr(node, "lineno", 0) > last_line
                if (counts or is_of_case) and is_assertion(node):
                    block.insert(at + 1, Builder(node.lineno).probe(self.in_case if is_of_case else self.in_program))
                is_function = isinstance(node, DEFINITIONS)
                self.insert_below(node, last_line, is_for_testing(node.name) if is_function else counts)
