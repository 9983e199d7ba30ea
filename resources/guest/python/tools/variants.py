"""The runs of one test function that parametrize and fixtures with params ask for."""

from fixtures import Fixture, find
from marks import Failed, Mark, Param, Skipped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator


class Variant:
    def __init__(self) -> None:
        self.ids: "list[str]" = []
        self.marks: "list[Mark]" = []
        self.arguments: "dict[str, Any]" = {}
        self.params: "dict[str, Any]" = {}

    def joined(self, other: "Variant") -> "Variant":
        both = Variant()
        both.ids, both.marks = self.ids + other.ids, self.marks + other.marks
        both.arguments, both.params = {**self.arguments, **other.arguments}, {**self.params, **other.params}
        return both


def id_of(name: str, at: int, value: object, ids: "Any") -> str:
    chosen = ids(value) if callable(ids) else None
    value = value if chosen is None else chosen
    if value is None or isinstance(value, (str, int, float, complex)):
        return str(value).encode("unicode_escape").decode()
    return getattr(value, "__name__", None) or f"{name}{at}"


def choices(argnames: "Any", argvalues: "Any", indirect: "Any" = False, ids: "Any" = None,
            scope: object = None) -> "list[Variant]":
    """Takes the arguments of pytest.mark.parametrize."""
    names = argnames.replace(",", " ").split() if isinstance(argnames, str) else list(argnames)
    is_single = isinstance(argnames, str) and len(names) == 1
    labels = [] if ids is None or callable(ids) else list(ids)
    variants = []
    for at, row in enumerate(argvalues):
        param = row if isinstance(row, Param) else Param(row) if is_single else Param(*row)
        if len(param.values) != len(names):
            raise Failed(f"parametrize has {len(names)} names, and {len(param.values)} values in row {at + 1}")
        variant, pairs = Variant(), list(zip(names, param.values))
        label = param.id or (labels[at] if at < len(labels) else None)
        variant.ids = [str(label)] if label else [id_of(name, at, value, ids) for name, value in pairs]
        variant.marks = param.marks
        for name, value in pairs:
            (variant.params if indirect is True or name in (indirect or ()) else variant.arguments)[name] = value
        variants.append(variant)
    if not variants:
        raise Skipped(f"there are no values for {', '.join(names)}")
    return variants


def combinations(dimensions: "list[list[Variant]]") -> "Iterator[Variant]":
    if not dimensions:
        yield Variant()
        return
    for first in dimensions[0]:
        yield from map(first.joined, combinations(dimensions[1:]))


def variants_of(marks: "list[Mark]", needs: "list[str]", visible: "list[Fixture]") -> "Iterator[Variant]":
    dimensions = [choices(*mark.args, **mark.kwargs) for mark in marks if mark.name == "parametrize"]
    arguments = {name for each in dimensions for name in each[0].arguments}
    params = {name for each in dimensions for name in each[0].params}
    wanted: "list[tuple[str, Fixture | None]]" = [(name, None) for name in needs]
    used: "list[Fixture]" = []
    for name, asker in wanted:
        if name not in arguments and (found := find(visible, name, asker)) and found not in used:
            used.append(found)
            wanted += [(need, found) for need in found.needs()]
    for name in sorted(arguments - {name for name, _ in wanted}):
        raise Failed(f"parametrize gives '{name}', which the test does not take")
    return combinations([choices(each.name, each.params, True, each.ids) for each in used
                         if each.params is not None and each.name not in params] + dimensions)
