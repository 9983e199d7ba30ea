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
# The guest's own, whatever the program does to the real ones.
BUILTINS = dict(vars(sys.modules["builtins"]))


def load(names: str) -> "Any":
    """Returns the last of these modules. They can import each other, and the program can import none."""
    magic = sys.modules["_frozen_importlib_external"].MAGIC_NUMBER
    for name in [name for name in names.split() if name not in GUEST]:
        # The bytecode is of use only to the version of Python that built the product.
        bytecode = PARTS[name + ".bytecode"]
        GUEST[name] = type(sys)(name)
        GUEST[name].__dict__["__builtins__"] = BUILTINS
        sys.modules.update(GUEST)
        execute(marshal.loads(bytecode[len(magic):]) if bytecode.startswith(magic)
                else compile_source(PARTS[name + ".py"], f"<guest {name}>", "exec"), GUEST[name].__dict__)
    for name in GUEST:
        sys.modules.pop(name, None)
    return GUEST[names.split()[-1]]


def read_parts() -> None:
    """Each part is a line "NAME SIZE", then that many bytes. More of them come with the program."""
    with open(PARTS_FD, "rb", closefd=False) as stream:
        for heading in stream:
            title, size = heading.split()
            PARTS[title.decode()] = stream.read(int(size))


def read_order() -> None:
    read_parts()
    sys.modules["posix"].close(PARTS_FD)


# This script's own folder.
sys.path[:] = [folder for folder in sys.path if folder != "/run"]
read_parts()
load("channel bans change compiler guard streams loading chance failure runner").serve(PARTS, load, read_order)
