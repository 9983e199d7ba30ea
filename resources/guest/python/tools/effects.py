"""Finds what a text can do, whether or not a run reaches it."""

import _ast as ast

from channel import tell
from compiler import SOURCES, Unhindered, read_source
from effect_names import (CONNECTIONS, FILE_AT, KIND_OF, LOCAL_METHODS, MAKES_PATH, MODE_AT, NOT_FILES, PATH,
                          TELLING_METHODS, WRITING_FLAGS)
from outline import DEFINITIONS, Outline, last_line_of, span_of, statements_in
from scopes import Resolver, Scope, children, last_name, literal, survey

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # The first line and column of a name, then its last ones.
    Span = tuple[int, int, int, int]
    # The subjects of a file's effects.
    Sites = dict[Span, set[str]]

# Ends the name of a class, to stand for one of its objects.
OBJECT = "()"
A_PATH = PATH + OBJECT
HAS_KNOWN_METHODS = {*CONNECTIONS, "configparser.ConfigParser"}
NEEDED_WORDS = [word.encode() for word in ("import", "builtins", "open", "eval", "exec", "compile", *TELLING_METHODS)]


def may_have_effects(text: bytes) -> bool:
    return not text.isascii() or any(word in text for word in NEEDED_WORDS)


def given(call: "Any", place: int, keyword: str) -> "Any":
    return next(iter(call.args[place:place + 1] + [word.value for word in call.keywords if word.arg == keyword]), None)


def names_in(node: "Any") -> "set[str]":
    return {last_name(node)}.union(*map(names_in, children(node)))


class ObjectResolver(Resolver):
    """Also knows paths and connections, from the calls that make them."""

    def __init__(self) -> None:
        super().__init__()
        self.attributes: "dict[str, list[tuple[Any, Scope]]]" = {}

    def bind(self, target: "Any", value: "Any", scope: Scope) -> None:
        if isinstance(target, ast.Name):
            scope.bind(target.id, (value, scope))
        elif isinstance(target, ast.Attribute) and last_name(target.value) == "self":
            self.attributes.setdefault(target.attr, []).append((value, scope))

    def work_out(self, node: "Any", scope: Scope) -> "list[str]":
        if isinstance(node, ast.BinOp):
            return [A_PATH] if isinstance(node.op, ast.Div) and A_PATH in self.meanings(node.left, scope) else []
        if isinstance(node, ast.Attribute) and last_name(node.value) == "self":
            return [name for value in self.attributes.get(node.attr, ()) for name in self.meanings(*value)]
        names = [A_PATH if name == A_PATH + ".parent" else name.replace(OBJECT + ".", ".")
                 for name in super().work_out(node, scope)]
        if isinstance(node, ast.Call):
            names += [A_PATH if maker in MAKES_PATH else maker + OBJECT for maker in self.meanings(node.func, scope)
                      if maker in MAKES_PATH or maker in HAS_KNOWN_METHODS]
        return names


