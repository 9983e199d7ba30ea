"""What each name in a syntax tree may stand for, by Python's rules of scope."""

import _ast as ast

from bans import canonical

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
NOTED = (ast.Name, ast.Attribute, ast.Call, ast.Subscript, ast.Import, ast.ImportFrom)
CATCH_IMPORT_ERROR = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}
IMPORTERS = {"importlib.import_module", "builtins.__import__"}
# Builtins that a star import replaces with something harmless.
REPLACED_BY_STAR = {"compile": {"re", "py_compile"}}
# Bounds that keep a hostile chain of aliases from multiplying.
MOST_MEANINGS = 16
LONGEST_NAME = 120


class Scope:
    def __init__(self, kind: str, parent: "Scope | None") -> None:
        self.kind = kind
        self.parent = parent
        self.module: Scope = parent.module if parent else self
        # A name's values: an imported dotted name, or an expression with its scope.
        self.bound: "dict[str, list[str | tuple[Any, Scope]]]" = {}
        self.borrowed: "dict[str, Scope | None]" = {}
        self.stars: "list[str]" = []

    def bind(self, name: str, value: "str | tuple[Any, Scope] | None" = None) -> None:
        values = (self.borrowed.get(name) or self).bound.setdefault(name, [])
        if value:
            values.append(value)

    def owner(self, name: str) -> "Scope | None":
        scope: "Scope | None" = self
        while scope:
            # A class body is invisible to the functions inside it.
            if scope is self or scope.kind != "class":
                if scope.borrowed.get(name):
                    return self.module if name in self.module.bound else None
                if name in scope.bound and name not in scope.borrowed:
                    return scope
            scope = scope.parent
        return None


def children(node: "Any", *skipped: str) -> "list[Any]":
    found = []
    for field in node._fields:
        if field not in skipped:
            value = getattr(node, field, None)
            found += [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, ast.AST)]
    return found


def last_name(node: "Any") -> str:
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


def names_import_error(nodes: "list[Any]") -> bool:
    flat = [item for node in nodes for item in getattr(node, "elts", [node])]
    return any(item is None or last_name(item) in CATCH_IMPORT_ERROR for item in flat)


def optional_children(node: "Any") -> "list[Any]":
    """The children of `node` in which an import may fail, or never happen, without harm."""
    if hasattr(node, "handlers") and names_import_error([handler.type for handler in node.handlers]):
        return [*node.body, *node.handlers, *node.orelse]
    if isinstance(node, ast.If) and last_name(node.test) == "TYPE_CHECKING":
        return node.body
    if isinstance(node, ast.With):
        for call in [item.context_expr for item in node.items]:
            if isinstance(call, ast.Call) and last_name(call.func) == "suppress" and names_import_error(call.args):
                return node.body
    return []


def bind_imports(node: "Any", scope: Scope) -> None:
    for alias in node.names:
        if isinstance(node, ast.Import):
            top = alias.name.partition(".")[0]
            scope.bind(alias.asname or top, alias.name if alias.asname else top)
        elif alias.name == "*":
            scope.module.stars.append(node.module or "")
        else:
            scope.bind(alias.asname or alias.name, None if node.level else f"{node.module}.{alias.name}")


def bind_names(node: "Any", scope: Scope) -> None:
    if isinstance(node, ast.Name):
        if not isinstance(node.ctx, ast.Load):
            scope.bind(node.id)
    elif isinstance(node, (ast.Import, ast.ImportFrom)):
        bind_imports(node, scope)
    elif isinstance(node, (ast.Global, ast.Nonlocal)):
        if scope is not scope.module:
            scope.borrowed.update(dict.fromkeys(node.names, scope.module if isinstance(node, ast.Global) else None))
    elif isinstance(node, (ast.Assign, ast.AnnAssign, ast.NamedExpr)):
        home = scope
        while home.kind == "comprehension" and home.parent:
            home = home.parent
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            if isinstance(target, ast.Name):
                home.bind(target.id, (node.value, scope))
    elif not isinstance(node, ast.alias):
        # def, class, "except ... as" and the patterns of match
        name = getattr(node, "name", None) or getattr(node, "rest", None)
        if isinstance(name, str):
            scope.bind(name)


