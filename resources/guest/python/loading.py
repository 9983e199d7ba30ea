"""Adjusts a library's module as soon as it has been loaded."""

import sys

from compiler import SOURCES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

WAITING: "dict[str, list[Callable[[Any], None]]]" = {}


def hear(message: str, *details: "Any", verbosity: int = 1) -> None:
    """importlib says this of each module that it has loaded. Listening there adds no frame to a traceback."""
    if message.startswith("import ") and details[0] in WAITING:
        module = sys.modules.get(details[0])
        if getattr(module, "__file__", SOURCES[0]) not in SOURCES:
            for adjust in WAITING.pop(details[0]):
                adjust(module)


def when_loaded(name: str, adjust: "Callable[[Any], None]") -> None:
    if name in sys.modules:
        adjust(sys.modules[name])
    else:
        WAITING.setdefault(name, []).append(adjust)
        setattr(sys.modules["_frozen_importlib"], "_verbose_message", hear)
