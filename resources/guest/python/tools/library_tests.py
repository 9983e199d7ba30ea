"""Runs one test of unittest or doctest. Each ends by raising whatever went wrong, as a test function does."""

import sys

from fixtures import Fixture, Request
from marks import Failed, Skipped, Unsupported, xfail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

SUBTEST = "<subtest>"


def is_test_case(kind: type) -> bool:
    return "unittest" in sys.modules and issubclass(kind, sys.modules["unittest"].TestCase)


def is_async_case(kind: type) -> bool:
    return any(each.__name__ == "IsolatedAsyncioTestCase" for each in kind.__mro__)


def class_hooks(request: Request) -> "Iterator[None]":
    kind: "Any" = request.cls

    def clean_up() -> None:
        kind.doClassCleanups()
        for _, error, _ in kind.tearDown_exceptions:
            raise error

    if getattr(kind, "__unittest_skip__", False):
        raise Skipped(kind.__unittest_skip_why__)
    request.addfinalizer(clean_up)
    kind.setUpClass()
    yield
    kind.tearDownClass()


def module_cleanups(request: Request) -> None:
    request.addfinalizer(sys.modules["unittest"].case.doModuleCleanups)


CASE_HOOKS = [Fixture(module_cleanups, "module", autouse=True), Fixture(class_hooks, "class", autouse=True)]


def run_case(case: "Any") -> None:
    import unittest
    errors: "list[BaseException]" = []

    class Result(unittest.TestResult):
        def addError(self, test: "Any", err: "Any") -> None:
            errors.append(err[1])

        addFailure = addError

        def addSubTest(self, test: "Any", subtest: "Any", err: "Any") -> None:
            if err:
                vars(err[1])[SUBTEST] = subtest.id().removeprefix(test.id()).strip()
                errors.append(err[1])

    result = Result()
    case.run(result)
    for error in errors:
        raise error
    if result.unexpectedSuccesses:
        raise Failed("it passed, and is expected to fail")
    if result.expectedFailures:
        xfail()
    for test, reason in result.skipped:
        if test is case:
            raise Skipped(reason)


def run_examples(module: object, name: str, text: str, file: int, line: int) -> None:
    import doctest

    def failure(example: "Any", outcome: str) -> Failed:
        expected = example.exc_msg or example.want
        return Failed(f"{example.source.strip()} {outcome}, expected {expected.strip() or 'nothing'}",
                      (file, line + example.lineno))

    class Runner(doctest.DocTestRunner):
        def report_failure(self, out: "Any", test: "Any", example: "Any", got: str) -> None:
            last = got.strip().rpartition("Traceback (most recent call last)")
            raise failure(example, "raised " + got.strip().splitlines()[-1] if last[1] else (
                "gave " + (got.strip() or "nothing")))

        def report_unexpected_exception(self, out: "Any", test: "Any", example: "Any", exc_info: "Any") -> None:
            error = exc_info[1]
            raise error if type(error) is Unsupported else failure(example, f"raised {type(error).__name__}: {error}")

    test = doctest.DocTestParser().get_doctest(text, dict(vars(module)), name, None, 0)
    if not Runner(verbose=False).run(test).attempted or all(each.options.get(doctest.SKIP) for each in test.examples):
        raise Skipped("all of its examples are skipped")
