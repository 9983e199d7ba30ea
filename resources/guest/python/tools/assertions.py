"""Counts the assertions that test a program, as they run, and tells of a coroutine that nothing awaits.

One inside an ordinary function only guards its arguments. With a case, those count that run after its lines begin.
"""

import _ast as ast

from channel import tell
from guard import disguised
from loading import when_loaded
from outline import DEFINITIONS, Outline, blocks_of, is_string, statements_in
from probes import is_future_import
from recorder import Recorder
from scopes import children, last_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

MOST_ASSERTIONS = 1000
MOST_UNAWAITED = 50
CHECKING = ("assert", "raises", "warns", "deprecated_call")
COMPARING = ("assertTrue", "assertFalse", "assertEqual", "assertIs")
WITH_CALLS = (ast.Expr, ast.Assign, ast.Return, ast.With, ast.AsyncWith)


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


def calls_in(node: "Any") -> "list[Any]":
    """Those of the statement itself, and not of the statements inside it."""
    found = [each for each in children(node) if not isinstance(each, ast.stmt)]
    for each in found:
        found += [] if isinstance(each, ast.stmt) else children(each)
    return [each for each in found if isinstance(each, ast.Call)]


def is_checking_call(call: "Any", aliases: "set[str]") -> bool:
    name = name_called_by(call)
    is_constant = call.args and all(isinstance(each, ast.Constant) for each in call.args)
    return (name.startswith(CHECKING) or name in aliases) and not (is_constant and name.startswith(COMPARING))


def is_assertion(node: "Any", aliases: "set[str]") -> bool:
    if isinstance(node, ast.Assert):
        # A tuple with its message inside is always true.
        return not isinstance(node.test, (ast.Constant, ast.Tuple))
    if isinstance(node, ast.Try) and any(map(swallows_failures, node.handlers)):
        return any(map(always_fails, node.orelse))
    if isinstance(node, (ast.If, ast.Try)):
        return any(map(always_fails, node.body + node.orelse))
    return isinstance(node, WITH_CALLS) and any(is_checking_call(call, aliases) for call in calls_in(node))


def checks_by_hand(function: "Any") -> bool:
    """Whether it can fail on purpose, or lets only one kind of error pass."""
    return any(isinstance(node, ast.Raise) or always_fails(node)
               or (isinstance(node, ast.Expr) and name_called_by(node.value) in ("fail", "exit"))
               or (isinstance(node, ast.ExceptHandler) and not swallows_failures(node))
               for node in statements_in(function))


def gives_nothing(function: "Any") -> bool:
    return not any(isinstance(node, ast.Return) and node.value for node in statements_in(function))


class Assertions:
    def __init__(self, recorder: Recorder, has_case: bool) -> None:
        self.recorder = recorder
        self.is_counting = not has_case
        self.left = MOST_ASSERTIONS
        self.in_case = recorder.add(self.count, lambda: None)
        self.in_program = recorder.add(lambda: self.count() if self.is_counting else None, lambda: None)
        self.case_begins = recorder.add(lambda: setattr(self, "is_counting", True), lambda: None)
        self.in_test = recorder.add(self.note_check, lambda: None)
        self.has_checked = False
        self.test_place = (0, 0)
        self.unawaited: "set[object]" = set()

    def count(self) -> None:
        tell("asserted")
        self.left -= 1
        if self.left <= 0:
            for name in (self.in_case, self.in_program):
                setattr(self.recorder.board, name, None)

    def begin_test(self, place: "tuple[int, int]") -> None:
        self.has_checked, self.test_place = False, place
        setattr(self.recorder.board, self.in_test, self.note_check)

    def note_check(self) -> None:
        self.has_checked = True
        setattr(self.recorder.board, self.in_test, None)

    def note_result(self, result: object) -> None:
        """A test fails by returning False."""
        self.has_checked |= result is True

    def watch_coroutines(self) -> None:
        """The interpreter calls this function of `warnings` as it frees a coroutine that was never started."""
        def watch(warnings: "Any") -> None:
            real = warnings._warn_unawaited_coroutine

            def warn(coroutine: "Any") -> None:
                lapse = (*(self.recorder.here() or self.test_place), f"{coroutine.__qualname__}()")
                if lapse not in self.unawaited and len(self.unawaited) < MOST_UNAWAITED:
                    self.unawaited.add(lapse)
                    tell("lapse", "never-awaited", *lapse)
                real(coroutine)

            warnings._warn_unawaited_coroutine = disguised(warn, real)

        when_loaded("warnings", watch)

    def insert(self, outline: Outline) -> None:
        for node in assertions_in(outline, lambda function: is_for_testing(function.name)):
            outline.add_probe(node, self.in_case if node.lineno > outline.last_line else self.in_program)
        for node in outline.tree.body:
            if node.lineno > outline.last_line and not is_future_import(node) and not is_string(node):
                outline.before.setdefault(node, []).insert(0, self.case_begins)
                break

    def insert_for_tests(self, outline: Outline) -> None:
        """A test may leave its assertions to a function of any name. One that gives a value is under test."""
        is_of_tests = outline.path.rpartition("/")[2].startswith(("test", "conftest"))
        for node in assertions_in(outline, lambda one: is_of_tests or is_for_testing(one.name) or gives_nothing(one)):
            outline.add_probe(node, self.in_test)
        for node in statements_in(outline.tree):
            if isinstance(node, DEFINITIONS) and is_for_testing(node.name) and node.name != "main" and (
                    checks_by_hand(node)):
                outline.before.setdefault(node.body[is_string(node.body[0])], []).append(self.in_test)


def assertions_in(outline: Outline, counts_in: "Callable[[Any], bool]") -> "list[Any]":
    aliases = {last_name(node.targets[0]) for node in statements_in(outline.tree)
               if isinstance(node, ast.Assign) and last_name(node.value).startswith("assert")}

    def search(parent: "Any", counts: bool) -> "Iterator[Any]":
        for node in [node for block in blocks_of(parent) for node in block]:
            if (counts or getattr(node, "lineno", 0) > outline.last_line) and is_assertion(node, aliases):
                yield node
            yield from search(node, counts_in(node) if isinstance(node, DEFINITIONS) else counts)

    return list(search(outline.tree, True))
