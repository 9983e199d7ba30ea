"""Puts probes before the parts of a statement that need not run when it does, and before the calls with an effect."""

import _ast as ast

from building import LOAD, Builder
from outline import Outline, span_of
from recorder import Recorder
from scopes import children

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from effects import Sites

# These are never run, or can hold no call.
NOT_CODE = ("annotation", "returns", "type_params", "pattern", "ctx", "op", "ops")
# An assert is quoted when it fails, and before Python 3.12 the pieces of an f-string have no true columns.
WITHOUT_PARTS = (ast.Assert, ast.JoinedStr)
ELEMENTS = {ast.ListComp: "elt", ast.SetComp: "elt", ast.GeneratorExp: "elt", ast.DictComp: "key"}


def does_nothing(node: "Any") -> bool:
    return isinstance(node, ast.Pass) or getattr(node, "module", "") == "__future__" or (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))


class Parts:
    def __init__(self, outline: Outline, recorder: Recorder, effects: "Sites") -> None:
        self.outline = outline
        self.recorder = recorder
        self.effects = dict(effects)
        # What each probe of an effect stands around. A probe is not to be probed.
        self.wrapped: "dict[Any, Any]" = {}

    def insert(self) -> None:
        # Each node comes with the numbers that the probe of the innermost part around it reports.
        stack: "list[tuple[Any, list[int] | None, bool]]" = [(self.outline.tree, None, False)]
        while stack:
            node, around, is_whole = stack.pop()
            node = self.wrapped.get(node, node)
            if getattr(node, "lineno", 0) > self.outline.last_line or (
                    isinstance(node, ast.stmt) and not self.outline.watches(node)):
                continue
            if isinstance(node, ast.stmt):
                around = None if self.outline.starts_line(node) or does_nothing(node) else self.add_statement(node)
            is_whole |= isinstance(node, WITHOUT_PARTS)
            inner = children(node, *NOT_CODE)
            parts = {} if is_whole else self.add_parts(node)
            if self.effects and isinstance(node, ast.expr):
                self.add_effects(node, around)
            stack += [(child, parts.get(child, around), is_whole) for child in inner]

    def number_of(self, first: "Any", last: "Any", kind: str, effect: str = "") -> int:
        outline = self.outline
        self.recorder.parts.append((
            outline.index, first.lineno, outline.column_of(first.lineno, first.col_offset), last.end_lineno,
            outline.column_of(last.end_lineno, last.end_col_offset), outline.first[first.lineno], kind, effect))
        return len(self.recorder.parts) - 1

    def add_statement(self, node: "Any") -> "list[int]":
        numbers = [self.number_of(node, node, "statement")]
        self.outline.before.setdefault(node, []).append(self.recorder.part_probe(numbers))
        return numbers

    def add_parts(self, node: "Any") -> "dict[Any, list[int]]":
        parts: "dict[Any, list[int]]" = {}

        def watched(part: "Any", kind: str, last: "Any" = None) -> "Any":
            parts[part] = parts[last or part] = [self.number_of(part, last or part, kind)]
            return self.after(parts[part], part)

        if isinstance(node, ast.BoolOp):
            node.values[1:] = [watched(each, "operand") for each in node.values[1:]]
        elif isinstance(node, ast.IfExp):
            node.body, node.orelse = watched(node.body, "arm"), watched(node.orelse, "arm")
        elif isinstance(node, ast.Lambda):
            node.body = watched(node.body, "lambda")
        elif field := ELEMENTS.get(type(node)):
            setattr(node, field, watched(getattr(node, field), "element", getattr(node, "value", None)))
        return parts

    def add_effects(self, node: "Any", around: "list[int] | None") -> None:
        """A name that is not called there and then is reached with the part that holds it."""
        name = node.func if isinstance(node, ast.Call) else node
        if not (subjects := self.effects.pop(span_of(name), None)) or (name is node and around is None):
            return
        numbers = [self.number_of(name, name, "", subject) for subject in subjects]
        if name is node and around is not None:
            around += numbers
        elif node.keywords or node.args and isinstance(node.args[-1], ast.Starred):
            holder = (node.keywords or node.args)[-1]
            holder.value = self.ahead_of(holder.value, numbers)
        elif node.args:
            node.args[-1] = self.ahead_of(node.args[-1], numbers)
        elif isinstance(name, ast.Attribute):
            name.value = self.ahead_of(name.value, numbers)
        else:
            node.func = self.ahead_of(name, numbers)

    def probe(self, numbers: "list[int]", node: "Any") -> "tuple[Builder, Any]":
        """board.name and board.name(), which is None. It has the place of `node`, so tracebacks stay as they are."""
        build = Builder(node.lineno)
        build.place = {name: getattr(node, name) for name in build.place}
        function = build.on_board(self.recorder.part_probe(numbers))
        return build, build.make(ast.BoolOp, ast.And(), [function, build.make(ast.Call, function, [], [])])

    def after(self, numbers: "list[int]", node: "Any") -> "Any":
        """probe or node"""
        build, probe = self.probe(numbers, node)
        return build.make(ast.BoolOp, ast.Or(), [probe, node])

    def ahead_of(self, node: "Any", numbers: "list[int]") -> "Any":
        """(node, probe)[0]"""
        build, probe = self.probe(numbers, node)
        whole = build.make(ast.Subscript, build.make(ast.Tuple, [node, probe], LOAD), build.constant(0), LOAD)
        self.wrapped[whole] = self.wrapped.get(node, node)
        return whole
