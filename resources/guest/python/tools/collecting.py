"""From a loaded module to its tests, each ready to run."""

from fixtures import (IS_ASYNC_GENERATOR, IS_COROUTINE, IS_GENERATOR, Fixture, Lifetimes, Supply, code_of, fixtures_in,
                      flags_of, needs_of)
from given_fixtures import CLASS_HOOKS, hooks_of_module
from library_tests import CASE_HOOKS, is_async_case, is_test_case, run_case, run_examples
from marks import Failed, Mark, Unsupported, marks_of, obey_after, obey_before
from showing import inherited
from variants import Variant, variants_of
from written import Written, is_test_function

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

A_GENERATOR = "never run: a test that is a generator is not supported"


class Test:
    def __init__(self, origin: str, name: str, place: "tuple[int, int]", run: "Callable[[], None]") -> None:
        self.origin = origin
        self.name = name
        self.place = place
        self.run = run
        # Tests share the fixtures of a module or a class for as long as these stay the same.
        self.module: object = None
        self.owner: object = None


def ending_in(error: BaseException) -> "Callable[[], None]":
    def run() -> None:
        raise error

    return run


def call_test(function: "Any", arguments: "dict[str, Any]") -> None:
    result = function(**arguments)
    if type(result).__name__ == "coroutine":
        import asyncio
        result = asyncio.run(result)
    if type(result).__name__ in ("generator", "async_generator"):
        raise Unsupported(A_GENERATOR)
    if result is False:
        raise Failed("it returned False")


class TestFunction:
    def __init__(self, holder: "Any", name: str, visible: "list[Fixture]", marks: "list[Mark]") -> None:
        self.holder = holder
        self.name = name
        self.function = getattr(holder, name)
        self.visible = visible
        self.marks = marks_of(self.function) + marks
        self.is_method = isinstance(holder, type)
        self.is_case = self.is_method and is_test_case(holder)
        takes_self = self.is_method and type(inherited(holder, name)) is not staticmethod
        self.parameters = [] if self.is_case else needs_of(self.function, takes_self)
        self.needs = [*[each.name for each in visible if each.autouse],
                      *[name for mark in self.marks if mark.name == "usefixtures" for name in mark.args],
                      *self.parameters]

    def refuse_unsupported(self) -> None:
        flags = flags_of(self.function)
        if self.is_case:
            if flags & (IS_GENERATOR | IS_ASYNC_GENERATOR):
                raise Unsupported(A_GENERATOR)
            is_bare = not hasattr(self.function, "__wrapped__") or self.function.__code__.co_flags & IS_COROUTINE
            if flags & IS_COROUTINE and is_bare and not is_async_case(self.holder):
                raise Unsupported("never awaited: an async test needs IsolatedAsyncioTestCase")
            if any(mark.name == "parametrize" for mark in self.marks):
                raise Unsupported("parametrize in a TestCase is not supported")
        elif self.is_method and self.holder.__init__ is not object.__init__:
            raise Unsupported("never run: a test class with an __init__ is not supported")

    def run(self, variant: Variant, title: str, lifetimes: Lifetimes) -> None:
        expected = obey_before(variant.marks + self.marks)
        try:
            self.call(variant, title, lifetimes)
        except BaseException as error:
            if expected:
                obey_after(expected, error)
            raise
        if expected:
            obey_after(expected, None)

    def call(self, variant: Variant, title: str, lifetimes: Lifetimes) -> None:
        instance = self.holder(*[self.name] * self.is_case) if self.is_method else None
        function = getattr(instance, self.name) if self.is_method else self.function
        supply = Supply(lifetimes, self.visible, title, instance, function)
        supply.arguments, supply.params = variant.arguments, variant.params
        values = supply.values(self.needs)
        if self.is_case:
            run_case(instance)
        else:
            call_test(function, {name: values[name] for name in self.parameters})


