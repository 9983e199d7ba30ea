"""Puts probes between the statements of a syntax tree.

The program's own expressions stay as they are and where they are, so errors and tracebacks do too.
"""

import _ast as ast

from building import LOAD, STORE, Builder
from outline import DEFINITIONS, Outline, blocks_of, is_string, statements_in
from recorder import MOST_PAIRS, Recorder
from scopes import last_name
from targets import leaves_of, paired, peeked, variables_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from recorder import Pairs

# No identifier is like this, so no error message suggests it in place of a misspelt one.
RESULT = "<the value on its way out>"
# A probe for values makes a statement's tree ten times as large, so a file with more gets none.
MOST_STATEMENTS_WITH_VALUES = 3000


def parameters_of(function: "Any") -> "list[str]":
    each = function.args
    return [one.arg for one in (*each.posonlyargs, *each.args, each.vararg, *each.kwonlyargs, each.kwarg) if one]


def is_future_import(node: "Any") -> bool:
    return isinstance(node, ast.ImportFrom) and node.module == "__future__"


def always_matches(pattern: "Any") -> bool:
    if type(pattern).__name__ == "MatchOr":
        return always_matches(pattern.patterns[-1])
    return type(pattern).__name__ == "MatchAs" and (pattern.pattern is None or always_matches(pattern.pattern))


def is_dotted_name(node: "Any") -> bool:
    return is_dotted_name(node.value) if isinstance(node, ast.Attribute) else isinstance(node, ast.Name)


