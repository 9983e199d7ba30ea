"""The fixtures that need no declaring: tmp_path, capsys, monkeypatch, and those behind setup_method and its kin."""

import sys
from _io import StringIO  # type: ignore[import]

from fixtures import Fixture, Request, code_of
from marks import Partial
from showing import MISSING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator


def tmp_path() -> "Iterator[Any]":
    import os
    import pathlib
    import shutil
    path = pathlib.Path("/tmp/test-" + os.urandom(4).hex())
    path.mkdir()
    yield path
    shutil.rmtree(path, ignore_errors=True)


class Captured(tuple):  # type: ignore[type-arg]
    out = property(lambda self: self[0])
    err = property(lambda self: self[1])


class Capture(Partial):
    title = "capsys"
    # For annotations such as CaptureFixture[str].
    __class_getitem__: "Any" = classmethod(lambda cls, _: cls)

    def __init__(self) -> None:
        self.streams = (StringIO(), StringIO())

    def readouterr(self) -> Captured:
        texts = Captured(stream.getvalue() for stream in self.streams)
        for stream in self.streams:
            stream.seek(0)
            stream.truncate()
        return texts


def capsys() -> "Iterator[Capture]":
    capture, before = Capture(), (sys.stdout, sys.stderr)
    sys.stdout, sys.stderr = capture.streams
    yield capture
    sys.stdout, sys.stderr = before


def holder_and_name(dotted: str) -> "tuple[Any, str]":
    first, *middle, name = dotted.split(".")
    holder = __import__(first)
    for part in middle:
        if not hasattr(holder, part):
            __import__(f"{holder.__name__}.{part}")
        holder = getattr(holder, part)
    return holder, name


def put_attribute(holder: "Any", name: str, value: "Any") -> None:
    if value is MISSING:
        delattr(holder, name)
    else:
        setattr(holder, name, value)


def put_item(table: "Any", key: "Any", value: "Any") -> None:
    if value is MISSING:
        table.pop(key, None)
    else:
        table[key] = value


class MonkeyPatch(Partial):
    title = "monkeypatch"

    def __init__(self) -> None:
        self.undoings: "list[Callable[[], object]]" = []

    def __enter__(self) -> "MonkeyPatch":
        return self

    def __exit__(self, *_: object) -> None:
        self.undo()

    @classmethod
    def context(cls) -> "MonkeyPatch":
        return cls()

    def undo(self) -> None:
        while self.undoings:
            self.undoings.pop()()

    def change(self, holder: "Any", name: str, value: "Any", raising: bool) -> None:
        if not hasattr(holder, name) and (raising or value is MISSING):
            if raising:
                raise AttributeError(f"{holder!r} has no attribute {name!r}")
            return
        # A class's own entry keeps a static method static.
        before = vars(holder).get(name, MISSING) if isinstance(holder, type) else getattr(holder, name, MISSING)
        put_attribute(holder, name, value)
        self.undoings.append(lambda: put_attribute(holder, name, before))

    def setattr(self, target: "Any", name: "Any", value: "Any" = MISSING, raising: bool = True) -> None:
        if value is MISSING:
            value, (target, name) = name, holder_and_name(target)
        self.change(target, name, value, raising)

    def delattr(self, target: "Any", name: str = "", raising: bool = True) -> None:
        holder, name = (target, name) if name else holder_and_name(target)
        self.change(holder, name, MISSING, raising)

    def setitem(self, dic: "Any", name: "Any", value: "Any") -> None:
        before = dic.get(name, MISSING)
        put_item(dic, name, value)
        self.undoings.append(lambda: put_item(dic, name, before))

    def delitem(self, dic: "Any", name: "Any", raising: bool = True) -> None:
        if raising and name not in dic:
            raise KeyError(name)
        self.setitem(dic, name, MISSING)

    def setenv(self, name: str, value: object, prepend: str = "") -> None:
        from os import environ
        self.setitem(environ, name, f"{value}{prepend}{environ[name]}" if prepend and name in environ else str(value))

    def delenv(self, name: str, raising: bool = True) -> None:
        from os import environ
        self.delitem(environ, name, raising)

    def chdir(self, path: "Any") -> None:
        import os
        before = os.getcwd()
        os.chdir(path)
        self.undoings.append(lambda: os.chdir(before))

    def syspath_prepend(self, path: "Any") -> None:
        self.setattr(sys, "path", [str(path), *sys.path])


def monkeypatch() -> "Iterator[MonkeyPatch]":
    with MonkeyPatch() as patch:
        yield patch


GIVEN = [Fixture(tmp_path), Fixture(capsys), Fixture(monkeypatch)]


def call_hook(holder: object, names: str, subject: object) -> None:
    """Calls the first of these that is there, with `subject` if it takes an argument."""
    for name in names.split():
        hook = getattr(holder, name, None)
        if callable(hook) and type(hook) is not Fixture:
            takes_one = getattr(code_of(hook), "co_argcount", 0) > hasattr(hook, "__self__")
            hook(*[subject] * takes_one)
            return


def around(scope: str, before: str, after: str, parties: "Callable[[Request], tuple[Any, Any]]") -> Fixture:
    """`parties` gives what holds the hooks, and what they are told about."""
    def hooks(request: Request) -> "Iterator[None]":
        holder, subject = parties(request)
        call_hook(holder, before, subject)
        yield
        call_hook(holder, after, subject)

    return Fixture(hooks, scope, autouse=True, name=before)


def hooks_of_module(module: object) -> "list[Fixture]":
    return [around("module", "setUpModule setup_module", "tearDownModule teardown_module", lambda _: (module, module)),
            around("function", "setup_function", "teardown_function",
                   lambda request: (None if request.cls else module, request.function))]


CLASS_HOOKS = [
    around("class", "setup_class", "teardown_class", lambda request: (request.cls, request.cls)),
    around("function", "setup_method setup", "teardown_method teardown",
           lambda request: (request.instance, request.function)),
]
