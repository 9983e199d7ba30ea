"""The script that the interpreter starts with: it loads the guest's parts from a descriptor."""

import marshal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PARTS_FD = 5
PARTS: "dict[str, bytes]" = {}
GUEST: "dict[str, Any]" = {}
# Taken now, before the guard bans them.
execute, compile_source = exec, compile


def load(names: str) -> "Any":
    """Returns the last of these modules. They can import each other, and the program can import none."""
    magic = sys.modules["_frozen_importlib_external"].MAGIC_NUMBER
    for name in names.split():
        # The bytecode is of use only to the version of Python that built the product.
        bytecode = PARTS[name + ".bytecode"]
        GUEST[name] = type(sys)(name)
        sys.modules.update(GUEST)
        execute(marshal.loads(bytecode[len(magic):]) if bytecode.startswith(magic)
                else compile_source(PARTS[name + ".py"], f"<guest {name}>", "exec"), GUEST[name].__dict__)
    return [sys.modules.pop(name) for name in GUEST][-1]


def read_parts() -> None:
    """Each part is a line "NAME SIZE", then that many bytes. More of them come with the program."""
    with open(PARTS_FD, "rb", closefd=False) as stream:
        for heading in stream:
            title, size = heading.split()
            PARTS[title.decode()] = stream.read(int(size))


def read_order() -> None:
    read_parts()
    sys.modules["posix"].close(PARTS_FD)


read_parts()
load("channel bans compiler guard streams failure runner").serve(PARTS, load, read_order)
