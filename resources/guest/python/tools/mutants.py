"""Finds small changes to the functions of a file, and puts all of them into its tree behind a switch."""

import _ast as ast

from assertions import gives_nothing, is_assertion, is_for_testing, name_called_by
from building import LOAD, Builder
from change import is_new
from compiler import parse
from exploring import count_turns
from outline import Outline, is_string, statements_in
from parts import NOT_CODE
from scopes import last_name
from written import definitions_in, is_fixture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    # Bytes of the file: the first, and the one past the last.
    Range = tuple[int, int]

# The sign of each, and one of the same precedence.
SWAPS: "dict[type, tuple[bytes, bytes]]" = {
    ast.Add: (b"+", b"-"), ast.Sub: (b"-", b"+"), ast.Mult: (b"*", b"/"), ast.Div: (b"/", b"*"),
    ast.FloorDiv: (b"//", b"*"), ast.Mod: (b"%", b"*"),
    ast.Lt: (b"<", b"<="), ast.LtE: (b"<=", b"<"), ast.Gt: (b">", b">="), ast.GtE: (b">=", b">")}
WRAPPERS = {"abs", "int", "max", "min", "reversed", "round", "sorted"}
ADJUSTERS = {"casefold", "copy", "lower", "lstrip", "replace", "rstrip", "strip", "title", "upper"}
LOGS = {"print", "pprint", "debug", "info", "warn", "warning", "error", "exception", "critical"}
DROPPED = (ast.Expr, ast.Assign, ast.AugAssign, ast.Break, ast.Continue, ast.Raise, ast.Delete)
ATOMS = (ast.Name, ast.Constant, ast.Call, ast.Attribute, ast.Subscript)
# Messages, and what only checks.
LEFT_ALONE = (ast.Raise, ast.Assert, ast.JoinedStr)
FOR_TESTS = ("test", "fake", "mock", "stub", "setup", "teardown", "conftest")
NOWHERE = (0, 0)


class Change:
    """It replaces `whole` with the file's `head`, then `text`, then the file's `tail`."""

    def __init__(self, whole: "Range", text: bytes, head: "Range" = NOWHERE, tail: "Range" = NOWHERE) -> None:
        self.whole, self.text, self.head, self.tail = whole, text, head, tail
        self.is_bracketed = False

    def row(self, file: int, owner: int, name: str = "") -> "tuple[object, ...]":
        return (file, *self.whole, *self.head, *self.tail, self.text.decode(), int(self.is_bracketed), owner, name)


def is_of_tests(name: str) -> bool:
    first, _, rest = "".join("_" * letter.isupper() + letter for letter in name).lower().strip("_").partition("_")
    return first.rstrip("s") in FOR_TESTS or f"{first}_{rest}".startswith(("set_up", "tear_down")) or (
        name.endswith(("Test", "Tests", "_test", "_tests")))


def is_under_test(node: "Any") -> bool:
    if isinstance(node, ast.ClassDef):
        return not is_of_tests(node.name) and not any("TestCase" in last_name(base) for base in node.bases)
    checks = gives_nothing(node) and is_for_testing(node.name) and any(
        is_assertion(each, set()) for each in statements_in(node))
    return not (node.name == "main" or is_of_tests(node.name) or is_fixture(node) or checks)


def is_log(node: "Any") -> bool:
    return isinstance(node, ast.Expr) and (name_called_by(node.value) in LOGS or isinstance(node.value, ast.Constant))


