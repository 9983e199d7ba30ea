"""Reports what the program attempts, from the interpreter's audit events, which come before the call is made."""

import sys
from posix import O_CREAT, O_RDWR, O_TRUNC, O_WRONLY
from sys import _getframe as current_frame

from channel import LONGEST_FIELD, tell
from effect_names import NOT_FILES
from guard import hide_own_frame, on_refusal
from recorder import Recorder
from showing import is_among, is_path, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, Callable

    Attempt = Callable[..., list[tuple[str, str]]]

# One more than the supervisor keeps, so that it sees the cut.
MOST_OF_A_KIND = 201
MOST_WORDS = 50
MOST_COUNTS = 10_000
ALWAYS_PLACED = 1000
SAMPLED_ONE_IN = 101
WHOLE_ENVIRONMENT = "os.environ"
NETWORK_MODULES = {"socket", "socketserver", "asyncio", "ssl", "http", "logging", "multiprocessing"}
# What happens below these modules and functions is a library's own business, or part of an action that is reported.
OWN_BUSINESS = {"importlib._bootstrap", "importlib._bootstrap_external", "_frozen_importlib", "zipimport",
                "_frozen_importlib_external", "traceback", "warnings", "_py_warnings", "inspect", "mimetypes",
                "gettext", "zoneinfo", "matplotlib.font_manager", "importlib.metadata", "sysconfig",
                "tempfile._get_default_tempdir", "socket.socketpair", "shutil.rmtree"}
# Modules that only pass on what they are asked for.
GO_BETWEENS = {"os", "collections.abc", "_collections_abc", "posixpath", "pathlib", "pathlib._local", "pathlib._abc",
               "glob", "shutil", "codecs", "getpass", "runpy", "ctypes"}


def text_of(value: "Any") -> str:
    if type(value) is bytes:
        return value[:1000].decode("utf-8", "replace")
    return str(value) if type(value) is str or is_path(value) else show(value)


def command_of(words: "Any") -> str:
    if not is_among(type(words), list, tuple):
        return text_of(words)
    texts = [text_of(word) for word in words[:MOST_WORDS]]
    return " ".join(texts[2:] if texts[:2] == ["/bin/sh", "-c"] else texts)


def address_of(address: "Any") -> str:
    if type(address) is not tuple or len(address) < 2:
        return text_of(address)
    host = "" if address[0] is None else text_of(address[0])
    return host if address[1] is None else f"[{host}]:{text_of(address[1])}" if ":" in host else (
        f"{host}:{text_of(address[1])}")


def on_paths(*kinds: str) -> "Attempt":
    """A kind for each of the event's first arguments. A descriptor was reported when it was opened."""
    return lambda *paths: [(kind, text_of("." if path is None else path)) for kind, path in zip(kinds, paths)
                           if kind and type(path) is not int]


def on_open(path: "Any", _: object, flags: int) -> "list[tuple[str, str]]":
    return on_paths("write" if flags & (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC) else "read")(path)


def on_socket(_: object, family: int, *__: object) -> "list[tuple[str, str]]":
    """The kernel refuses the socket before it is given an address, but the library that wants it may hold one."""
    frame: "FrameType | None" = current_frame(2)
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] in NETWORK_MODULES:
        variables = frame.f_locals
        if "host" in variables and "port" in variables:
            return [("network", address_of((variables["host"], variables["port"])))]
        for name in ("server_address", "address", "path"):
            if variables.get(name) is not None:
                return [("network", address_of(variables[name]))]
        frame = frame.f_back
    return [("network", "socket")]


BY_EVENTS: "dict[str, Attempt]" = {
    "open": on_open,
    "socket.__new__": on_socket,
    "socket.getaddrinfo": lambda host, port, *_: [("network", address_of((host, port)))],
    "subprocess.Popen": lambda _, words, *__: [("process", command_of(words))],
    "os.fork os.forkpty": lambda: [("process", "fork")],
    "exec": lambda code: [("dynamic-code", code.co_filename)] if code.co_filename != "<string>" else [],
    "pickle.find_class": lambda module, name: [("dynamic-code", f"{module}.{name}")],
    "os.remove os.rmdir shutil.rmtree": on_paths("delete"),
    "os.mkdir os.chmod os.chown os.truncate os.utime os.setxattr os.removexattr sqlite3.connect": on_paths("write"),
    "os.link os.symlink": on_paths("", "write"),
    "shutil.copyfile shutil.copytree": on_paths("read", "write"),
    "os.rename shutil.move": on_paths("write", "write"),
    "os.listdir os.scandir": on_paths("read"),
    "os.putenv os.unsetenv": on_paths("environment"),
    "compile ctypes.dlopen": on_paths("dynamic-code"),
    "socket.gethostbyname socket.gethostbyaddr": on_paths("network"),
    "socket.connect socket.bind socket.sendto": lambda _, address: [("network", address_of(address))],
    "os.system pty.spawn webbrowser.open": lambda words: [("process", command_of(words))],
    "os.exec os.posix_spawn": lambda _, words, *__: [("process", command_of(words))],
    "os.kill os.killpg": lambda process, number: [("process", f"kill -{int(number)} {process}")],
    "_thread.start_new_thread _thread.start_joinable_thread": lambda *_: [("thread", "thread")],
}
ATTEMPTS = {event: attempt for events, attempt in BY_EVENTS.items() for event in events.split()}


