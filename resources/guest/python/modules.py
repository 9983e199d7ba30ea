"""Lets the files of a program import each other."""
import sys
from posix import getcwd

from change import HOME, ROOT, is_change
from compiler import SOURCES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any


def own_names() -> "list[str]":
    """What an import statement may start with. Any folder of the program's can be put on the search path."""
    return ["", *[name.removesuffix(".py") for path in SOURCES for name in path.split("/")[2:]]]


def plain_path(path: str) -> str:
    """Tests often put their own folder and ".." on the search path."""
    names: "list[str]" = []
    for name in (path if path.startswith("/") else f"{getcwd()}/{path}").split("/"):
        names = names[:-1] if name == ".." else names if name in ("", ".") else [*names, name]
    return "/" + "/".join(names)


def serve_codes(codes: "list[CodeType]") -> None:
    """What is imported is the code that was checked, whatever coding line or bytecode lies beside it."""
    loader: "Any" = sys.modules["_frozen_importlib_external"].SourceFileLoader
    real = loader.get_code
    by_path = dict(zip(SOURCES, codes))

    def get_code(self: "Any", name: str) -> "Any":
        path = plain_path(self.path)
        if path.startswith(ROOT) and "os" in sys.modules:
            path = sys.modules["os"].path.realpath(path)
        return by_path.get(path) or real(self, name)

    loader.get_code = get_code


def install(codes: "list[CodeType]", runs_tests: bool) -> None:
    serve_codes(codes)
    if is_change():
        sys.path[:0] = dict.fromkeys([HOME[0], HOME[0] + "/src", ROOT])
        return
    folders = [SOURCES[0].rpartition("/")[0], "/tmp"]
    # What lies in src/ is meant to be installed, and is then imported without that name.
    if any(path.startswith("/tmp/src/") for path in (SOURCES if runs_tests else SOURCES[:1])):
        folders.append("/tmp/src")
    sys.path[:0] = dict.fromkeys(folders)
