"""Fixtures: how they are declared, found, set up and torn down."""

from marks import Failed, Partial, Unsupported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

# From the narrowest to the widest.
SCOPES = ("function", "class", "module", "package", "session")
IS_GENERATOR, IS_COROUTINE, IS_ASYNC_GENERATOR = 0x20, 0x80, 0x200
MOST_WRAPPERS = 50


def code_of(function: "Any") -> "Any":
    """That of the function under any decorators, or None."""
    return getattr(unwrapped(function), "__code__", None)


def unwrapped(function: "Any") -> "Any":
    for _ in range(MOST_WRAPPERS):
        function = getattr(function, "__wrapped__", function)
    return function


def flags_of(function: "Any") -> int:
    return int(getattr(code_of(function), "co_flags", 0))


def needs_of(function: "Any", is_method: bool) -> "list[str]":
    """The parameters that have no default, and that mock.patch does not fill."""
    inner, code = unwrapped(function), code_of(function)
    if code is None:
        return []
    count = code.co_argcount
    patches = [each for each in getattr(function, "patchings", ())
               if not each.attribute_name and repr(each.new) == "sentinel.DEFAULT"]
    keywords = code.co_varnames[count:count + code.co_kwonlyargcount]
    return [*code.co_varnames[is_method + len(patches):count - len(inner.__defaults__ or ())],
            *[name for name in keywords if name not in (inner.__kwdefaults__ or ())]]


class Fixture:
    def __init__(self, function: "Any", scope: str = "function", params: "Any" = None, autouse: bool = False,
                 ids: "Any" = None, name: str = "") -> None:
        self.function = function
        self.scope = scope
        self.params = None if params is None else list(params)
        self.autouse = autouse
        self.ids = ids
        self.name = name or function.__name__
        self.is_method = False

    def __set_name__(self, *_: object) -> None:
        self.is_method = not isinstance(self.function, staticmethod)

    def __call__(self, *_: object, **__: object) -> None:
        raise Failed(f"the fixture {self.name} is called directly, where it should be a parameter")

    def needs(self) -> "list[str]":
        return needs_of(getattr(self.function, "__func__", self.function), self.is_method)


def fixture(function: "Any" = None, **options: "Any") -> "Any":
    return Fixture(function, **options) if function else lambda function: Fixture(function, **options)


def fixtures_in(holder: object) -> "list[Fixture]":
    holders = holder.__mro__[::-1] if isinstance(holder, type) else [holder]
    return [value for each in holders for value in vars(each).values() if type(value) is Fixture]


def find(visible: "list[Fixture]", name: str, asker: "Fixture | None") -> "Fixture | None":
    """The nearest is the last. One that asks for its own name gets the one that it hides."""
    candidates = visible[:visible.index(asker)] if asker and asker.name == name else visible
    return next((each for each in reversed(candidates) if each.name == name), None)


class Lifetimes:
    """What is set up at present, for each scope."""

    def __init__(self) -> None:
        self.results: "dict[str, dict[object, tuple[Any, BaseException | None]]]" = {scope: {} for scope in SCOPES}
        self.finalizers: "dict[str, list[Callable[[], object]]]" = {scope: [] for scope in SCOPES}

    def end(self, widest: str) -> "list[BaseException]":
        errors = []
        for scope in SCOPES[:SCOPES.index(widest) + 1]:
            while self.finalizers[scope]:
                try:
                    self.finalizers[scope].pop()()
                except BaseException as error:
                    errors.append(error)
            self.results[scope].clear()
        return errors


class Node(Partial):
    title = "request.node"

    def __init__(self, name: str) -> None:
        self.name = name


class Request(Partial):
    title = "request"

    def __init__(self, supply: "Supply", asker: "Fixture | None") -> None:
        self.scope = asker.scope if asker else "function"
        self.node = Node(supply.name)
        self.instance = supply.instance
        self.cls = None if supply.instance is None else type(supply.instance)
        self.function = supply.function
        self.addfinalizer = supply.lifetimes.finalizers[self.scope].append
        self.getfixturevalue = lambda name: supply.value(name, asker)
        if asker and asker.name in supply.params:
            self.param = supply.params[asker.name]

    def __getattr__(self, name: str) -> "Any":
        if name == "param":
            raise AttributeError("this fixture was given no parameter")
        return super().__getattr__(name)


class Supply:
    """Gives one test its arguments."""

    def __init__(self, lifetimes: Lifetimes, visible: "list[Fixture]", name: str, instance: "Any",
                 function: "Any") -> None:
        self.lifetimes = lifetimes
        self.visible = visible
        self.name = name
        self.instance = instance
        self.function = function
        # From parametrize: the values of arguments, and of fixtures' request.param.
        self.arguments: "dict[str, Any]" = {}
        self.params: "dict[str, Any]" = {}
        self.pending: "list[Fixture]" = []

    def values(self, names: "list[str]") -> "dict[str, Any]":
        def width(name: str) -> int:
            found = find(self.visible, name, None)
            return SCOPES.index(found.scope) if found and found.scope in SCOPES else 0

        return {name: self.value(name, None) for name in sorted(names, key=width, reverse=True)}

    def value(self, name: str, asker: "Fixture | None") -> "Any":
        if name in self.arguments:
            return self.arguments[name]
        if name == "request":
            return Request(self, asker)
        found = find(self.visible, name, asker)
        if not found:
            raise Unsupported(f"it needs '{name}', and no fixture of that name is defined or supported")
        if found.scope not in SCOPES or flags_of(found.function) & (IS_COROUTINE | IS_ASYNC_GENERATOR):
            raise Unsupported(f"the fixture '{name}' is async or has an unknown scope, which is not supported")
        if found in self.pending:
            raise Failed(f"the fixture '{name}' depends on itself")
        if asker and SCOPES.index(found.scope) < SCOPES.index(asker.scope):
            raise Failed(f"the fixture '{asker.name}' outlasts '{name}', which it needs")
        self.pending.append(found)
        try:
            return self.result_of(found, {need: self.value(need, found) for need in found.needs()})
        finally:
            self.pending.pop()

    def result_of(self, found: Fixture, arguments: "dict[str, Any]") -> "Any":
        results = self.lifetimes.results[found.scope]
        inputs = [self.params.get(found.name), *[value for name, value in arguments.items() if name != "request"]]
        key = (found, *map(id, inputs))
        if key not in results:
            try:
                results[key] = (self.set_up(found, arguments), None)
            except BaseException as failure:
                results[key] = (None, failure)
        value, error = results[key]
        if error is not None:
            raise error
        return value

    def set_up(self, found: Fixture, arguments: "dict[str, Any]") -> "Any":
        function = found.function.__get__(self.instance) if found.is_method else found.function
        function = function.__func__ if isinstance(function, staticmethod) else function
        result = function(**arguments)
        if not flags_of(function) & IS_GENERATOR:
            return result
        for value in result:
            self.lifetimes.finalizers[found.scope].append(lambda: finish(found, result))
            return value
        raise Failed(f"the fixture '{found.name}' yields nothing")


def finish(found: Fixture, rest: "Iterator[Any]") -> None:
    for _ in rest:
        raise Failed(f"the fixture '{found.name}' yields more than once")
