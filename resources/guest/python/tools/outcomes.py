"""A test of any runner, and the ways in which it can end early."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    # Takes the test that comes next, to know what to tear down. Gives all that went wrong.
    Run = Callable[["Test | None"], list[BaseException]]

IS_GENERATOR, IS_COROUTINE, IS_ASYNC_GENERATOR = 0x20, 0x80, 0x200


class Outcome(BaseException):
    """Not an Exception, so that a test's own `except Exception` lets it through."""

    state = "failed"

    def __init__(self, message: str = "", place: "tuple[int, int] | None" = None) -> None:
        super().__init__(message)
        self.place = place


class Failed(Outcome):
    pass


class Skipped(Outcome):
    state = "skipped"


class Unsupported(Outcome):
    state = "unsupported"


class Test:
    def __init__(self, origin: str, name: str, place: "tuple[int, int]", run: "Run") -> None:
        self.origin = origin
        self.name = name
        self.place = place
        self.run = run
        self.module: object = None
        # In a project, the file that defines it.
        self.path = ""
        # What its runner knows it by.
        self.item: "Any" = None


def ending_in(error: BaseException) -> "Run":
    return lambda _: [error]


def attempt(work: "Callable[[], object]") -> "list[BaseException]":
    try:
        work()
    except BaseException as error:
        return [error]
    return []


def code_of(function: "Any") -> "Any":
    """That of the function as it was written, under any decorators. None for what is no function."""
    for _ in range(100):
        function = getattr(function, "__func__", function)
        if not hasattr(function, "__wrapped__"):
            break
        function = function.__wrapped__
    return getattr(function, "__code__", None)


def why_never_run(function: "Any", case: "type | None") -> str:
    """A runner would call it, and pass it with none of its body run. `case` is its TestCase, if it has one."""
    flags = getattr(code_of(function), "co_flags", 0)
    if flags & (IS_GENERATOR | IS_ASYNC_GENERATOR):
        return "never run: a test that is a generator is not supported"
    if case and getattr(function, "__code__", None) and function.__code__.co_flags & IS_COROUTINE and not any(
            each.__name__ == "IsolatedAsyncioTestCase" for each in case.__mro__):
        return "never awaited: an async test needs IsolatedAsyncioTestCase"
    return ""