def placed_children(node: "Any", scope: Scope) -> "list[tuple[Any, Scope]]":
    """The children of `node`, each with the scope in which it is evaluated."""
    if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
        inner = Scope("class" if isinstance(node, ast.ClassDef) else "function", scope)
        if isinstance(node, FUNCTIONS):
            for argument in children(node.args, "defaults", "kw_defaults"):
                inner.bind(argument.arg)
        body: "list[Any]" = node.body if isinstance(node.body, list) else [node.body]
        return [(child, scope) for child in children(node, "body")] + [(child, inner) for child in body]
    if isinstance(node, COMPREHENSIONS):
        inner = Scope("comprehension", scope)
        first = node.generators[0]
        rest = children(first, "iter") + [child for child in children(node) if child is not first]
        return [(first.iter, scope), *[(child, inner) for child in rest]]
    return [(child, scope) for child in children(node, "ctx")]


def survey(tree: ast.AST) -> "list[tuple[Any, Scope, bool]]":
    """Every node that names something, with its scope and whether an import there is optional."""
    noted = []
    stack: "list[tuple[Any, Scope, bool]]" = [(tree, Scope("module", None), False)]
    while stack:
        node, scope, optional = entry = stack.pop()
        if isinstance(node, ast.Constant):
            continue
        if isinstance(node, NOTED):
            noted.append(entry)
        bind_names(node, scope)
        excused = {id(child) for child in optional_children(node)}
        for child, home in reversed(placed_children(node, scope)):
            runs_later = home is not scope and home.kind == "function"
            stack.append((child, home, (optional or id(child) in excused) and not runs_later))
    return noted


def literal(node: "Any") -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


class Resolver:
    """From an expression to the dotted names that it may stand for. Use it once the survey is complete."""

    def __init__(self) -> None:
        self.known: "dict[object, list[str]]" = {}

    def meanings(self, node: "Any", scope: Scope) -> "list[str]":
        key: object = (scope.owner(node.id), node.id) if isinstance(node, ast.Name) else node
        if key not in self.known:
            # In a cycle of assignments, a name means nothing to itself.
            self.known[key] = []
            names = [canonical(name) for name in self.work_out(node, scope) if len(name) < LONGEST_NAME]
            self.known[key] = list(dict.fromkeys(names))[:MOST_MEANINGS]
        return self.known[key]

    def imported_by(self, node: "Any", scope: Scope) -> str:
        """The module that a call such as importlib.import_module("name") imports."""
        if isinstance(node, ast.Call) and IMPORTERS.intersection(self.meanings(node.func, scope)):
            named = node.args[:1] + [word.value for word in node.keywords if word.arg == "name"]
            return literal(named[0]) if named else ""
        return ""

    def member(self, node: "Any", scope: Scope) -> "tuple[Any, str]":
        """For x.name, getattr(x, "name"), x.__dict__["name"] and vars(x)["name"]: x and the name."""
        if isinstance(node, ast.Attribute):
            return node.value, node.attr
        if isinstance(node, ast.Call):
            if len(node.args) > 1 and "builtins.getattr" in self.meanings(node.func, scope):
                return node.args[0], literal(node.args[1])
        elif isinstance(node, ast.Subscript):
            table = node.value
            if isinstance(table, ast.Attribute) and table.attr == "__dict__":
                return table.value, literal(node.slice)
            if isinstance(table, ast.Call) and table.args and "builtins.vars" in self.meanings(table.func, scope):
                return table.args[0], literal(node.slice)
            if {"builtins", "sys.modules"}.intersection(self.meanings(table, scope)):
                return table, literal(node.slice)
        return None, ""

    def work_out(self, node: "Any", scope: Scope) -> "list[str]":
        if isinstance(node, ast.Name):
            return self.values_of(node.id, scope)
        if module := self.imported_by(node, scope):
            return [module]
        holder, name = self.member(node, scope)
        bases = self.meanings(holder, scope) if name else []
        is_entry = isinstance(node, ast.Subscript)
        return [name if is_entry and base == "sys.modules" else f"{base}.{name}" for base in bases]

    def values_of(self, name: str, scope: Scope) -> "list[str]":
        if owner := scope.owner(name):
            values = owner.bound[name]
            return [each for value in values for each in ([value] if isinstance(value, str) else self.meanings(*value))]
        if name == "__builtins__":
            return ["builtins"]
        stars = scope.module.stars
        replaced = REPLACED_BY_STAR.get(name, set()).intersection(stars)
        return [f"{module}.{name}" for module in ([] if replaced else ["builtins"]) + stars]