class Collector:
    def __init__(self, module: "Any", written: Written, texts: "dict[str, Written]", lifetimes: Lifetimes) -> None:
        """`texts` has those of all the loaded files by their modules' names, since a test can be inherited."""
        self.module = module
        self.written = written
        self.texts = texts
        self.lifetimes = lifetimes

    def tests(self, outer: "list[Fixture]") -> "Iterator[Test]":
        visible = outer + hooks_of_module(self.module) + fixtures_in(self.module)
        marks = marks_of(self.module)
        in_text = {test.name.partition(".")[0] for test in self.written.tests}
        for name, value in list(vars(self.module).items()):
            # What is imported is tested in its own file.
            if not issubclass(type(value), type) and not (name.startswith("test") and callable(value)) or (
                    name not in in_text and getattr(value, "__module__", None) != self.module.__name__):
                continue
            if isinstance(value, type):
                yield from self.tests_of_class(value, name, visible, marks)
            elif code_of(value) and (name in in_text or is_test_function(name, bool(needs_of(value, False)))):
                yield from self.tests_of_function(TestFunction(self.module, name, visible, marks), name)
        for name, line, text in self.written.examples:
            yield self.test_of_examples(name, line, text)

    def test_of_examples(self, name: str, line: int, text: str) -> Test:
        file = self.written.file
        return Test("doctest", name, (file, line), lambda: run_examples(self.module, name, text, file, line))

    def tests_of_class(self, kind: type, title: str, outer: "list[Fixture]", marks: "list[Mark]") -> "Iterator[Test]":
        is_case = is_test_case(kind)
        if not is_case and not title.rpartition(".")[2].startswith("Test"):
            return
        visible = outer + (CASE_HOOKS if is_case else CLASS_HOOKS) + fixtures_in(kind)
        marks = marks_of(kind) + marks
        names = list(dict.fromkeys(name for each in kind.__mro__[::-1] for name in vars(each)))
        methods = [name for name in names if name.startswith("test") and code_of(getattr(kind, name))]
        # unittest runs them in the order of their names, and some tests rely on that.
        for name in (sorted(methods) or ["runTest"] * hasattr(kind, "runTest")) if is_case else methods:
            yield from self.tests_of_function(TestFunction(kind, name, visible, marks), f"{title}.{name}")
        for name, inner in vars(kind).items():
            if issubclass(type(inner), type) and inner.__qualname__ == f"{kind.__qualname__}.{name}":
                yield from self.tests_of_class(inner, f"{title}.{name}", visible, marks)

    def place_of(self, found: TestFunction) -> "tuple[int, int]":
        written, name, code = self.written, found.name, code_of(found.function)
        if found.is_method:
            # One that is overridden was not lost.
            for owner in [each for each in found.holder.__mro__[::-1] if found.name in vars(each)]:
                written, name = self.texts.get(owner.__module__, self.written), f"{owner.__qualname__}.{found.name}"
                written.collect(name, getattr(code_of(vars(owner)[found.name]), "co_firstlineno", 0))
        line = written.collect(name, code.co_firstlineno)
        return written.file, line or (code.co_firstlineno if code.co_filename == written.path else 1)

    def tests_of_function(self, found: TestFunction, title: str) -> "Iterator[Test]":
        origin, place = "unittest" if found.is_case else "function", self.place_of(found)
        if not all(getattr(each, "__test__", True) for each in (found.holder, found.function)):
            return

        def test(name: str, run: "Callable[[], None]") -> Test:
            made = Test(origin, name, place, run)
            made.module, made.owner = self.module, found.holder
            return made

        def test_of(variant: Variant) -> Test:
            ending = f"[{'-'.join(variant.ids)}]" if variant.ids else ""
            return test(title + ending, lambda: found.run(variant, found.name + ending, self.lifetimes))

        try:
            found.refuse_unsupported()
            variants = variants_of(found.marks, found.needs, found.visible)
        except BaseException as error:
            yield test(title, ending_in(error))
        else:
            yield from map(test_of, variants)
