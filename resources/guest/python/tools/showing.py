"""Short texts for values, made without running any of the program's code.

Every look at a value goes through the methods of a built-in type, which a subclass or a metaclass cannot replace.
That rules out isinstance, getattr, len and repr on the value, and == and hash on its type.
"""

from _collections import OrderedDict, deque  # type: ignore[import]
from sys import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Iterator

MISSING: "Any" = object()
LONGEST_TEXT = 120
MOST_DEPTH = 4
MOST_BITS = 1000
MOST_KEYS = 200
# The attributes of their objects would tell a reader nothing.
OPAQUE_LIBRARIES = ("builtins", "pandas", "matplotlib")
NUMERIC_LIBRARIES = ("decimal", "datetime", "numpy")
DEFINED_AT_RUN_TIME = 1 << 9

name_of = vars(type)["__name__"].__get__
ancestors_of = vars(type)["__mro__"].__get__
members_of = vars(type)["__dict__"].__get__
flags_of = vars(type)["__flags__"].__get__
MODULE_NAME = vars(type)["__module__"]
Function: "Any" = type(lambda: None)
Slot = type(Function.__globals__)
Accessor = type(MODULE_NAME)
NativeMethod = type(object.__repr__)
SEQUENCES: "list[tuple[Any, str]]" = [(list, "[]"), (tuple, "()"), (set, "{}"), (frozenset, "{}"), (deque, "[]")]


def is_among(kind: type, *kinds: type) -> bool:
    return any(kind is each for each in kinds)


def is_plain(value: object) -> bool:
    """Whether it can be hashed and compared without running the program's code."""
    if type(value) is tuple:
        return len(value) < MOST_KEYS and all(type(item) is not tuple and is_plain(item) for item in value)
    return is_among(type(value), str, int, float, bool, bytes, type(None))


def module_of(kind: type) -> str:
    name = members_of(kind).get("__module__") if flags_of(kind) & DEFINED_AT_RUN_TIME else MODULE_NAME.__get__(kind)
    return name if type(name) is str else ""


def library_of(kind: type) -> str:
    """The package that has this very class. Any class can claim a module's name."""
    module = module_of(kind)
    return module.partition(".")[0] if dict_of(modules.get(module)).get(name_of(kind)) is kind else ""


def is_path(value: object) -> bool:
    return name_of(type(value)).endswith("PosixPath") and library_of(type(value)) == "pathlib"


def inherited(kind: type, name: str) -> "Any":
    return next((members_of(each)[name] for each in ancestors_of(kind) if name in members_of(each)), MISSING)


def dict_of(value: object) -> "dict[Any, Any]":
    accessor = inherited(type(value), "__dict__")
    found = accessor.__get__(value) if is_among(type(accessor), Accessor, Slot) else None
    return found if type(found) is dict else {}


def stored(value: object, name: str) -> "Any":
    """The attribute as the object itself holds it, or MISSING."""
    slot = inherited(type(value), name)
    try:
        return slot.__get__(value) if type(slot) is Slot else dict_of(value).get(name, MISSING)
    except AttributeError:
        return MISSING


def fields_of(value: object) -> "Iterator[tuple[str, Any]]":
    fields = dict_of(value)
    # A TestCase is full of unittest's own affairs.
    hidden = "_" if "_testMethodName" in fields else "__"
    yield from ((name, item) for name, item in fields.items() if type(name) is str and not name.startswith(hidden))
    for kind in ancestors_of(type(value)):
        if "__slots__" in members_of(kind):
            for name, slot in members_of(kind).items():
                if type(slot) is Slot and (item := stored(value, name)) is not MISSING:
                    yield name, item


def items_of(value: "Any") -> "Iterable[tuple[Any, Any]]":
    # An OrderedDict hashes its keys to go through them in its own order.
    ordered = issubclass(type(value), OrderedDict) and dict.__len__(value) < MOST_KEYS and all(
        map(is_plain, dict.keys(value)))
    items: "Iterable[tuple[Any, Any]]" = OrderedDict.items(value) if ordered else dict.items(value)
    return items


def library_text(value: "Any") -> str:
    """The text of a date, a path or a number from a library whose way of making it is known to be harmless."""
    kind = type(value)
    name = name_of(kind)
    if is_path(value):
        return f"{name}({str(value)!r})"
    if library_of(kind) not in NUMERIC_LIBRARIES or type(inherited(kind, "__repr__")) is not NativeMethod:
        return ""
    if name == "ndarray" and (value.size > MOST_KEYS or value.dtype.hasobject):
        return f"<ndarray of shape {value.shape}>"
    zone = getattr(value, "tzinfo", None)
    if name in ("void", "flatiter") or value.__sizeof__() > MOST_KEYS * 16 or (
            zone is not None and library_of(type(zone)) != "datetime"):
        return ""
    return " ".join(repr(value).split())


