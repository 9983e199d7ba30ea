"""Loads the files that show tests, runs each test, and reports how it ended."""

import sys
from posix import access

from asserts import EXPLANATION, ExplainingProbes
from channel import tell
from collecting import Collector, Test, ending_in
from compiler import SOURCES, Unhindered
from failure import text_of
from fixtures import Fixture, Lifetimes, fixtures_in
from given_fixtures import GIVEN
from library_tests import SUBTEST
from marks import Failed, Outcome, Unsupported
from modules import serve_codes
from outline import Outline
from probes import Probes
from standin import install_pytest
from tracing import Tracing
from written import Written

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, Iterator

    from effects import LastEffects

MOST_TESTS = 2000
CONFTEST = "conftest.py"
# These only declare marks and options, or decorate pytest's report.
HARMLESS_HOOKS = {"pytest_configure", "pytest_addoption", "pytest_report_header", "pytest_terminal_summary"}


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def import_file(path: str) -> "Any":
    """Under the name that an import would give it, so that it is loaded only once."""
    folder, _, name = path.removesuffix(".py").removesuffix("/__init__").rpartition("/")
    while folder and access(folder + "/__init__.py", 0):
        folder, _, package = folder.rpartition("/")
        name = f"{package}.{name}"
    if folder and folder not in sys.path:
        sys.path.insert(0, folder)
    if "." in name and access(f"{folder}/{name.partition('.')[0]}/__init__.py", 0):
        __import__(name.rpartition(".")[0])
    while name in sys.modules or name == "__main__":
        if getattr(sys.modules.get(name), "__file__", None) == path:
            return sys.modules[name]
        name += "_"
    machinery = sys.modules["_frozen_importlib_external"]
    loader = machinery.SourceFileLoader(name, path)
    return sys.modules["_frozen_importlib"]._load(machinery.spec_from_file_location(name, path, loader=loader))


def refuse_hooks(module: object) -> None:
    for name, value in vars(module).items():
        if name.startswith("pytest_") and name not in HARMLESS_HOOKS and (callable(value) or name == "pytest_plugins"):
            raise Unsupported(f"{name} is not supported")


