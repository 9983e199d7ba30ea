"""Loads the files that show tests, runs each test, and reports how it ended."""

import sys

from asserts import EXPLANATION, ExplainingProbes
from channel import tell
from compiler import SOURCES, Unhindered
from failure import text_of
from library_tests import SUBTEST, run_examples, unittests_in
from modules import serve_codes
from outcomes import Failed, Outcome, Test, Unsupported, attempt, ending_in
from outline import Outline
from probes import Probes
from pytest_tests import Plugin
from standin import NOT_INSTALLED, has_pytest, prepare_pytest
from tracing import Tracing
from written import Texts, Written

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Iterator

    from effects import Sites

MOST_TESTS = 2000
CONFTEST = "conftest.py"


def is_of_pytest(error: BaseException) -> bool:
    return any(kind.__name__ in ("OutcomeException", "CollectError") for kind in type(error).__mro__)


class Testing(Tracing):
    def __init__(self, entry: bytes, case_start: "int | None", effects: "list[Sites]") -> None:
        super().__init__(entry, case_start, effects)
        self.files: "list[Written]" = []
        self.unread: "list[int]" = []
        for file, text in enumerate(self.texts):
            try:
                with Unhindered():
                    self.files.append(Written(Outline(file, text, self.last_lines[file])))
            except (RecursionError, MemoryError):
                self.unread.append(file)
        self.known = Texts(self.files)
        self.with_tests = [each for each in self.files if each.shows_tests() and each.name != CONFTEST]
        self.lacks_pytest = False

    def probes(self, outline: Outline, statements: "set[int]") -> Probes:
        return ExplainingProbes(outline, statements, self.recorder)

    def count_assertions(self, outline: Outline) -> None:
        self.assertions.insert_for_tests(outline)

    def run_tests(self, codes: "list[CodeType]", packages: "list[str]") -> None:
        serve_codes(codes)
        # It takes longer to load than most tests take to run.
        wants_pytest = any(each.uses_pytest or any(test.origin == "function" for test in each.tests)
                           for each in self.files)
        self.lacks_pytest = wants_pytest and not has_pytest()
        if wants_pytest:
            prepare_pytest()
        files = [each for each in self.with_tests if each.tests or each.may_inherit_tests]
        if files and wants_pytest and not self.lacks_pytest:
            Plugin(self.known, self.assertions.note_result).start(files, packages, self.go_on)
        else:
            self.go_on([test for each in files for test in self.unittests_of(each)])
        tell("tests-ended")

    def unittests_of(self, written: Written) -> "list[Test]":
        try:
            return unittests_in(self.known.load(written), self.known)
        except BaseException as error:
            self.known.failures[written] = error
            return []

    def doctests_of(self, written: Written) -> "list[Test]":
        def test(name: str, line: int, text: str) -> Test:
            return Test("doctest", name, (written.file, line),
                        lambda _: attempt(lambda: run_examples(module, name, text, written.file, line)))

        try:
            module = self.known.load(written)
        except BaseException as error:
            self.known.failures[written] = error
            return []
        return [test(*each) for each in written.examples]

    def go_on(self, found: "list[Test]") -> None:
        for written in self.with_tests:
            if written.examples and written not in self.known.failures:
                found += self.doctests_of(written)
        self.use([*found, *self.tests_that_cannot_run()])

    def tests_that_cannot_run(self) -> "Iterator[Test]":
        for file in self.unread:
            yield Test("function", SOURCES[file].rpartition("/")[2], (file, 1), ending_in(
                Unsupported("the file is too large or too deeply nested to be searched for tests")))
        for written in self.with_tests:
            if written in self.known.failures:
                yield self.test_of_loading(written, self.known.failures[written])
                continue
            for lost, why in written.lost():
                why = NOT_INSTALLED if self.lacks_pytest and lost.origin == "function" else why
                yield Test(lost.origin or "function", lost.name, (written.file, lost.line), ending_in(Unsupported(why)))

    def test_of_loading(self, written: Written, error: BaseException) -> Test:
        state, place, message = self.outcome_of(error)
        place = place or (written.file, 1)
        origins = [test.origin for test in written.tests if test.origin] + ["doctest"] * len(written.examples)
        ending = Outcome(message if state == "skipped" else f"the file cannot be loaded: {message}", place)
        ending.state = state
        return Test([*origins, "function"][0], written.name, place, ending_in(ending))

    def use(self, tests: "list[Test]") -> None:
        def report(number: int, state: str, place: "tuple[int, int] | None" = None, message: str = "") -> None:
            test = tests[number]
            tell("test", number + 1, state, test.origin, *(place or test.place), test.name, message)

        # Of one more, the supervisor makes a row which says that there were too many.
        for number in range(min(len(tests), MOST_TESTS + 1)):
            report(number, "found")
        del tests[MOST_TESTS:]
        for number, test in enumerate(tests):
            report(number, "running")
            self.assertions.begin_test(test.place)
            state, place, message = self.run_one(test, tests[number + 1] if number + 1 < len(tests) else None)
            report(number, state, place if state == "failed" else None, message)
            if state == "passed" and test.origin != "doctest" and self.is_watching and not self.assertions.has_checked:
                tell("lapse", "no-assertion", *test.place, test.name)

    def run_one(self, test: Test, following: "Test | None") -> "tuple[str, tuple[int, int] | None, str]":
        # As when its file is run: models write patch("__main__.rate").
        if isinstance(test.module, type(sys)):
            sys.modules["__main__"] = test.module
        outcomes = [self.outcome_of(error) for error in test.run(following)] or [("passed", None, "")]
        return next((each for each in outcomes if each[0] == "failed"), outcomes[0])

    def outcome_of(self, error: BaseException) -> "tuple[str, tuple[int, int] | None, str]":
        place = self.recorder.origin_of(error)
        if isinstance(error, Outcome):
            return error.state, error.place or place, text_of(error)
        if any(kind.__name__ == "SkipTest" for kind in type(error).__mro__) or (
                is_of_pytest(error) and type(error).__name__ == "Skipped"):
            return "skipped", place, text_of(error)
        if isinstance(error, ModuleNotFoundError) and error.name == "pytest":
            return Unsupported.state, place, NOT_INSTALLED
        return Failed.state, place, f"{vars(error).get(SUBTEST, '')} {self.describe(error, place)}".strip()

    def describe(self, error: BaseException, place: "tuple[int, int] | None") -> str:
        text = text_of(error).strip()
        if EXPLANATION in vars(error):
            return str(vars(error)[EXPLANATION]) + (f": {text}" if text else "")
        if isinstance(error, SystemExit):
            return f"it exited, with {error.code!r}"
        if is_of_pytest(error):
            return " ".join(text.split()) or "pytest.fail was called"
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
