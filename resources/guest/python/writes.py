"""Finds calls that write to a place which the text alone shows to be outside /tmp."""

import _ast as ast

from scopes import Resolver, Scope, literal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

OPENERS = {"builtins.open", "codecs.open", "gzip.open", "bz2.open", "lzma.open", "tarfile.open", "zipfile.ZipFile"}
# Which argument is written to.
WRITERS = {"os.mkdir": 0, "os.makedirs": 0, "sqlite3.connect": 0, "shelve.open": 0, "logging.FileHandler": 0,
           "shutil.copy": 1, "shutil.copy2": 1, "shutil.copyfile": 1, "shutil.copytree": 1, "shutil.move": 1}
PATH_WRITERS = {"write_text", "write_bytes", "mkdir", "touch"}
# Each of these gives a path that starts where its first argument, or its object, does.
PATH_FUNCTIONS = {"join", "dirname", "abspath", "realpath", "normpath", "split", "splitext", "Path", "str", "fspath"}
PATH_METHODS = {"resolve", "absolute", "joinpath", "with_name", "with_suffix", "with_stem"}
MOST_STEPS = 50


def is_for_writing(call: "Any", place: int) -> bool:
    modes = call.args[place:place + 1] + [word.value for word in call.keywords if word.arg == "mode"]
    return any(letter in literal(mode).partition(":")[0] for mode in modes for letter in "wax+")


def target_of(call: "Any", scope: Scope, resolver: Resolver) -> "Any":
    """The expression for the path that `call` writes to, or None."""
    for meaning in resolver.meanings(call.func, scope):
        place = 0 if meaning in OPENERS and is_for_writing(call, 1) else WRITERS.get(meaning)
        if place is not None and place < len(call.args):
            return call.args[place]
    method = getattr(call.func, "attr", "")
    return call.func.value if method in PATH_WRITERS or (method == "open" and is_for_writing(call, 0)) else None


def start_of(node: "Any") -> "Any":
    """The part of a path expression that says where the path starts, or None."""
    if isinstance(node, ast.Call):
        name = getattr(node.func, "attr", getattr(node.func, "id", ""))
        if name in PATH_METHODS:
            return getattr(node.func, "value", None)
        return node.args[0] if name in PATH_FUNCTIONS and node.args else None
    if isinstance(node, ast.JoinedStr):
        return node.values[0] if node.values else None
    if isinstance(node, ast.Attribute):
        return node.value if node.attr in ("parent", "parents") else None
    if isinstance(node, (ast.Subscript, ast.FormattedValue)):
        return node.value
    return node.left if isinstance(node, ast.BinOp) else None


def place_outside_tmp(call: "Any", scope: Scope, resolver: Resolver) -> str:
    """"__file__" or an absolute path, where `call` writes there. Otherwise empty."""
    node = target_of(call, scope, resolver)
    for _ in range(MOST_STEPS):
        if path := literal(node):
            return path if path.startswith("/") and path != "/" and not path.startswith(("/tmp", "/dev/")) else ""
        if not isinstance(node, ast.Name):
            node = start_of(node)
        elif not (owner := scope.owner(node.id)):
            return "__file__" if node.id == "__file__" else ""
        elif len(values := owner.bound[node.id]) == 1 and not isinstance(values[0], str):
            node, scope = values[0]
        else:
            break
        if node is None:
            break
    return ""