class Testing(Tracing):
    def __init__(self, entry: bytes, case_start: "int | None", effects: "list[LastEffects]") -> None:
        super().__init__(entry, case_start, effects)
        self.lifetimes = Lifetimes()
        self.loaded: "dict[str, Written]" = {}
        self.tests: "list[Test]" = []
        self.files: "list[Written]" = []
        self.unread: "list[int]" = []
        for file, text in enumerate(self.texts):
            try:
                with Unhindered():
                    self.files.append(Written(Outline(file, text, self.last_lines[file])))
            except (RecursionError, MemoryError):
                self.unread.append(file)

    def probes(self, outline: Outline, statements: "set[int]") -> Probes:
        return ExplainingProbes(outline, statements, self.recorder)

    def run_tests(self, codes: "list[CodeType]") -> None:
        serve_codes(codes)
        install_pytest()
        for test in self.collect():
            if len(self.tests) == MOST_TESTS:
                # The supervisor makes a row of this one, which says that there were more.
                tell("test", MOST_TESTS + 1, "found")
                break
            self.add(test)
        for number in range(len(self.tests)):
            self.run_one(number)
        tell("tests-ended")

    def add(self, test: Test) -> None:
        self.tests.append(test)
        self.report(len(self.tests) - 1, "found", test.place, "")

    def report(self, number: int, state: str, place: "tuple[int, int]", message: str) -> None:
        test = self.tests[number]
        tell("test", number + 1, state, test.origin, *place, test.name, message)

    def collect(self) -> "Iterator[Test]":
        for file in self.unread:
            yield Test("function", SOURCES[file].rpartition("/")[2], (file, 1), ending_in(
                Unsupported("the file is too large or too deeply nested to be searched for tests")))
        whole = []
        for written in [each for each in self.files if each.shows_tests() and each.name != CONFTEST]:
            try:
                visible = self.fixtures_above(written)
                yield from Collector(self.load(written), written, self.loaded, self.lifetimes).tests(visible)
                whole.append(written)
            except GeneratorExit:
                raise
            except BaseException as error:
                yield self.test_of_loading(written, error)
        for written in whole:
            for lost, why in written.lost():
                yield Test(lost.origin or "function", lost.name, (written.file, lost.line),
                           ending_in(Unsupported(why)))

    def test_of_loading(self, written: Written, error: BaseException) -> Test:
        state, place, message = self.outcome_of(error)
        place = place or (written.file, 1)
        origins = [test.origin for test in written.tests if test.origin] + ["doctest"] * len(written.examples)
        ending = Outcome(message if state == "skipped" else f"the file cannot be loaded: {message}", place)
        ending.state = state
        return Test([*origins, "function"][0], written.name, place, ending_in(ending))

    def load(self, written: Written) -> "Any":
        if written.uses_unittest:
            # A call of it that is not kept for the main program would find no tests, and exit.
            setattr(__import__("unittest"), "main", lambda *_, **__: None)
        module = import_file(written.path)
        refuse_hooks(module)
        self.loaded[module.__name__] = written
        return module

    def fixtures_above(self, written: Written) -> "list[Fixture]":
        visible = list(GIVEN)
        for each in sorted(self.files, key=lambda each: len(each.path)):
            if each.name == CONFTEST and written.path.startswith(folder_of(each.path) + "/"):
                visible += fixtures_in(self.load(each))
        return visible

    def run_one(self, number: int) -> None:
        test = self.tests[number]
        self.report(number, "running", test.place, "")
        errors = []
        # As when its file is run: models write patch("__main__.rate").
        if isinstance(test.module, type(sys)):
            sys.modules["__main__"] = test.module
        try:
            test.run()
        except BaseException as error:
            errors.append(error)
        errors += self.lifetimes.end(self.scope_ending_with(number))
        outcomes = [self.outcome_of(error) for error in errors] or [("passed", None, "")]
        state, place, message = next((each for each in outcomes if each[0] == "failed"), outcomes[0])
        self.report(number, state, place if place and state == "failed" else test.place, message)

    def scope_ending_with(self, number: int) -> str:
        if number + 1 == len(self.tests):
            return "session"
        test, following = self.tests[number:number + 2]
        return "module" if test.module is not following.module else (
            "class" if test.owner is not following.owner or test.owner is test.module else "function")

    def outcome_of(self, error: BaseException) -> "tuple[str, tuple[int, int] | None, str]":
        place = self.recorder.origin_of(error)
        if isinstance(error, Outcome):
            return error.state, error.place or place, text_of(error)
        if any(kind.__name__ == "SkipTest" for kind in type(error).__mro__):
            return "skipped", place, text_of(error)
        return Failed.state, place, f"{vars(error).get(SUBTEST, '')} {self.describe(error, place)}".strip()

    def describe(self, error: BaseException, place: "tuple[int, int] | None") -> str:
        text = text_of(error).strip()
        if EXPLANATION in vars(error):
            return str(vars(error)[EXPLANATION]) + (f": {text}" if text else "")
        if isinstance(error, SystemExit):
            return f"it exited, with {error.code!r}"
        if type(error) is AssertionError and text:
            # unittest follows the values with a listing of their differences, and that with the test's own message.
            lines = text.splitlines()
            return lines[0] + "".join(lines[-1:] if lines[-1].startswith(" : ") else []) if "\n- " in text else text
        hint = self.forgotten_import(text, place[0]) if type(error) is NameError and place else ""
        return type(error).__name__ + (f": {text}" if text else "") + hint

    def forgotten_import(self, message: str, file: int) -> str:
        name = message.partition("'")[2].partition("'")[0]
        for written in self.files:
            if written.file != file and name in written.top_names:
                return f"; {written.name} defines it, and this file does not import it"
        if name in ("pytest", "unittest") or any(each.name == name + ".py" for each in self.files):
            return "; this file does not import it"
        return ""
