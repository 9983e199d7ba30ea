"""What the guest knows of a change to a repository: where that lies, and which of its lines are on trial."""

import posix

ROOT = "/tmp/project"
# The folder in which its tests are run.
HOME = [ROOT]
# By the index of a source. All are empty unless the program is a change.
OF_TESTS: "list[bool]" = []
NEW: "list[set[int]]" = []
WATCHED: "list[set[int]]" = []


def enter(changed: bytes, links: bytes, home: bytes) -> None:
    for line in changed.splitlines():
        side, new, watched = line.split(b",")
        OF_TESTS.append(side == b"tests")
        NEW.append(set(map(int, new.split())))
        WATCHED.append(set(map(int, watched.split())))
    if is_change():
        posix.chdir(ROOT)
        names = links.split(b"\0")
        for path, target in zip(names[::2], names[1::2]):
            posix.symlink(target, path)
        HOME[0] += home.decode() and "/" + home.decode()
        posix.chdir(HOME[0])


def is_change() -> bool:
    return bool(NEW)


def is_new(file: int, first: int, last: int) -> bool:
    """Whether any of these lines is. All of a whole program is new, and so are a case's lines."""
    return not (NEW and file) or not NEW[file].isdisjoint(range(first, last + 1))


def is_watched(file: int, first: int, last: int) -> bool:
    return not (NEW and file) or not WATCHED[file].isdisjoint(range(first, last + 1))


def is_of_tests(file: int) -> bool:
    return bool(OF_TESTS) and OF_TESTS[file]
