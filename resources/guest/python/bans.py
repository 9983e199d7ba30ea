"""Which dotted names a policy bans, under all the names that they go by."""

import builtins

SAME_MODULE = {
    "_ctypes": "ctypes",
    "_posixsubprocess": "subprocess",
    "_socket": "socket",
    "posix": "os",
}
SAME_NAME = {"importlib.__import__": "builtins.__import__", "io.open": "builtins.open"}
# Many standard modules hold these as attributes: os.path.os.system is os.system.
HELD_MODULES = {"os": "os", "_os": "os", "sys": "sys", "_sys": "sys", "builtins": "builtins", "posix": "os"}


def canonical(dotted: str) -> str:
    parts = dotted.split(".")
    for index in range(len(parts) - 1, 0, -1):
        if parts[index] in HELD_MODULES:
            parts[:index + 1] = [HELD_MODULES[parts[index]]]
            break
    parts[0] = SAME_MODULE.get(parts[0], parts[0])
    name = ".".join(parts)
    return SAME_NAME.get(name, name)


class Bans:
    def __init__(self, names: "list[str]") -> None:
        # From the canonical name to the policy's spelling.
        self.spelled = {canonical("builtins." + name if hasattr(builtins, name) else name): name for name in names}

    def covering(self, dotted: str) -> str:
        """The ban on this name or on a module above it; empty when there is none."""
        name = canonical(dotted)
        while name and name not in self.spelled:
            name = name.rpartition(".")[0]
        return self.spelled.get(name, "")

    def may_concern(self, source: bytes) -> bool:
        """False for a text that names no ban, no module and no file, in which the check can find nothing."""
        words = ["import", "builtins", "open", *[name.rpartition(".")[2] for name in self.spelled]]
        return not source.isascii() or any(word.encode() in source for word in words)
