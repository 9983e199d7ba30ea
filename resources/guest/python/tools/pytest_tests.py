"""Has pytest find and run the tests. This is its plugin."""

import sys

from library_tests import is_test_case
from outcomes import (IS_ASYNC_GENERATOR, IS_COROUTINE, Failed, Skipped, Test, Unsupported, attempt, code_of, ending_in,
                      why_never_run)
from written import is_test_function

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

    from written import Texts, Written

OWN_FOLDER = "/tmp/.pytest"
# The probes explain an assert, output stays live, and nothing is written. A project's own options choose tests and
# reports, which is the reviewer's business.
OPTIONS = ["--assert=plain", "--capture=no", "--override-ini=addopts=", "--basetemp=" + OWN_FOLDER,
           "--continue-on-collection-errors", *[f"-pno:{name}" for name in (
               "cacheprovider", "doctest", "faulthandler", "junitxml", "pastebin", "stepwise")]]
AUTOLOAD = "PYTEST_DISABLE_PLUGIN_AUTOLOAD"
PLUGIN_OF = {"mocker": "pytest-mock", "event_loop": "pytest-asyncio"}


def plugins_named(names: "list[str]") -> "Iterator[str]":
    """Not those that came only because a named package needs them."""
    def plain(name: str) -> str:
        return name.lower().replace("-", "_").removesuffix("?")

    import importlib.metadata
    named = set(map(plain, names))
    for package in importlib.metadata.distributions():
        for entry in package.entry_points:
            if entry.group == "pytest11" and named & {plain(package.metadata["Name"]), entry.value.partition(".")[0]}:
                yield "-p" + entry.name


def marked(**how: bool) -> "Callable[[Any], Any]":
    """As pytest.hookimpl does, before pytest has been imported."""
    def mark(hook: "Any") -> "Any":
        hook.pytest_impl = how
        return hook

    return mark


class Running:
    """Runs one of pytest's items at a time, and keeps all that goes wrong."""

    def __init__(self) -> None:
        self.use: "Callable[[list[Test]], None] | None" = None
        self.errors: "list[BaseException]" = []

    @marked(hookwrapper=True)
    def pytest_load_initial_conftests(self) -> "Any":
        if failure := (yield).excinfo:
            self.errors.append(failure[1].__cause__ or failure[1])

    def run(self, item: "Any", after: "Any") -> "list[BaseException]":
        self.errors = []
        if ending := attempt(lambda: item.ihook.pytest_runtest_protocol(item=item, nextitem=after)):
            ending += attempt(lambda: item.session._setupstate.teardown_exact(None))
        return self.errors + ending

    def of_unexpected_pass(self) -> "list[BaseException]":
        return []

    @marked(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item: "Any", call: "Any") -> "Any":
        report = (yield).get_result()
        error = call.excinfo.value if call.excinfo else None
        if report.skipped and not isinstance(error, Unsupported):
            reason = getattr(report, "wasxfail", None)
            self.errors.append(Skipped(str(error) if reason is None else (
                f"expected to fail: {reason.removeprefix('reason: ')}".removesuffix(": "))))
        elif type(error).__name__ == "FixtureLookupError":
            self.errors.append(Unsupported(lack_of(getattr(error, "argname"))))
        elif error is not None:
            self.errors.append(error)
        elif hasattr(report, "wasxfail"):
            self.errors += self.of_unexpected_pass()
        elif report.failed:
            self.errors.append(Failed(str(report.longrepr)))