class Probes:
    def __init__(self, outline: Outline, statements: "set[int]", recorder: Recorder) -> None:
        self.outline = outline
        self.waiting = set(statements)
        self.recorder = recorder
        self.in_class = False
        self.is_bare = len(statements) > MOST_STATEMENTS_WITH_VALUES
        recorder.lacks_values |= self.is_bare

    def insert(self) -> None:
        body = self.outline.tree.body
        # Nothing may come before these.
        count = max((at + 1 for at, node in enumerate(body) if is_future_import(node) or (not at and is_string(node))),
                    default=0)
        body[count:] = self.reaching(self.claim([node.lineno for node in body[:count]])) + self.block(body[count:])

    def claim(self, lines: "list[int]") -> "list[int]":
        """The statements on these lines that have no probe yet."""
        claimed = sorted(self.waiting.intersection(self.outline.first[line] for line in lines))
        self.waiting.difference_update(claimed)
        return claimed

    def reaching(self, lines: "list[int]") -> "list[Any]":
        if not lines:
            return []
        build, name = Builder(lines[0]), self.recorder.statement_probe(self.outline.index, lines)
        return [build.bare_probe(name) if self.is_bare else build.probe(name)]

    def step(self, node: "Any", kind: str, pairs: "Pairs", *values: "Any") -> "Any":
        if self.is_bare:
            return Builder(node.lineno).make(ast.Pass)
        line = self.outline.first[node.lineno]
        return Builder(node.lineno).probe(self.recorder.step_probe(self.outline.index, line, kind, pairs), *values)

    def step_of_variables(self, node: "Any", kind: str, names: "list[str]") -> "Any":
        variables = map(Builder(node.lineno).variable, names[:MOST_PAIRS])
        return self.step(node, kind, lambda *values: zip(names, values), *variables)

    def step_of_constant(self, node: "Any", kind: str, value: object) -> "Any":
        return self.step(node, kind, lambda: [("", value)])

    def block(self, body: "list[Any]") -> "list[Any]":
        result, outline = [], self.outline
        for node in body:
            if not outline.watches(node):
                result.append(node)
                continue
            is_of_case = node.lineno > outline.last_line
            if not is_of_case:
                lines = [each.lineno for each in (*getattr(node, "decorator_list", ()), node)]
                result += self.reaching(self.claim(lines))
            result += [Builder(node.lineno).probe(name) for name in outline.before.pop(node, ())]
            result += self.of_case(node) if is_of_case else self.statement(node)
            result += [Builder(node.lineno).probe(name) for name in outline.after.pop(node, ())]
        return result

    def of_case(self, node: "Any") -> "list[Any]":
        """A case's lines get only the probes that the outline names."""
        for block in blocks_of(node):
            if isinstance(block[0], ast.stmt):
                block[:] = self.block(block)
            else:
                for clause in block:
                    self.of_case(clause)
        return [node]

    def statement(self, node: "Any") -> "list[Any]":
        if self.is_bare and isinstance(node, (ast.Assign, ast.Return)):
            return [node]
        if isinstance(node, ast.Assign):
            return self.assignment(node)
        if isinstance(node, (ast.AugAssign, ast.AnnAssign)):
            return [node, *self.after_binding(node, [node.target])] if node.value else [node]
        if isinstance(node, ast.Return):
            return self.returning(node)
        if isinstance(node, (*DEFINITIONS, ast.ClassDef)):
            self.definition(node)
        elif isinstance(node, (ast.If, ast.While)):
            node.body = [self.step_of_constant(node, "condition", True), *self.block(node.body)]
            node.orelse = [self.step_of_constant(node, "condition", False), *self.block(node.orelse)]
        elif isinstance(node, (ast.For, ast.AsyncFor)):
            node.body = self.after_binding(node, [node.target]) + self.block(node.body)
            node.orelse = self.block(node.orelse)
        elif isinstance(node, (ast.With, ast.AsyncWith)):
            targets = [item.optional_vars for item in node.items if item.optional_vars]
            node.body = self.after_binding(node, targets) + self.suppressing(node, self.block(node.body))
        elif hasattr(node, "handlers"):
            self.trying(node)
        elif hasattr(node, "cases"):
            self.matching(node)
        return [node]

    def definition(self, node: "Any") -> None:
        outer, self.in_class = self.in_class, isinstance(node, ast.ClassDef)
        count = int(is_string(node.body[0]))
        entry = [] if self.in_class else [self.step_of_variables(node, "argument", parameters_of(node))]
        node.body[count:] = entry + self.block(node.body[count:])
        self.in_class = outer

    def after_binding(self, node: "Any", targets: "list[Any]") -> "list[Any]":
        leaves = [leaf for target in targets for leaf in leaves_of(target)][:MOST_PAIRS]
        names = [name for leaf in leaves for name in variables_in(leaf)]
        if all(isinstance(leaf, ast.Name) for leaf in leaves):
            return [self.step_of_variables(node, "assignment", names)] if names else []
        outline = self.outline

        def pairs(*values: "Any") -> "list[tuple[str, Any]]":
            return [pair for leaf in leaves for pair in peeked(outline, leaf, dict(zip(names, values)))]

        return [self.step(node, "assignment", pairs, *map(Builder(node.lineno).variable, names))]

    def assignment(self, node: "Any") -> "list[Any]":
        targets, outline = node.targets, self.outline
        # To read a variable in a class's body would go through a namespace that its metaclass may have made.
        if not self.in_class and all(isinstance(leaf, ast.Name) for target in targets for leaf in leaves_of(target)):
            return [node, *self.after_binding(node, targets)]
        build = Builder(node.lineno)
        holding = ast.Assign([*targets, build.on_board("held", STORE)], node.value, **{
            name: getattr(node, name) for name in build.place})
        step = self.step(node, "assignment", lambda value: [
            pair for target in targets for pair in paired(outline, target, value)], build.on_board("held"))
        return [build.make(ast.If, step.test, [holding, step, build.set_on_board("held", None)], [node])]

    def returning(self, node: "Any") -> "list[Any]":
        if node.value is None or isinstance(node.value, ast.Constant):
            return [self.step_of_constant(node, "return", node.value and node.value.value), node]
        build = Builder(node.lineno)
        keep = build.make(ast.Assign, [build.variable(RESULT, STORE)], node.value)
        node.value = build.variable(RESULT)
        step = self.step(node, "return", lambda value: [("", value)], node.value)
        return [keep, build.attempt([step, node], [], [build.forget([RESULT])])]

    def catching(self, node: "Any") -> "Any":
        return Builder(node.lineno).probe(self.recorder.handler_probe(self.outline.index, node.lineno))

    def trying(self, node: "Any") -> None:
        """A clause has run once an error has been tried against it, so each marks those before it too."""
        node.body = self.block(node.body)
        tried: "list[int]" = []
        for handler in node.handlers:
            tried = tried + self.claim([handler.lineno])
            handler.body = self.reaching(tried) + self.handling(handler)
        if tried and node.handlers[-1].type and isinstance(node, ast.Try):
            node.handlers.append(Builder(tried[-1]).passing_on(None, self.reaching(tried)))
        node.orelse = self.block(node.orelse)
        node.finalbody = self.block(node.finalbody)

    def handling(self, handler: "Any") -> "list[Any]":
        if not any(isinstance(node, ast.Raise) for node in statements_in(handler)):
            return [self.catching(handler), *self.block(handler.body)]
        # Whether this one keeps the error is known only as it ends.
        build = Builder(handler.lineno)
        raising = build.passing_on(None, [build.set_on_board("raised", True)])
        return [build.attempt(self.block(handler.body), [raising], [self.catching(handler)])]

    def suppressing(self, node: "Any", body: "list[Any]") -> "list[Any]":
        call = node.items[-1].context_expr
        if not (isinstance(call, ast.Call) and last_name(call.func) == "suppress" and call.args
                and b"contextlib" in self.outline.text and all(map(is_dotted_name, call.args))):
            return body
        build = Builder(node.lineno)
        handler = build.passing_on(build.make(ast.Tuple, call.args, LOAD), [self.catching(node)])
        return [build.attempt(body, [handler], [])]

    def matching(self, node: "Any") -> None:
        tried: "list[int]" = []
        for case in node.cases:
            tried = tried + self.claim([case.pattern.lineno])
            case.body = self.reaching(tried) + self.block(case.body)
        if tried and (case.guard or not always_matches(case.pattern)):
            anything = Builder(tried[-1]).make(getattr(ast, "MatchAs"), None, None)
            node.cases.append(type(case)(anything, None, self.reaching(tried)))
