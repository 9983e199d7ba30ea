"""Names and values for what a statement has just assigned to, found without evaluating its targets again."""

import _ast as ast
from _collections import deque  # type: ignore[import]

from outline import Outline
from scopes import children
from showing import MISSING, is_among, is_plain, stored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

GROUPS = (ast.Tuple, ast.List)
SIGNS: "dict[type, int]" = {ast.Add: 1, ast.Sub: -1, ast.USub: -1}
FOLLOWED = (ast.Attribute, ast.Subscript, ast.BinOp, ast.UnaryOp, ast.Starred, *GROUPS)


def leaves_of(target: "Any") -> "list[Any]":
    if isinstance(target, GROUPS):
        return [leaf for item in target.elts for leaf in leaves_of(item)]
    return leaves_of(target.value) if isinstance(target, ast.Starred) else [target]


def variables_in(node: "Any") -> "list[str]":
    """Those that `peek` needs."""
    if isinstance(node, ast.Name):
        return [node.id]
    return [name for child in children(node) for name in variables_in(child)] if isinstance(node, FOLLOWED) else []


def item_of(holder: "Any", key: "Any") -> "Any":
    if issubclass(type(holder), dict) and is_plain(key):
        return dict.get(holder, key, MISSING)
    if is_among(type(holder), list, tuple, bytearray, deque) and type(key) is int and -len(holder) <= key < len(holder):
        return holder[key]
    return MISSING


def peek(node: "Any", variables: "dict[str, Any]") -> "Any":
    """The value of an expression, or MISSING where only the program's own code could tell."""
    if isinstance(node, ast.Name):
        return variables[node.id]
    if isinstance(node, ast.Constant):
        return node.value
    if not isinstance(node, FOLLOWED):
        return MISSING
    parts = [peek(child, variables) for child in children(node, "ctx", "op")]
    if isinstance(node, ast.Attribute):
        return stored(parts[0], node.attr)
    if isinstance(node, ast.Subscript):
        return item_of(*parts)
    if isinstance(node, ast.Tuple):
        return tuple(parts)
    sign = SIGNS.get(type(getattr(node, "op", None)))
    return sum(parts[:-1]) + sign * parts[-1] if sign and all(type(part) is int for part in parts) else MISSING


def peeked(outline: Outline, target: "Any", variables: "dict[str, Any]") -> "list[tuple[str, Any]]":
    """The target, or failing that the nearest thing that holds it."""
    while (value := peek(target, variables)) is MISSING:
        if not isinstance(target, (ast.Attribute, ast.Subscript)):
            return []
        target = target.value
    return [(outline.quote(target), value)]


def paired(outline: Outline, target: "Any", value: "Any") -> "list[tuple[str, Any]]":
    """Shares out an assigned value among the parts of its target."""
    if isinstance(target, GROUPS) and is_among(type(value), tuple, list) and len(value) == len(target.elts) and not any(
            isinstance(item, ast.Starred) for item in target.elts):
        return [pair for item, part in zip(target.elts, value) for pair in paired(outline, item, part)]
    return [(outline.quote(target), value)]