class Plugin(Running):
    def __init__(self, texts: "Texts", note_result: "Callable[[object], None]") -> None:
        super().__init__()
        self.texts = texts
        self.note_result = note_result
        self.refused: "list[Test]" = []

    def start(self, files: "list[Written]", packages: "list[str]", use: "Callable[[list[Test]], None]") -> None:
        """`use` gets the tests, and may run them until it returns."""
        import os
        import shutil
        __import__("pytest")
        # The public one is the program's, and does nothing.
        main = sys.modules["_pytest.config"].main
        self.use = use
        os.environ[AUTOLOAD] = "1"
        root = "/tmp" if files[0].path.startswith("/tmp/") else "/"
        status = main([*OPTIONS, *(plugins_named(packages) if packages else ()), "--rootdir=" + root,
                       "--confcutdir=" + root, *[each.path for each in files]], [self])
        shutil.rmtree(OWN_FOLDER, ignore_errors=True)
        if self.use is not None:
            error = self.errors[0] if self.errors else Failed(f"pytest ended with {status!r} before any test")
            for each in files:
                self.texts.failures.setdefault(each, error)
            use([])

    @marked(trylast=True)
    def pytest_configure(self, config: "Any") -> None:
        config.pluginmanager.unregister(name="terminalreporter")
        config.addinivalue_line("markers", "asyncio: is awaited")
        sys.modules["os"].environ.pop(AUTOLOAD, None)

    def pytest_collect_file(self, file_path: "Any", parent: "Any") -> "Any":
        is_passed_over = file_path.suffix != ".py" and parent.session.isinitpath(file_path)
        return self.pytest_pycollect_makemodule(file_path, parent) if is_passed_over else None

    def pytest_pycollect_makemodule(self, module_path: "Any", parent: "Any") -> "Any":
        if not parent.session.isinitpath(module_path) or str(module_path) not in self.texts.by_path:
            return None
        texts, written = self.texts, self.texts.by_path[str(module_path)]
        base: "Any" = sys.modules["pytest"].Module

        def collect(node: "Any") -> "list[Any]":
            found: "list[Any]" = []
            for error in attempt(lambda: found.extend(base.collect(node))):
                texts.failures[written] = error
            return found

        def load(node: "Any") -> "Any":
            module = texts.load(written)
            node.config.pluginmanager.consider_module(module)
            return module

        return type(base)("Module", (base,), {"collect": collect, "_getobj": load}).from_parent(
            parent, path=module_path)

    @marked(tryfirst=True)
    def pytest_pycollect_makeitem(self, collector: "Any", name: str, obj: "Any") -> "list[Any] | None":
        """An empty list leaves it out."""
        module, code = collector.module, code_of(obj) if name.startswith("test") else None
        if not collector.cls and (not self.texts.is_own(module, name) or (code and not is_test_function(
                name, code.co_argcount > len(getattr(obj, "__defaults__", None) or ())))):
            return []
        if code and collector.istestfunction(obj, name) and (why := why_never_run(obj, None)):
            self.refused.append(self.test_of(collector, name, name, why))
            return []
        return None

    def pytest_exception_interact(self, node: "Any", call: "Any", report: "Any") -> None:
        if report.when == "collect" and (written := self.texts.by_path.get(str(node.path))):
            self.texts.failures[written] = call.excinfo.value

    def test_of(self, parent: "Any", name: str, title: str, why: str) -> Test:
        classes = [node.name for node in parent.listchain() if isinstance(node, sys.modules["pytest"].Class)]
        return Test("unittest" if is_test_case(parent.cls) else "function", ".".join([*classes, title]),
                    self.texts.place_of(parent.module, parent.cls, name), ending_in(Unsupported(why)))

    def test_of_item(self, item: "Any") -> Test:
        name, is_case = item.originalname, is_test_case(item.cls)
        why = why_never_run(getattr(item.cls, name), item.cls) if is_case else ""
        test = self.test_of(item.parent, name, item.name, why)
        if not why:
            test.module, test.item, test.run = item.module, item, lambda after: self.run(item, after and after.item)
            # No traceback is shown, and one takes longer to write than most tests to run.
            item.repr_failure = item._repr_failure_py = lambda *_, **__: ""
        return test

    @marked(tryfirst=True)
    def pytest_runtestloop(self, session: "Any") -> bool:
        tests = [self.test_of_item(item) for item in session.items if hasattr(item, "originalname")]
        use, self.use = self.use, None
        if use:
            use(tests + self.refused)
        return True

    @marked(tryfirst=True)
    def pytest_fixture_setup(self, fixturedef: "Any") -> None:
        if getattr(getattr(fixturedef.func, "__code__", None), "co_flags", 0) & (IS_COROUTINE | IS_ASYNC_GENERATOR):
            raise Unsupported(f"the fixture '{fixturedef.argname}' is async. It needs @pytest_asyncio.fixture, "
                              "and pytest-asyncio among the policy's packages")

    def pytest_pyfunc_call(self, pyfuncitem: "Any") -> bool:
        """pytest itself skips a coroutine, and passes a test that returns False."""
        result = pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in pyfuncitem._fixtureinfo.argnames})
        if type(result).__name__ == "coroutine":
            import asyncio
            result = asyncio.run(result)
        if result is False:
            raise Failed("it returned False")
        self.note_result(result)
        return True


def lack_of(fixture: str) -> str:
    if fixture in PLUGIN_OF:
        return f"it needs '{fixture}', which takes {PLUGIN_OF[fixture]} among the policy's packages"
    return f"it needs '{fixture}', and there is no such fixture"
