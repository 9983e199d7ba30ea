"""From the program's text to its code or its syntax tree."""

import _imp
import _warnings
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

PROGRAM = "/program.py"
# Taken now, before the guard wraps it.
execute = exec


def parse(source: bytes, flags: int = 0) -> "Any":
    try:
        # Text that has been decoded once must not be decoded again by its coding line.
        text: "str | bytes" = source.decode("utf-8").removeprefix("\ufeff")
    except UnicodeDecodeError:
        text = source
    return compile(text, PROGRAM, "exec", flags, dont_inherit=True)


def compile_quickly(source: bytes) -> "CodeType | None":
    """The code for an ASCII text; None where the compiler has anything to say, which parse() then says.

    The first call of compile() builds every class of the syntax tree, which takes a fifth as long as Python's whole
    start. exec() does not, so it compiles here, and is stopped before the first instruction.
    """
    namespace: "dict[str, object]" = {}
    caught = []

    def stop(frame: "FrameType", *_: object) -> None:
        if frame.f_globals is namespace:
            caught.append(frame.f_code)
            raise StopIteration

    _warnings.filters.insert(0, ("error", None, Warning, None, 0))
    sys.settrace(stop)
    try:
        execute(source.decode("ascii"), namespace)
    except Exception:
        # Either the stop, or a complaint that parse() will repeat.
        pass
    finally:
        sys.settrace(None)
        del _warnings.filters[0]
    if not caught:
        return None
    _imp._fix_co_filename(caught[0], PROGRAM)  # type: ignore[attr-defined]
    return caught[0]
