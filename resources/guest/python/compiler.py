"""From the program's text to its code or its syntax tree."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PROGRAM = "/program.py"


def parse(source: bytes, flags: int = 0) -> "Any":
    try:
        # Text that has been decoded once must not be decoded again by its coding line.
        text: "str | bytes" = source.decode("utf-8").removeprefix("\ufeff")
    except UnicodeDecodeError:
        text = source
    return compile(text, PROGRAM, "exec", flags, dont_inherit=True)