class Effects:
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.noted = survey(outline.tree)
        self.resolver = ObjectResolver()
        self.calls = {node.func: node for node, _, _ in self.noted if isinstance(node, ast.Call)}
        self.own_methods: "set[str]" = set()
        self.aliased: "set[Any]" = set()
        scopes = {node: scope for node, scope, _ in self.noted}
        for statement in statements_in(outline.tree):
            self.learn(statement, scopes)

    def learn(self, statement: "Any", scopes: "dict[Any, Scope]") -> None:
        if isinstance(statement, DEFINITIONS):
            self.own_methods.add(statement.name)
        elif isinstance(statement, (ast.With, ast.AsyncWith)):
            for item in statement.items:
                if item.optional_vars in scopes:
                    self.resolver.bind(item.optional_vars, item.context_expr, scopes[item.optional_vars])
        elif isinstance(statement, (ast.Assign, ast.AnnAssign)):
            for target in statement.targets if isinstance(statement, ast.Assign) else [statement.target]:
                if isinstance(target, ast.Name):
                    # The effect is where the new name is used.
                    self.aliased.add(statement.value)
                elif target in scopes and statement.value:
                    self.resolver.bind(target, statement.value, scopes[target])
        self.aliased.update(self.annotations(statement))

    def annotations(self, statement: "Any") -> "list[Any]":
        holders = [statement, *children(statement.args)] if isinstance(statement, DEFINITIONS) else [statement]
        found = [node for holder in holders for field in ("annotation", "returns")
                 if (node := getattr(holder, field, None))]
        for node in found:
            found += children(node)
        return found

    def find(self) -> "list[tuple[int, str, str, Span]]":
        """The line, the kind, the subject and the span of each effect."""
        found = {(node.lineno, kind, subject.removeprefix("builtins."), span_of(node))
                 for node, scope, _ in self.noted if node.lineno <= self.outline.last_line
                 for kind, subject in self.effects_of(node, scope)}
        return sorted(found)

    def effects_of(self, node: "Any", scope: Scope) -> "list[tuple[str, str]]":
        if node in self.aliased or not isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
            return []
        call = self.calls.get(node)
        meanings = self.resolver.meanings(node, scope)
        found = [(kind, name) for name in meanings for kind in self.kinds_of(name, call, scope)]
        if found or not call or not isinstance(node, ast.Attribute) or node.attr in self.own_methods:
            return found
        if node.attr == "open" and not meanings and set(literal(given(call, 0, "mode")) or "?") <= set("rwaxbt+"):
            return [(kind, PATH + ".open") for kind in self.kinds_of(PATH + ".open", call, scope)]
        return [TELLING_METHODS[node.attr]] if node.attr in TELLING_METHODS else []

    def kinds_of(self, name: str, call: "Any", scope: Scope) -> "list[str]":
        holder, _, method = name.rpartition(".")
        if holder in CONNECTIONS:
            return ["network"] if call and method not in LOCAL_METHODS else []
        if name in MODE_AT:
            return self.kinds_of_opening(call, MODE_AT[name], scope) if call else ["read", "write"]
        if name == "os.open" and call:
            flags = given(call, 1, "flags")
            return ["write" if flags and WRITING_FLAGS & names_in(flags) else "read"]
        if name in FILE_AT and call:
            kind, count, keyword = FILE_AT[name]
            return [kind] if call.args[:count] or any(word.arg == keyword for word in call.keywords) else []
        if name == "sqlite3.connect" and call and literal(given(call, 0, "database")) in NOT_FILES:
            return []
        return [KIND_OF[name]] if name in KIND_OF else []

    def kinds_of_opening(self, call: "Any", place: int, scope: Scope) -> "list[str]":
        if place and self.is_stream(given(call, 0, "file"), scope):
            return []
        mode = given(call, place, "mode")
        letters = (literal(mode).partition(":")[0] or "+") if mode else "r"
        return [kind for kind, signs in (("read", "r+"), ("write", "wax+")) if set(signs) & set(letters)]

    def is_stream(self, node: "Any", scope: Scope) -> bool:
        if isinstance(node, ast.Call):
            return any(name.startswith("sys.std") for name in self.resolver.meanings(node.func, scope))
        return isinstance(node, ast.Constant) and (node.value in (0, 1, 2) or literal(node) in NOT_FILES)


def effects_in(file: int, case_start: "int | None") -> "list[tuple[str, int, int, int, str, Span]]":
    text = read_source(file)
    if not may_have_effects(text):
        return []
    try:
        with Unhindered():
            outline = Outline(file, text, last_line_of(text, file, case_start))
            return [(kind, file, line, outline.first[line], subject, span)
                    for line, kind, subject, span in Effects(outline).find()]
    except (SyntaxError, ValueError, RecursionError, MemoryError, OverflowError):
        # The check says what is wrong with this text.
        return []


def report_effects(case_start: "int | None") -> "list[Sites]":
    """Returns where they are, for each file."""
    effects = [effect for file in range(len(SOURCES)) for effect in effects_in(file, case_start)]
    # Where there are too many, a flood of one name must not crowd out another.
    firsts = {effect[4]: effect for effect in reversed(effects)}
    effects.sort(key=lambda each: firsts[each[4]] is not each)
    for row in dict.fromkeys(effect[:5] for effect in effects):
        tell("effect", *row)
    sites: "list[Sites]" = [{} for _ in SOURCES]
    for _, file, _, _, subject, span in effects:
        sites[file].setdefault(span, set()).add(subject)
    return sites
