"""The script that the interpreter starts with: it loads the guest's parts from a descriptor."""

import marshal
import sys

PARTS_FD = 5


def read_parts() -> "dict[str, bytes]":
    """Each part is a line "NAME SIZE", then that many bytes."""
    parts = {}
    with open(PARTS_FD, "rb") as stream:
        for heading in stream:
            name, size = heading.split()
            parts[name.decode()] = stream.read(int(size))
    return parts


def load(parts: "dict[str, bytes]") -> "list[str]":
    magic = sys.modules["_frozen_importlib_external"].MAGIC_NUMBER
    names = [name[:-3] for name in parts if name.endswith(".py")]
    for name in names:
        # The bytecode is of use only to the version of Python that built the product.
        bytecode = parts[name + ".bytecode"]
        if bytecode.startswith(magic):
            code = marshal.loads(bytecode[len(magic):])
        else:
            code = compile(parts[name + ".py"], f"<guest {name}>", "exec")
        module = sys.modules[name] = type(sys)(name)
        exec(code, module.__dict__)
    return names


PARTS = read_parts()
GUEST = {name: sys.modules.pop(name) for name in load(PARTS)}
GUEST["runner"].serve(PARTS)
