"""Runs a project's tests by its own runner, pytest or unittest, and reports how each ended."""

import sys

from asserts import EXPLANATION
from change import HOME, ROOT
from channel import tell
from library_tests import Fixture, is_test_case, tests_of_case
from outcomes import Test, Unsupported, attempt, code_of, ending_in
from project_pytest import ProjectPlugin
from showing import show
from standin import NOT_INSTALLED, has_pytest
from testing import Testing
from tracing import Tracing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, Iterator

    from effects import Sites

MOST_OF_A_PROJECT = 50_000
CONFIGURATIONS = ("pyproject.toml", "setup.cfg", "tox.ini")
NOT_SEARCHED = ("node_modules", "venv", "build", "dist", "site-packages")


def text_at(path: str) -> bytes:
    try:
        with open(path, "rb") as stream:
            return stream.read()
    except OSError:
        return b""


def files_of_tests() -> "Iterator[str]":
    import os
    for folder, folders, names in os.walk("."):
        folders[:] = sorted(each for each in folders if each[0] != "." and each not in NOT_SEARCHED)
        yield from (f"{folder}/{name}"[2:] for name in sorted(names) if name.endswith(".py") and (
            name.startswith("test") or name.endswith("_test.py") or name == "conftest.py"))


def is_for_pytest() -> bool:
    return any(text_at(name) for name in ("pytest.ini", ".pytest.ini")) or any(
        b"pytest" in text_at(name) for name in CONFIGURATIONS) or any(
        path.endswith("conftest.py") or b"pytest" in (text := text_at(path)) or b"\ndef test" in b"\n" + text
        or b"\nasync def test" in text or (b"\nclass Test" in b"\n" + text and b"TestCase" not in text)
        for path in files_of_tests())


def imported(path: str) -> "Any":
    """By the name that `unittest discover` gives it, from the highest folder that is a package."""
    import os
    folder, _, name = f"{HOME[0]}/{path}".removesuffix(".py").rpartition("/")
    while folder != HOME[0] and os.path.exists(folder + "/__init__.py"):
        folder, _, package = folder.rpartition("/")
        name = f"{package}.{name}"
    if folder not in sys.path:
        sys.path.insert(0, folder)
    __import__(name)
    if not os.path.samefile(sys.modules[name].__file__ or "", f"{HOME[0]}/{path}"):
        raise Unsupported(f"another file is also called {name}")
    return sys.modules[name]


class Places:
    def place_of(self, _: object, kind: "Any", name: str) -> "tuple[int, int]":
        return 0, getattr(code_of(getattr(kind, name)), "co_firstlineno", 1)


def unittests_at(path: str) -> "list[Test]":
    import unittest
    found: "list[Test]" = []

    def load() -> None:
        module, places = imported(path), Places()
        outer = Fixture(module, "Module", unittest.case.doModuleCleanups)
        suites: "list[Any]" = [unittest.TestLoader().loadTestsFromModule(module)]
        kinds = set()
        for each in suites:
            if isinstance(each, unittest.TestSuite):
                suites.extend(each)
            elif type(each).__module__.partition(".")[0] in ("doctest", "unittest"):
                found.append(Test("unittest", each.id(), (0, 1),
                                  lambda _, case=each: attempt(case.debug)))  # type: ignore
            elif is_test_case(kind := type(each)) and kind not in kinds:
                kinds.add(kind)
                found.extend(tests_of_case(kind, f"{kind.__module__}.{kind.__qualname__}", module, outer, places))

    found += [Test("unittest", path, (0, 1), ending_in(error)) for error in attempt(load)]
    for test in found:
        test.path = f"{HOME[0]}/{path}".removeprefix(ROOT + "/")
    return found


def last_frame_of(error: BaseException) -> "Any":
    """The innermost one in the project."""
    entry, last = error.__traceback__, None
    while entry:
        last = entry if entry.tb_frame.f_code.co_filename.startswith(ROOT + "/") else last
        entry = entry.tb_next
    return last


def with_values(entry: "Any") -> str:
    """The line of an assert, and what its variables held."""
    import linecache
    import re
    frame = entry.tb_frame
    line = linecache.getline(frame.f_code.co_filename, entry.tb_lineno).strip()
    names = dict.fromkeys(name for name in re.findall(r"(?<![.\w])\w+", line) if name in frame.f_locals)
    values = ", ".join(f"{name} = {show(frame.f_locals[name])}" for name in names if name != "self")
    return f"{line}, with {values}" if values else line


def is_of_project(module: str) -> bool:
    return any(str(getattr(each, "__file__", None) or getattr(each, "__path__", "")).count(ROOT)
               for each in [sys.modules.get(module.partition(".")[0])])


class ProjectTesting(Testing):
    def __init__(self, entry: bytes, case_start: "int | None", effects: "list[Sites]") -> None:
        Tracing.__init__(self, entry, case_start, effects)
        self.files = []
        self.failed_at: "Any" = None

    def count_assertions(self, _: object) -> None:
        """Most of what checks lies in files that are not watched."""

    def run_tests(self, codes: "list[CodeType]", packages: "list[str]") -> None:
        if not is_for_pytest():
            self.use([test for path in files_of_tests() for test in unittests_at(path)])
        elif has_pytest():
            ProjectPlugin().start(self.use)
        else:
            self.use([Test("pytest", "pytest", (0, 0), ending_in(Unsupported(NOT_INSTALLED)))])
        tell("tests-ended")

    def use(self, tests: "list[Test]") -> None:
        def report(number: int, state: str, message: str = "") -> None:
            test, entry = tests[number], self.failed_at if state == "failed" else None
            path, line = (entry.tb_frame.f_code.co_filename, entry.tb_lineno) if entry else (test.path, test.place[1])
            tell("test", number + 1, state, test.origin, path.removeprefix(ROOT + "/"), line, test.name, message)

        for number in range(min(len(tests), MOST_OF_A_PROJECT + 1)):
            report(number, "found")
        del tests[MOST_OF_A_PROJECT:]
        for number, test in enumerate(tests):
            report(number, "running")
            state, _, message = self.run_one(test, tests[number + 1] if number + 1 < len(tests) else None)
            report(number, state, message)

    def run_one(self, test: Test, following: "Test | None") -> "tuple[str, tuple[int, int] | None, str]":
        outcomes = [(self.outcome_of(error), error) for error in test.run(following)]
        for outcome, error in sorted(outcomes, key=lambda each: each[0][0] != "failed"):
            self.failed_at = last_frame_of(error)
            return outcome
        return "passed", None, ""

    def outcome_of(self, error: BaseException) -> "tuple[str, tuple[int, int] | None, str]":
        error = getattr(error, "exc_info", (None, error))[1] if type(error).__module__ == "doctest" else error
        if isinstance(error, ModuleNotFoundError) and type(error).__name__ == "PackageNotFoundError":
            return Unsupported.state, None, f"it needs an installed {error.name}, which is not there"
        if isinstance(error, ModuleNotFoundError) and error.name and not is_of_project(error.name):
            return Unsupported.state, None, f"it needs {error.name.partition('.')[0]}, which is not there"
        return super().outcome_of(error)

    def describe(self, error: BaseException, place: "tuple[int, int] | None") -> str:
        if type(error) is AssertionError and not error.args and EXPLANATION not in vars(error) and (
                entry := last_frame_of(error)):
            return with_values(entry)
        failure = getattr(error, "failures", [error])[0]
        if example := getattr(failure, "example", None):
            return f"{example.source.strip()} gave {getattr(failure, 'got', 'an error').strip() or 'nothing'}"
        return super().describe(error, None)
