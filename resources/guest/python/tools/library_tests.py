"""Runs the tests of unittest and doctest, which need no package."""

import sys

from outcomes import Failed, Skipped, Test, Unsupported, attempt, ending_in, why_never_run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

    from written import Texts

SUBTEST = "<subtest>"


def is_test_case(kind: object) -> bool:
    return isinstance(kind, type) and "unittest" in sys.modules and issubclass(kind, sys.modules["unittest"].TestCase)


class Fixture:
    """What is set up once for the tests of a class or a module."""

    def __init__(self, holder: object, suffix: str, clean_up: "Callable[[], object]") -> None:
        self.set_up = getattr(holder, "setUp" + suffix, lambda: None)
        self.tear_down = getattr(holder, "tearDown" + suffix, lambda: None)
        self.clean_up = clean_up
        self.errors: "list[BaseException] | None" = None

    def enter(self) -> "list[BaseException]":
        if self.errors is None:
            self.errors = attempt(self.set_up)
        return list(self.errors)

    def leave(self) -> "list[BaseException]":
        errors, self.errors = self.errors, None
        return [] if errors is None else ([] if errors else attempt(self.tear_down)) + attempt(self.clean_up)


def clean_up_class(kind: "Any") -> None:
    kind.doClassCleanups()
    for _, error, _ in kind.tearDown_exceptions:
        raise error


def tests_of_case(kind: "Any", title: str, module: object, outer: Fixture, texts: "Any") -> "Iterator[Test]":
    inner = Fixture(kind, "Class", lambda: clean_up_class(kind))

    def run(name: str, following: "Test | None") -> "list[BaseException]":
        errors = [] if getattr(kind, "__unittest_skip__", False) else outer.enter() or inner.enter()
        errors = errors or attempt(lambda: run_case(kind(name)))
        if not following or following.item is not kind:
            errors += inner.leave()
        return errors + (outer.leave() if not following or not following.item or following.module is not module else [])

    names = sys.modules["unittest"].TestLoader().getTestCaseNames(kind) or ["runTest"] * hasattr(kind, "runTest")
    for name in names:
        test = Test("unittest", f"{title}.{name}", texts.place_of(module, kind, name), run.__get__(name))
        if why := why_never_run(getattr(kind, name), kind):
            test.run = ending_in(Unsupported(why))
        else:
            test.module, test.item = module, kind
        yield test


def unittests_in(module: "Any", texts: "Texts") -> "list[Test]":
    cases = {name: kind for name, kind in vars(module).items()
             if is_test_case(kind) and texts.is_own(module, name) and getattr(kind, "__test__", True)}
    if not cases:
        return []
    outer = Fixture(module, "Module", sys.modules["unittest"].case.doModuleCleanups)
    return [test for name, kind in cases.items() for test in tests_of_case(kind, name, module, outer, texts)]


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
        raise Skipped("expected to fail")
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