class Text:
    """Collects pieces until there is no more room, so the work is bounded however large the value is."""

    def __init__(self, room: int) -> None:
        self.room = room
        self.text = ""
        self.inside: "list[object]" = []

    def add(self, value: "Any") -> None:
        if simple := self.simple(value):
            self.text += simple
        elif len(self.inside) >= MOST_DEPTH or any(value is each for each in self.inside):
            self.text += "..."
        else:
            self.inside.append(value)
            self.add_composite(value)
            self.inside.pop()

    def simple(self, value: "Any") -> str:
        kind = type(value)
        if value is None or value is ... or kind is bool:
            return repr(value)
        if not (kind is int or kind is str) and inherited(kind, "_member_map_") is not MISSING:
            member = stored(value, "_name_")
            return f"{name_of(kind)}.{member}" if type(member) is str else ""
        if issubclass(kind, int):
            bits = int.bit_length(value)
            return int.__repr__(value) if bits <= MOST_BITS else f"<int of {bits} bits>"
        base: "Any"
        for base in (str, bytes, bytearray):
            if issubclass(kind, base):
                return repr(base.__getitem__(value, slice(self.room)))
        for base in (float, complex):
            if issubclass(kind, base):
                return str(base.__repr__(value))
        if kind is range:
            return repr(value) if int.bit_length(abs(value.start) | abs(value.stop)) <= MOST_BITS else "<range>"
        if issubclass(kind, type):
            return f"<class {name_of(value)}>"
        if kind is Function:
            return f"<function {value.__name__}>"
        return library_text(value)

    def add_composite(self, value: "Any") -> None:
        kind = type(value)
        name = name_of(kind)
        names = inherited(kind, "_fields")
        if issubclass(kind, tuple) and type(names) is tuple and is_plain(names):
            self.add_all(name + "(", zip(names, tuple.__iter__(value)), "=", ")")
        elif issubclass(kind, dict):
            self.add_all("{" if kind is dict else name + "({", items_of(value), ": ", "}" if kind is dict else "})")
        elif issubclass(kind, BaseException):
            self.add_all(name + "(", enumerate(arguments_of(value)), "", ")")
        elif sequence := next((each for each in SEQUENCES if issubclass(kind, each[0])), None):
            self.add_sequence(value, *sequence)
        elif module_of(kind).partition(".")[0] not in OPAQUE_LIBRARIES and any(fields_of(value)):
            self.add_all(name + "(", fields_of(value), "=", ")")
        else:
            self.text += f"<{name}>"

    def add_sequence(self, value: "Any", base: "Any", brackets: str) -> None:
        size, name = base.__len__(value), name_of(type(value))
        opening, closing = brackets[0], ",)" if base is tuple and size == 1 else brackets[1]
        if not size and brackets == "{}":
            opening, closing = name + "(", ")"
        elif not is_among(type(value), list, tuple, set):
            opening, closing = f"{name}({opening}", closing + ")"
        self.add_all(opening, enumerate(base.__iter__(value)), "", closing)

    def add_all(self, opening: str, pairs: "Iterable[tuple[Any, Any]]", sign: str, closing: str) -> None:
        """`sign` goes between a key and its item. Without one, the keys are left out."""
        self.text += opening
        for at, (key, item) in enumerate(pairs):
            if len(self.text) > self.room:
                break
            self.text += ", " if at else ""
            if sign == "=":
                self.text += str(key)[:self.room]
            elif sign:
                self.add(key)
            self.text += sign
            self.add(item)
        self.text += closing


def arguments_of(error: BaseException) -> "tuple[Any, ...]":
    arguments: "tuple[Any, ...]" = vars(BaseException)["args"].__get__(error)
    return arguments


def show(value: object, room: int = LONGEST_TEXT) -> str:
    text = Text(room)
    try:
        text.add(value)
    except (RuntimeError, AttributeError, TypeError, ValueError):
        # Another thread has changed it, or it is only half made.
        return f"<{name_of(type(value))}>"
    return text.text if len(text.text) <= room else text.text[:room - 3] + "..."


def message_of(error: BaseException) -> str:
    arguments, kind = arguments_of(error), type(error)
    if issubclass(kind, OSError) and len(arguments) == 2 and is_plain(arguments):
        path = vars(OSError)["filename"].__get__(error)
        return f"[Errno {arguments[0]}] {arguments[1]}" + ("" if path is None else ": " + show(path))
    # A syntax error's second argument is its place.
    if len(arguments) == 1 + issubclass(kind, SyntaxError) and type(arguments[0]) is str and kind is not KeyError:
        return arguments[0]
    return ", ".join(map(show, arguments[:MOST_DEPTH]))
