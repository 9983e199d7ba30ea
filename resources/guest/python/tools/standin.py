"""The module that tests get for `import pytest`: the commonly used part of it, with no package needed."""

import sys

from expectations import Approximately, Warns, raises
from fixtures import Request, fixture
from given_fixtures import Capture, MonkeyPatch
from marks import Failed, Marks, Param, Skipped, fail, refuse_attribute, skip, xfail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class NoTestRan(int):
    """The status that pytest.main() gives. The tests have a run of their own."""


def importorskip(modname: str, minversion: object = None, reason: str = "") -> "Any":
    try:
        __import__(modname)
    except ImportError:
        skip(reason or f"{modname} cannot be imported")
    return sys.modules[modname]


def install_pytest() -> None:
    setattr(fail, "Exception", Failed)
    setattr(skip, "Exception", Skipped)
    module = sys.modules["pytest"] = type(sys)("pytest")
    module.__dict__.update(
        raises=raises, warns=Warns, approx=Approximately, fixture=fixture, mark=Marks(), param=Param, fail=fail,
        skip=skip, xfail=xfail, importorskip=importorskip, MonkeyPatch=MonkeyPatch, FixtureRequest=Request,
        CaptureFixture=Capture, __getattr__=lambda name: refuse_attribute("pytest", name),
        main=lambda *_, **__: NoTestRan())
