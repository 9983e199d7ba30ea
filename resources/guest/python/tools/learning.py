"""Notes how a program reads made-up JSON. Nothing that comes of such a run counts as evidence."""

import json
import sys

from channel import tell
from compiler import SOURCES
from loading import when_loaded
from world import OPEN, World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

DEEPEST = 12
MOST_NOTES = 2000
NUMERIC = "sub rsub mul rmul truediv rtruediv floordiv rfloordiv pow neg abs round int float index trunc".split()
TEXTUAL = "lower upper strip split startswith endswith replace title capitalize encode splitlines".split()
NOTED: "set[tuple[object, ...]]" = set()


class Spot:
    """A place in one reply."""

    def __init__(self, act: int, is_repeat: bool, path: "tuple[object, ...]" = ()) -> None:
        self.act, self.is_repeat, self.path = act, is_repeat, path

    def note(self, use: str) -> None:
        if (self.act, self.path, use) not in NOTED and len(NOTED) < MOST_NOTES:
            NOTED.add((self.act, self.path, use))
            tell("read", self.act, json.dumps(self.path), use)

    def below(self, key: object) -> "Spot":
        return Spot(self.act, self.is_repeat, (*self.path, key))

    def unknown(self, key: object) -> "Any":
        self.below(key).note("any")
        return watched(OPEN[1:-1], self.below(key)) if len(self.path) < DEEPEST else None


def is_by_program() -> bool:
    return sys._getframe(2).f_code.co_filename in SOURCES


class Unknown(str):
    """It is whatever it is taken for. As a text, it gets through most of what is written in C."""

    spot: Spot

    def __getitem__(self, key: "Any") -> "Any":
        if isinstance(key, slice):
            self.spot.note("sliced")
            return self
        if not isinstance(key, str):
            self.spot.note("indexed")
        return self.spot.unknown(str.__str__(key) if isinstance(key, str) else 0)

    def get(self, key: "Any", default: "Any" = None) -> "Any":
        return self[key]

    def __setitem__(self, *_: object) -> None:
        self.spot.note("object")

    def keys(self) -> "list[str]":
        return [key for key, _ in self.items()]

    def values(self) -> "list[Any]":
        return [value for _, value in self.items()]

    def items(self) -> "list[tuple[str, Any]]":
        return [("item", self["item"])]

    def __contains__(self, key: "Any") -> bool:
        return isinstance(key, str) and key.isidentifier() and is_by_program() and bool(self[key])

    def __iter__(self) -> "Iterator[Any]":
        if not is_by_program():
            return str.__iter__(self)
        self.spot.note("list")
        return iter([] if self.spot.is_repeat else [self.spot.unknown(0)])

    def __len__(self) -> int:
        if not is_by_program():
            return str.__len__(self)
        self.spot.note("sliced")
        return int(not self.spot.is_repeat)

    def __bool__(self) -> bool:
        if is_by_program():
            self.spot.note("flag")
        return not self.spot.is_repeat

    def __format__(self, form: str) -> str:
        if form[-1:] and form[-1] in "dfeg%,":
            self.spot.note("number")
            return format(1, form)
        self.spot.note("text")
        return str.__format__(str.__str__(self), form)

    def __add__(self, other: "Any") -> "Any":
        self.spot.note("text" if isinstance(other, str) else "list" if isinstance(other, list) else "number")
        return str.__add__(self, other) if isinstance(other, str) else other

    def __radd__(self, other: "Any") -> "Any":
        return other + str.__str__(self) if isinstance(other, str) else self.__add__(other)


def teach(name: str, use: str, act: "Callable[..., Any]") -> None:
    def method(self: Unknown, *args: "Any") -> "Any":
        if is_by_program():
            self.spot.note("text" if use == "order" and isinstance(args[0], str) else use)
        return act(self, *args)

    setattr(Unknown, name, method)


for name in NUMERIC:
    teach(f"__{name}__", "number", (lambda *_: 1.0) if name == "float" else lambda *_: 1)
for name in ("lt", "le", "gt", "ge"):
    teach(f"__{name}__", "order", lambda *_: False)
for name in TEXTUAL:
    teach(name, "text", getattr(str, name))


class Learning(dict):  # type: ignore[type-arg]
    spot: Spot

    def __missing__(self, key: "Any") -> "Any":
        return self.spot.unknown(str(key))

    def get(self, key: "Any", default: "Any" = None) -> "Any":
        return self[key]


def watched(value: "Any", spot: Spot) -> "Any":
    if isinstance(value, list):
        return [watched(each, spot.below(0)) for each in value]
    if not isinstance(value, dict) and str(value).lstrip() != OPEN[1:-1]:
        return value
    made: "Any" = Unknown(value.lstrip()) if isinstance(value, str) else Learning(
        {key: watched(each, spot.below(key)) for key, each in value.items()})
    made.spot = spot
    return made


def watch_reading(world: World) -> None:
    real = json.JSONDecoder.decode

    def decode(self: "Any", text: str, *rest: "Any") -> "Any":
        if text.strip() not in world.sources:
            return real(self, text, *rest)
        spot = Spot(*world.sources[text.strip()])
        spot.note("any")
        return watched(json.JSONDecoder().raw_decode(text.strip())[0], spot)

    def watch_yaml(yaml: "Any") -> None:
        def load(stream: "Any", *rest: "Any", real: "Any" = yaml.load, **more: "Any") -> "Any":
            given = stream.read() if hasattr(stream, "read") else stream
            text = given if isinstance(given, str) else given.decode("utf-8", "replace")
            return json.loads(text) if text.strip() in world.sources else real(given, *rest, **more)

        yaml.load = load

    setattr(json.JSONDecoder, "decode", decode)
    when_loaded("yaml", watch_yaml)