class Mutator:
    def __init__(self, outline: Outline, mutants: "list[Any]", bodies: "list[Any]") -> None:
        """The rows that it adds to the two lists go on from file to file."""
        self.outline, self.mutants, self.bodies = outline, mutants, bodies
        self.starts = [3 * outline.text.startswith(b"\xef\xbb\xbf")]
        for line in outline.text[self.starts[0]:].splitlines(keepends=True):
            self.starts.append(self.starts[-1] + len(line))

    def insert(self) -> None:
        folder, _, name = self.outline.path.rpartition("/")
        if not is_of_tests(name.removesuffix(".py")) and not folder.endswith(("/test", "/tests")):
            self.search(self.outline.tree)
        for node in list(statements_in(self.outline.tree)):
            count_turns(node)

    def search(self, parent: "Any") -> None:
        for node in definitions_in(parent):
            if node.lineno > self.outline.last_line or not is_under_test(node) or not self.is_new(node):
                continue
            if isinstance(node, ast.ClassDef):
                self.search(node)
            elif body := node.body[is_string(node.body[0]):]:
                whole = (self.range_of(body[0])[0], self.range_of(body[-1])[1])
                self.bodies.append(Change(whole, b"pass").row(self.outline.index, 0, node.name))
                node.body = [self.switched(each, node) for each in node.body]

    def is_new(self, node: "Any") -> bool:
        return is_new(self.outline.index, node.lineno, node.end_lineno)

    def range_of(self, node: "Any") -> "Range":
        return self.starts[node.lineno - 1] + node.col_offset, self.starts[node.end_lineno - 1] + node.end_col_offset

    def swapping(self, node: "Any", left: "Any", sign: "Any") -> "Iterator[Change]":
        if type(sign) not in SWAPS or isinstance(getattr(left, "value", None), (str, bytes)):
            return
        (start, end), text, at = self.range_of(node), self.outline.text, self.range_of(left)[1]
        while text[at:at + 1] in b" \t\r\n)\\#" and at < end:
            at = text.index(b"\n", at) if text[at:at + 1] == b"#" else at + 1
        old, new = SWAPS[type(sign)]
        yield Change((start, end), new, (start, at), (at + len(old), end))

    def keeping(self, node: "Any", kept: "Any") -> Change:
        change = Change(self.range_of(node), b"", self.range_of(kept))
        is_tighter = isinstance(node, ast.BoolOp) and isinstance(kept, (ast.Compare, ast.UnaryOp, ast.BinOp))
        change.is_bracketed = kept.lineno != kept.end_lineno or not (is_tighter or isinstance(kept, ATOMS))
        return change

    def changes_of(self, node: "Any", parent: "Any") -> "Iterator[Change]":
        value = node.value if isinstance(node, ast.Constant) else ...
        whole = self.range_of(node)
        if isinstance(node, DROPPED):
            yield Change(whole, b"pass")
        elif (node is getattr(parent, "test", None) or node in getattr(parent, "ifs", ())) and value is not False:
            yield Change(whole, b"False")
        elif isinstance(parent, ast.Return) and value is not None:
            yield Change(whole, repr(not value if type(value) is bool else None).encode())
        if isinstance(node, (ast.BinOp, ast.AugAssign)):
            yield from self.swapping(node, node.left if isinstance(node, ast.BinOp) else node.target, node.op)
        elif isinstance(node, ast.Compare):
            for left, sign in zip([node.left, *node.comparators], node.ops):
                yield from self.swapping(node, left, sign)
        elif isinstance(node, ast.BoolOp):
            yield from self.dropping_operands(node)
        elif isinstance(value, (int, float)) and type(value) is not bool and value + 1 != value and value < 1e30:
            yield Change(whole, repr(round(value + 1, 12)).encode())
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in WRAPPERS:
            is_choice = node.func.id in ("max", "min")
            kept = node.args[:2] if is_choice and len(node.args) > 1 else node.args[:not is_choice]
            yield from [self.keeping(node, each) for each in kept if not isinstance(each, ast.Starred)]
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in ADJUSTERS:
            yield self.keeping(node, node.func.value)

    def dropping_operands(self, node: "Any") -> "Iterator[Change]":
        if len(node.values) == 2:
            yield from [self.keeping(node, each) for each in node.values]
            return
        start, end = self.range_of(node)
        neutral = repr(isinstance(node.op, ast.And)).encode()
        for first, last in map(self.range_of, node.values):
            yield Change((start, end), neutral, (start, first), (last, end))

    def parsed(self, change: Change, node: "Any") -> "Any":
        text = self.outline.text
        replacement = text[slice(*change.head)] + change.text + text[slice(*change.tail)]
        if isinstance(node, ast.stmt):
            return parse(replacement, self.outline.index, ast.PyCF_ONLY_AST).body[0]
        return parse(b"(" + replacement + b")", self.outline.index, ast.PyCF_ONLY_AST).body[0].value

    def switched(self, node: "Any", parent: "Any") -> "Any":
        """mutant if board.on[number] else node"""
        if is_log(node) or isinstance(node, LEFT_ALONE[1:]):
            return node
        changes = list(self.changes_of(node, parent)) if isinstance(node, (ast.stmt, ast.expr)) and self.is_new(
            node) else []
        # Each child is looked at while its parent still has it as it was written.
        fields = {name: getattr(node, name, None) for name in node._fields if name not in NOT_CODE}
        for name, value in [] if isinstance(node, LEFT_ALONE) else fields.items():
            if isinstance(value, list):
                fields[name] = [self.switched(each, node) if isinstance(each, ast.AST) else each for each in value]
            elif isinstance(value, ast.AST):
                fields[name] = self.switched(value, node)
        for name, value in fields.items():
            setattr(node, name, value)
        result = node
        for change in changes:
            build, mutant = Builder(node.lineno), self.parsed(change, node)
            is_on = build.make(ast.Subscript, build.on_board("on"), build.constant(len(self.mutants)), LOAD)
            self.mutants.append(change.row(self.outline.index, len(self.bodies) - 1))
            result = build.make(ast.If, is_on, [mutant], [result]) if isinstance(node, ast.stmt) else (
                build.make(ast.IfExp, is_on, mutant, result))
        return result
