"""Lets a program that imports pytest load. Its tests have a run of their own."""

import sys

from loading import when_loaded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NOT_INSTALLED = "pytest is not installed for this Python. Debian's package is python3-pytest"


class NoTestRan(int):
    """The status that pytest.main() gives."""


class Inert:
    """Whatever a file takes from pytest as it loads, to mark or to describe its tests."""

    def __getattr__(self, name: str) -> "Inert":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *args: "Any", **_: object) -> "Any":
        return args[0] if len(args) == 1 and callable(args[0]) else self

    def __eq__(self, *_: object) -> bool:
        raise ModuleNotFoundError(NOT_INSTALLED, name="pytest")

    __enter__ = __exit__ = __eq__


def refuse(name: str) -> "Any":
    if name.startswith("__"):
        raise AttributeError(name)
    raise ModuleNotFoundError(NOT_INSTALLED, name="pytest")


def has_pytest() -> bool:
    return sys.modules["_frozen_importlib_external"].PathFinder.find_spec("pytest") is not None


def prepare_pytest() -> None:
    if not has_pytest():
        module = sys.modules["pytest"] = type(sys)("pytest")
        vars(module).update(dict.fromkeys(("mark", "fixture", "param", "approx"), Inert()), __getattr__=refuse)
    when_loaded("pytest", lambda module: setattr(module, "main", lambda *_, **__: NoTestRan()))
