"""From the program's text to its code or its syntax tree."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SEALED_ENTRY = "/program.py"
# The paths that the program's source files go by. A file is an index into this list, and 0 is the entry.
SOURCES = [SEALED_ENTRY]


def read_source(file: int) -> bytes:
    with open(SOURCES[file] if file else SEALED_ENTRY, "rb") as stream:
        return stream.read()


def parse(source: bytes, file: int, flags: int = 0) -> "Any":
    try:
        # Text that has been decoded once must not be decoded again by its coding line.
        text: "str | bytes" = source.decode("utf-8").removeprefix("\ufeff")
    except UnicodeDecodeError:
        text = source
    return compile(text, SOURCES[file], "exec", flags, dont_inherit=True)
