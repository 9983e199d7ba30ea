"""From the program's text to its code or its syntax tree."""

import _warnings
import gc
import sys

from change import is_change

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SEALED_ENTRY = "/program.py"
# The paths that the program's source files go by. A file is an index into this list, and 0 is the entry.
SOURCES = [SEALED_ENTRY]


class Unhindered:
    """For work on a syntax tree: there is room for a deep one, and no warning is given a second time."""

    def __enter__(self) -> None:
        self.limit = sys.getrecursionlimit()
        sys.setrecursionlimit(6000)
        # A tree has no cycles, and the collector would walk it again and again as it grows.
        self.collects = gc.isenabled()
        gc.disable()
        _warnings.filters.insert(0, ("ignore", None, Warning, None, 0))

    def __exit__(self, *_: object) -> None:
        del _warnings.filters[0]
        sys.setrecursionlimit(self.limit)
        if self.collects:
            gc.enable()


def read_source(file: int) -> bytes:
    with open(SOURCES[file] if file else SEALED_ENTRY, "rb") as stream:
        return stream.read()


def parse(source: bytes, file: int, flags: int = 0) -> "Any":
    try:
        # Text that has been decoded once must not be decoded again by its coding line.
        text: "str | bytes" = source if is_change() else source.decode("utf-8").removeprefix("\ufeff")
    except UnicodeDecodeError:
        text = source
    return compile(text, SOURCES[file], "exec", flags, dont_inherit=True)
