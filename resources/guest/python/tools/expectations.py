"""The stand-in's raises, warns and approx."""

from marks import Partial, Unsupported, fail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

RELATIVE_TOLERANCE = 1e-6
ABSOLUTE_TOLERANCE = 1e-12
INFINITY = float("inf")


def names_of(kinds: "Any") -> str:
    return " or ".join(kind.__name__ for kind in (kinds if isinstance(kinds, tuple) else [kinds]))


def is_found(pattern: "Any", text: str) -> bool:
    import re
    return bool(re.search(pattern, text))


class Raises(Partial):
    """Is both the context manager and the description of the error that it gives."""

    title = "the result of pytest.raises"

    def __init__(self, expected: "Any", pattern: "Any") -> None:
        self.expected = expected
        self.pattern = pattern
        self.value: "Any" = None

    def __enter__(self) -> "Raises":
        return self

    def __exit__(self, kind: "Any", error: "Any", traceback: "Any") -> bool:
        if kind is None:
            fail(f"did not raise {names_of(self.expected)}")
        if kind is Unsupported or not issubclass(kind, self.expected):
            return False
        self.type, self.value, self.tb, self.typename = kind, error, traceback, kind.__name__
        return self.pattern is None or self.match(self.pattern)

    def match(self, pattern: "Any") -> bool:
        text = "\n".join([str(self.value), *getattr(self.value, "__notes__", ())])
        if not is_found(pattern, text):
            fail(f"the message of {self.typename}, {text!r}, does not match {getattr(pattern, 'pattern', pattern)!r}")
        return True

    def errisinstance(self, kinds: "Any") -> bool:
        return isinstance(self.value, kinds)


def raises(expected_exception: "Any", *call: "Any", **keywords: "Any") -> Raises:
    if call:
        with Raises(expected_exception, None) as result:
            call[0](*call[1:], **keywords)
        return result
    for keyword in keywords.keys() - {"match"}:
        raise Unsupported(f"pytest.raises({keyword}=...) is not supported")
    return Raises(expected_exception, keywords.get("match"))


class Warns:
    def __init__(self, expected_warning: "Any" = Warning, *call: "Any", match: "Any" = None) -> None:
        if call:
            raise Unsupported("pytest.warns with a function to call is not supported")
        self.expected = expected_warning
        self.pattern = match

    def __enter__(self) -> "list[Any]":
        import warnings
        self.catcher = warnings.catch_warnings(record=True)
        self.given: "list[Any]" = self.catcher.__enter__()
        warnings.simplefilter("always")
        return self.given

    def __exit__(self, kind: "Any", *_: "Any") -> None:
        self.catcher.__exit__(None, None, None)
        if kind is None and not any(issubclass(each.category, self.expected) and is_found(
                self.pattern or "", str(each.message)) for each in self.given):
            fail(f"did not warn with {names_of(self.expected)}" + (f" and {self.pattern!r}" if self.pattern else ""))


def without_arrays(value: "Any") -> "Any":
    return value.tolist() if hasattr(value, "__array__") and hasattr(value, "tolist") else value


def is_number(value: object) -> bool:
    return hasattr(value, "__abs__") and not isinstance(value, bool)


class Approximately:
    # Makes an array on the left of == leave the comparison to this side.
    __array_ufunc__ = None

    def __init__(self, expected: "Any", rel: "Any" = None, abs: "Any" = None, nan_ok: bool = False) -> None:
        if isinstance(expected, (set, frozenset)):
            raise TypeError("pytest.approx() needs its values in an order")
        self.expected = without_arrays(expected)
        self.relative = rel
        self.absolute = abs
        self.nan_ok = nan_ok

    def __repr__(self) -> str:
        tolerances = [f", {name}={value}" for name, value in (("rel", self.relative), ("abs", self.absolute)) if value]
        return f"approx({self.expected!r}{''.join(tolerances)})"

    def __bool__(self) -> bool:
        raise AssertionError("approx() has to be compared with something")

    def __eq__(self, actual: object) -> bool:
        if hasattr(actual, "flat") and is_number(self.expected):
            return all(self.is_close(item, self.expected) for item in getattr(actual, "flat"))
        return self.matches(without_arrays(actual), self.expected)

    def matches(self, actual: "Any", expected: "Any") -> bool:
        if isinstance(expected, dict):
            return isinstance(actual, dict) and actual.keys() == expected.keys() and all(
                self.matches(actual[key], item) for key, item in expected.items())
        if isinstance(expected, (list, tuple, range)):
            return hasattr(actual, "__len__") and len(actual) == len(expected) and all(
                map(self.matches, actual, expected))
        return self.is_close(actual, expected) if is_number(actual) and is_number(expected) else (
            isinstance(actual, bool) == isinstance(expected, bool) and bool(actual == expected))

    def is_close(self, actual: "Any", expected: "Any") -> bool:
        if expected != expected:
            return self.nan_ok and bool(actual != actual)
        if actual == expected or abs(expected) == INFINITY:
            return bool(actual == expected)
        tolerance = ABSOLUTE_TOLERANCE if self.absolute is None else self.absolute
        # An absolute tolerance that is given alone is the only one.
        if self.relative is not None or self.absolute is None:
            relative = RELATIVE_TOLERANCE if self.relative is None else self.relative
            tolerance = max(tolerance, float(relative) * float(abs(expected)))
        return bool(abs(actual - expected) <= tolerance)