class Actions:
    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.reported: "set[tuple[str, int, int, str]]" = set()
        self.told: "dict[str, int]" = {}
        self.counts: "dict[int, int]" = {}
        self.library = ("/usr/", *[folder + "/" for folder in sys.path])

    def install(self) -> None:
        def hear(event: str, arguments: "tuple[Any, ...]") -> None:
            if event in ATTEMPTS:
                try:
                    for kind, target in ATTEMPTS[event](*arguments):
                        self.note(kind, target, event)
                except (RecursionError, MemoryError, TypeError, ValueError, AttributeError):
                    # An error here would take the place of the call. Anyone may raise an event, with any arguments.
                    pass

        on_refusal.append(lambda ban: self.note("ban", ban))
        sys.addaudithook(hear)

    def watch(self, holder: object, name: str, kind: str, target: str = "") -> None:
        """For a function that raises no event. Without a `target`, its first argument is that."""
        real = getattr(holder, name)

        def wrapper(subject: "Any", *rest: "Any") -> "Any":
            try:
                self.note(kind, target or text_of(subject))
                return real(subject, *rest)
            except BaseException as error:
                hide_own_frame(error)
                raise

        setattr(holder, name, wrapper)

    def watch_modules(self) -> None:
        import os
        self.watch(os.environ, "encodekey", "environment")
        self.watch(os.environb, "encodekey", "environment")
        self.watch(type(os.environ), "__iter__", "environment", WHOLE_ENVIRONMENT)
        # Only some versions raise an event for a thread.
        self.watch(sys.modules["_thread"], "start_new_thread", "thread", "thread")
        if hasattr(sys.modules.get("threading"), "_start_new_thread"):
            self.watch(sys.modules["threading"], "_start_new_thread", "thread", "thread")

    def note(self, kind: str, target: str, event: str = "") -> None:
        if self.told.get(kind) == MOST_OF_A_KIND or self.is_flooding(hash((kind, target))):
            return
        frame: "FrameType | None" = current_frame(1)
        direct = True
        while frame and not (place := self.recorder.place_of(frame, frame.f_lineno)):
            code, module = frame.f_code, frame.f_globals.get("__name__")
            if code.co_filename.startswith((*self.library, "<frozen ")):
                function = f"{module}.{code.co_name}"
                if kind != "ban" and function != event and (module in OWN_BUSINESS or function in OWN_BUSINESS):
                    return
                direct &= module in GO_BETWEENS and (kind != "environment" or module != "shutil")
            frame = frame.f_back
        if frame and place and self.is_programs(kind, target, direct):
            self.report((kind, *place, target[:LONGEST_FIELD]))

    def is_flooding(self, attempt: int) -> bool:
        """To find the line is slow, so an attempt that is made again and again is only sampled."""
        if len(self.counts) > MOST_COUNTS:
            self.counts.clear()
        count = self.counts[attempt] = self.counts.get(attempt, 0) + 1
        return count > ALWAYS_PLACED and count % SAMPLED_ONE_IN > 0

    def is_programs(self, kind: str, target: str, direct: bool) -> bool:
        """`direct` is whether the program asked for just this, and not for something that a library does with it."""
        if kind in ("environment", "dynamic-code"):
            return direct
        # The interpreter opens a source file, or "<string>", to quote a line of it.
        if kind == "read" and (target in self.recorder.files or target.startswith("<")):
            return False
        return kind not in ("read", "write") or (
            target not in NOT_FILES and (direct or not target.startswith(self.library)))

    def report(self, action: "tuple[str, int, int, str]") -> None:
        # To copy the environment is also to read each variable in it.
        if action not in self.reported and (*action[:3], WHOLE_ENVIRONMENT) not in self.reported:
            tell("action", *action)
            self.reported.add(action)
            self.told[action[0]] = self.told.get(action[0], 0) + 1
