"""The tests that a file's text shows. Held against those that loading it yields, they tell which were lost."""

import _ast as ast
import sys
from posix import access

from outcomes import code_of
from outline import DEFINITIONS, Outline, blocks_of, is_string
from scopes import last_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

NAMED = (*DEFINITIONS, ast.ClassDef)


def definitions_in(parent: "Any") -> "Iterator[Any]":
    """Those of one scope, also where they are under an `if` or the like."""
    for block in blocks_of(parent):
        for node in block:
            yield from [node] if isinstance(node, NAMED) else definitions_in(node)


def is_test_function(name: str, has_parameters: bool) -> bool:
    """A function such as testify(witness) is not meant as one."""
    return name.startswith("test_") or (name.startswith("test") and not has_parameters)


def is_fixture(node: "Any") -> bool:
    return any(last_name(getattr(each, "func", each)) == "fixture" for each in node.decorator_list)


class WrittenTest:
    def __init__(self, name: str, node: "Any", origin: str) -> None:
        """`origin` is empty in a class that may hold tests only by way of its bases."""
        self.name = name
        self.line: int = node.lineno
        self.first_line: int = min(each.lineno for each in (node, *node.decorator_list))
        self.origin = origin
        self.is_collected = False


class Written:
    def __init__(self, outline: Outline) -> None:
        self.file = outline.index
        self.path = outline.path
        self.name = outline.path.rpartition("/")[2]
        self.uses_unittest = b"unittest" in outline.text
        self.uses_pytest = b"pytest" in outline.text or b"def setup_" in outline.text
        self.tests: "list[WrittenTest]" = []
        # The name, the line and the text of each docstring with examples.
        self.examples: "list[tuple[str, int, str]]" = []
        self.may_inherit_tests = False
        self.top_names = {node.name for node in definitions_in(outline.tree)} | {
            last_name(target) for node in outline.tree.body if isinstance(node, ast.Assign) for target in node.targets}
        self.note_examples(outline.tree, self.name.removesuffix(".py"))
        self.search(outline.tree, "")

    def shows_tests(self) -> bool:
        return bool(self.tests or self.examples or self.may_inherit_tests)

    def note_examples(self, node: "Any", name: str) -> None:
        if node.body and is_string(node.body[0]):
            text = node.body[0].value.value
            if any(line.lstrip().startswith(">>>") for line in text.splitlines()):
                self.examples.append((name, node.body[0].value.lineno, text))

    def search(self, parent: "Any", prefix: str) -> None:
        for node in definitions_in(parent):
            self.note_examples(node, prefix + node.name)
            if isinstance(node, ast.ClassDef):
                self.may_inherit_tests |= any("Test" in last_name(base) for base in node.bases) or bool(
                    node.bases and ("Test" in node.name or self.name.startswith("test_")))
                self.search(node, f"{prefix}{node.name}.")
            elif (node.name.startswith("test") or node.name == "runTest") and not is_fixture(node):
                self.note_test(parent, node, prefix + node.name)

    def note_test(self, parent: "Any", node: "Any", name: str) -> None:
        if not isinstance(parent, ast.ClassDef):
            if is_test_function(name, len(node.args.args) > len(node.args.defaults)):
                self.tests.append(WrittenTest(name, node, "function"))
        elif any("TestCase" in last_name(base) for base in parent.bases):
            self.tests.append(WrittenTest(name, node, "unittest"))
        elif "Test" in parent.name or parent.bases:
            is_meant = parent.name.startswith("Test") or parent.name.endswith(("Test", "Tests"))
            self.tests.append(WrittenTest(name, node, "function" if is_meant else ""))

    def collect(self, name: str, first_line: int) -> int:
        """Notes that a test was found when the file was loaded. Returns its line, or 0 if it is not in the text."""
        namesakes = [test for test in self.tests if test.name == name]
        for test in [test for test in namesakes if test.first_line == first_line] or namesakes[-1:]:
            test.is_collected = True
            return test.line
        return 0

    def lost(self) -> "Iterator[tuple[WrittenTest, str]]":
        for test in self.tests:
            rivals = [each.line for each in self.tests if each.name == test.name and each.is_collected]
            if test.is_collected:
                continue
            if rivals:
                yield test, f"never run: the test of the same name on line {rivals[0]} takes its place"
            elif test.origin:
                yield test, ("never run: when the file is imported, it is not defined, is replaced, "
                             "or is in a class that has an __init__ or is neither named Test... nor a TestCase")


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


class Texts:
    """All of the program's files, and what came of loading them."""

    def __init__(self, files: "list[Written]") -> None:
        self.by_path = {each.path: each for each in files}
        self.failures: "dict[Written, BaseException]" = {}

    def load(self, written: Written) -> "Any":
        if written.uses_unittest:
            # A call of it that is not kept for the main program would find no tests, and exit.
            setattr(__import__("unittest"), "main", lambda *_, **__: None)
        return import_file(written.path)

    def is_own(self, module: "Any", name: str) -> bool:
        """What is imported is tested in its own file."""
        value = vars(module).get(name)
        return name in self.by_path[module.__file__].top_names or (
            isinstance(value, (type, type(import_file))) and value.__module__ == module.__name__)

    def place_of(self, module: "Any", holder: "type | None", name: str) -> "tuple[int, int]":
        """Also notes that the test was found."""
        written, title = self.by_path[module.__file__], name
        # One that is overridden was not lost.
        for owner in [each for each in holder.__mro__[::-1] if name in vars(each)] if holder else ():
            written = self.by_path.get(getattr(sys.modules.get(owner.__module__), "__file__", ""), written)
            title = f"{owner.__qualname__}.{name}"
            written.collect(title, getattr(code_of(vars(owner)[name]), "co_firstlineno", 0))
        code = code_of(getattr(holder or module, name, None))
        first = code.co_firstlineno if code and code.co_filename == written.path else 1
        return written.file, written.collect(title, first) or first
