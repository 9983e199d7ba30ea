"""Makes an assert statement remember its operands, so that a failed test can show them."""

import _ast as ast
from sys import exc_info

from building import STORE, Builder
from outline import Outline
from probes import Probes
from recorder import Recorder
from showing import is_among, is_plain, module_of, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    # From the operands that were evaluated to a text, which is empty for a part that was not.
    Wording = Callable[[dict[str, Any]], str]

EXPLANATION = "<explanation>"
LONGEST_OPERAND = 140
SIGNS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Is: "is",
         ast.IsNot: "is not", ast.In: "in", ast.NotIn: "not in", ast.And: "and", ast.Or: "or"}
BETTER_QUOTED = (ast.Starred, ast.GeneratorExp, ast.Lambda)


def operand_text(value: object) -> str:
    return repr(value) if module_of(type(value)).startswith("_pytest.") else show(value, LONGEST_OPERAND)


def first_difference(left: "Any", right: "Any") -> str:
    """For two values that are too long to be told apart by their beginnings."""
    if type(left) is type(right) and is_among(type(left), str, bytes, list, tuple):
        for at, pair in enumerate(zip(left, right)):
            if pair[0] != pair[1] if is_plain(pair) else show(pair[0]) != show(pair[1]):
                return f" (at index {at}, {show(pair[0], 40)} != {show(pair[1], 40)})"
        if len(left) != len(right):
            return f" (the lengths are {len(left)} and {len(right)})"
    return ""


class Operands:
    def __init__(self, outline: Outline, build: Builder) -> None:
        self.outline = outline
        self.build = build
        self.names: "list[str]" = []

    def keep(self, node: "Any") -> "tuple[Any, str]":
        name = f"<the operand number {len(self.names)}>"
        self.names.append(name)
        return self.build.make(ast.NamedExpr, self.build.variable(name, STORE), node), name

    def value(self, node: "Any") -> "tuple[Any, Wording]":
        if isinstance(node, BETTER_QUOTED):
            return node, lambda _: self.outline.quote(node)
        kept, name = self.keep(node)
        return kept, lambda values: operand_text(values[name]) if name in values else ""

    def condition(self, node: "Any") -> "tuple[Any, Wording]":
        if isinstance(node, ast.Compare):
            return node, self.comparison(node)
        if isinstance(node, ast.BoolOp):
            parts = [self.condition(each) for each in node.values]
            node.values = [part for part, _ in parts]
            sign = f" {SIGNS[type(node.op)]} "
            return node, lambda values: sign.join(filter(None, [wording(values) for _, wording in parts]))
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            pattern = "not ({})" if isinstance(node.operand, (ast.BoolOp, ast.Compare)) else "not {}"
            node.operand, inner = self.condition(node.operand)
            return node, lambda values: inner(values) and pattern.format(inner(values))
        return self.call(node) if isinstance(node, ast.Call) else self.value(node)

    def comparison(self, node: "Any") -> "Wording":
        kept = [self.keep(each) for each in (node.left, *node.comparators)]
        node.left, *node.comparators = [part for part, _ in kept]
        signs = ["", *[f" {SIGNS[type(op)]} " for op in node.ops]]

        def wording(values: "dict[str, Any]") -> str:
            operands = [values[name] for _, name in kept if name in values]
            texts = [operand_text(operand) for operand in operands]
            is_unclear = len(texts) == 2 and signs[1] == " == " and any(text.endswith("...") for text in texts)
            return "".join(map(str.__add__, signs, texts)) + (first_difference(*operands) if is_unclear else "")

        return wording

    def call(self, node: "Any") -> "tuple[Any, Wording]":
        arguments = [self.value(each) for each in node.args]
        node.args = [part for part, _ in arguments]
        kept, result = self.value(node)

        def wording(values: "dict[str, Any]") -> str:
            texts = [each(values) for _, each in arguments] + [self.outline.quote(word) for word in node.keywords]
            return result(values) and f"{self.outline.quote(node.func)}({', '.join(texts)}) -> {result(values)}"

        return kept, wording


def explained(recorder: Recorder, outline: Outline, node: "Any") -> "list[Any]":
    """The error stays as it was, apart from one more attribute."""
    build = Builder(node.lineno)
    operands = Operands(outline, build)
    node.test, wording = operands.condition(node.test)
    names = operands.names

    def explain(*values: "Any") -> None:
        _, error, entry = exc_info()
        if type(error) is AssertionError and entry and not entry.tb_next:
            evaluated = {name: value for name, value in zip(names, values) if value is not recorder.board}
            setattr(error, EXPLANATION, "assert " + wording(evaluated))

    if not names:
        return [node]
    unset = build.make(ast.Assign, [build.variable(name, STORE) for name in names], build.board)
    probe = build.probe(recorder.add(explain, lambda: None), *map(build.variable, names))
    return [unset, build.attempt([node], [build.passing_on(None, [probe])], [build.forget(names)])]


class ExplainingProbes(Probes):
    def statement(self, node: "Any") -> "list[Any]":
        if isinstance(node, ast.Assert) and not self.in_class:
            return explained(self.recorder, self.outline, node)
        return super().statement(node)
