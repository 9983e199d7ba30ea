"""Has pytest find and run a project's tests, with the project's own options."""

import sys

from change import HOME, ROOT
from outcomes import Skipped, Test, Unsupported, ending_in
from pytest_tests import Running, marked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

# Every test runs, whatever fails before it. Coverage is the guest's own, and there is one process.
OPTIONS = ["--assert=plain", "--maxfail=0", "--continue-on-collection-errors", "--tb=no", "-q", "--disable-warnings",
           "-pno:pytest_cov", "-pno:xdist", "-pno:xdist.looponfail"]
IDLE_OPTIONS = {
    "store_true": "--no-cov --no-cov-on-fail --cov-append --cov-branch --cov-reset",
    "append": "--cov-report --cov-config --cov-fail-under --cov-context --dist --maxprocesses",
}


class ProjectPlugin(Running):
    def __init__(self) -> None:
        super().__init__()
        self.unloaded: "list[Test]" = []
        self.session: "Any" = None

    def start(self, use: "Callable[[list[Test]], None]") -> None:
        self.use = use
        status = __import__("pytest").main(OPTIONS, [self])
        if self.use is not None:
            error = self.errors[0] if self.errors else Unsupported(f"pytest ended with {status!r} before any test")
            if type(error).__name__ == "UsageError":
                error = Unsupported("pytest cannot start: " + str(error).rpartition("error: ")[2].partition("\n")[0])
            use([Test("pytest", "pytest", (0, 0), ending_in(error))])

    def pytest_addoption(self, parser: "Any") -> None:
        group = parser.getgroup("arifos")
        for action, names in IDLE_OPTIONS.items():
            for name in names.split():
                group.addoption(name, action=action, dest="idle" + name.replace("-", "_"))
        group.addoption("--cov", nargs="?", dest="idle_cov")
        group._addoption("-n", "--numprocesses", dest="idle_processes")

    @marked(hookwrapper=True, trylast=True)
    def pytest_cmdline_parse(self) -> "Any":
        if failure := (yield).excinfo:
            self.errors.append(failure[1])

    def pytest_exception_interact(self, node: "Any", call: "Any", report: "Any") -> None:
        if report.when == "collect":
            error = call.excinfo.value
            self.add_unloaded(report.nodeid, error.__cause__ or error)

    def pytest_collectreport(self, report: "Any") -> None:
        if report.skipped:
            self.add_unloaded(report.nodeid, Skipped(str(report.longrepr[-1]).removeprefix("Skipped: ")))

    def add_unloaded(self, name: str, error: BaseException) -> None:
        test = Test("pytest", name or "pytest", (0, 1), ending_in(error))
        test.path = name and f"{HOME[0]}/{name.partition('::')[0]}".removeprefix(ROOT + "/")
        self.unloaded.append(test)

    def of_unexpected_pass(self) -> "list[BaseException]":
        return [Skipped("expected to fail, and passed")]

    def test_of(self, item: "Any") -> Test:
        # What the whole session shares is not set up anew for each mutant.
        test = Test("pytest", item.nodeid, (0, (item.location[1] or 0) + 1),
                    lambda after: self.run(item, after.item if after else self.session))
        test.item, test.path = item, str(item.path).removeprefix(ROOT + "/")
        # No traceback is shown, and one takes longer to write than most tests to run.
        item.repr_failure = item._repr_failure_py = lambda *_, **__: ""
        return test

    @marked(tryfirst=True)
    def pytest_runtestloop(self, session: "Any") -> bool:
        use, self.use, self.session = self.use, None, session
        if use:
            use(self.unloaded + list(map(self.test_of, session.items)))
        sys.stdout.flush()
        return True
