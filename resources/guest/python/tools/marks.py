"""The ways in which a test can end early, and the stand-in's marks."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn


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


class Partial:
    """Stands in for one of pytest's objects, and names whatever of it is missing."""

    title = ""

    def __getattr__(self, name: str) -> "Any":
        refuse_attribute(self.title, name)


def refuse_attribute(title: str, name: str) -> "NoReturn":
    if name.startswith("_"):
        raise AttributeError(name)
    raise Unsupported(f"{title}.{name} is not supported")


def fail(reason: str = "", pytrace: bool = True) -> "NoReturn":
    raise Failed(reason or "pytest.fail was called")


def skip(reason: str = "", allow_module_level: bool = False) -> "NoReturn":
    raise Skipped(reason)


def xfail(reason: str = "") -> "NoReturn":
    raise Skipped("expected to fail" + (f": {reason}" if reason else ""))


def marks_in(value: "Any") -> "list[Mark]":
    return list(value) if isinstance(value, (list, tuple)) else [value]


def marks_of(holder: object) -> "list[Mark]":
    holders = holder.__mro__ if isinstance(holder, type) else [holder]
    return [mark for each in holders for mark in marks_in(getattr(each, "__dict__", {}).get("pytestmark", []))]


class Mark:
    def __init__(self, name: str, args: "tuple[Any, ...]", kwargs: "dict[str, Any]") -> None:
        self.name = name
        self.args = args
        self.kwargs = kwargs

    def __call__(self, *args: "Any", **kwargs: "Any") -> "Any":
        if len(args) != 1 or kwargs or not hasattr(args[0], "__name__") or args[0].__name__ == "<lambda>":
            return Mark(self.name, self.args + args, {**self.kwargs, **kwargs})
        holder = getattr(args[0], "__func__", args[0])
        holder.pytestmark = [*marks_in(vars(holder).get("pytestmark", [])), self]
        return args[0]

    def applies(self) -> bool:
        conditions = [self.kwargs["condition"]] if "condition" in self.kwargs else self.args or [True]
        if any(isinstance(condition, str) for condition in conditions):
            raise Unsupported(f"a condition of pytest.mark.{self.name} that is written as a string is not supported")
        return any(conditions)

    def reason(self) -> str:
        return str(self.kwargs.get("reason", self.args[0] if self.name == "skip" and self.args else ""))


class Marks:
    """As in pytest, a mark that means nothing to it is only a label."""

    def __getattr__(self, name: str) -> Mark:
        if name.startswith("_"):
            raise AttributeError(name)
        return Mark(name, (), {})


class Param:
    def __init__(self, *values: "Any", marks: "Any" = (), id: "str | None" = None) -> None:
        self.values = values
        self.marks = marks_in(marks)
        self.id = id


def obey_before(marks: "list[Mark]") -> "Mark | None":
    """Ends a test that is not to run. Returns the mark by which it is expected to fail, if there is one."""
    for mark in marks:
        if mark.name == "skip" or (mark.name == "skipif" and mark.applies()):
            skip(mark.reason())
        if mark.name == "filterwarnings" and not all(str(rule).startswith("ignore") for rule in mark.args):
            raise Unsupported("pytest.mark.filterwarnings is not supported")
    expected = next((mark for mark in marks if mark.name == "xfail" and mark.applies()), None)
    if expected and not expected.kwargs.get("run", True):
        xfail(expected.reason())
    return expected


def obey_after(expected: Mark, error: "BaseException | None") -> None:
    """Ends a test whose outcome the mark changes."""
    if error is None:
        if expected.kwargs.get("strict"):
            fail("it passed, and is strictly expected to fail")
    elif not isinstance(error, (Skipped, Unsupported)) and isinstance(error, expected.kwargs.get("raises") or object):
        xfail(expected.reason())
