"""The guard: refuses banned names that the program computes while it runs.

It wraps the real functions and asks who is calling, so the standard library stays free to use them.
It is an aid that a determined program can get around. The kernel is the boundary.
"""

import builtins
import sys

from bans import Bans
from change import is_change
from channel import tell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, Callable, NoReturn

# warnings and logging pass over frames of this name when they look for the caller.
WRAPPER_FILE = "<guest guard, like importlib._bootstrap>"
# These read their caller's frame, so a wrapper would break them for the library. The check still finds them.
UNWRAPPABLE = {"builtins.dir", "builtins.globals", "builtins.locals", "builtins.vars", "sys._getframe"}
# Library code that imports whatever its caller names.
GO_BETWEENS = ("/importlib/__init__.py", "/pkgutil.py", "<frozen importlib._bootstrap>")

real_import = builtins.__import__
current_frame = sys._getframe
on_refusal: "list[Callable[[str], None]]" = []


def refuse(ban: str) -> "NoReturn":
    for listener in on_refusal:
        listener(ban)
    tell("ban", ban)
    raise PermissionError(f"{ban} is banned by the policy")


def hide_own_frame(error: BaseException) -> None:
    error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next


def disguised(wrapper: "Any", real: "Any") -> "Any":
    wrapper.__code__ = wrapper.__code__.replace(co_filename=WRAPPER_FILE)
    for attribute in ("__name__", "__qualname__", "__module__", "__doc__"):
        setattr(wrapper, attribute, getattr(real, attribute))
    return wrapper


def import_opcode() -> int:
    """The number of IMPORT_NAME, which differs between versions. Importing `opcode` would cost more."""
    seen = []

    def spy(*_: object) -> None:
        frame = current_frame(1)
        seen.append(frame.f_code.co_code[frame.f_lasti])

    exec("import x", {"__builtins__": {"__import__": spy}})
    return seen[0]


def is_outside_tmp(folder: str) -> bool:
    """A policy's PYTHONPATH may name the program's own folder."""
    return folder.startswith("/") and folder.strip("/") != "" and not folder.startswith("/tmp/")


class Guard:
    def __init__(self, bans: Bans) -> None:
        self.bans = bans
        self.library = (*filter(is_outside_tmp, [folder + "/" for folder in sys.path]), "<frozen ", "<guest ")

    def install(self) -> None:
        if not self.bans.spelled:
            return
        opcode = import_opcode()
        for name, ban in self.bans.spelled.items():
            if name != "builtins.__import__" and name not in UNWRAPPABLE:
                self.wrap_function(name, ban)
        self.wrap_import(opcode)
        self.wrap_import_module()

    def is_program(self, frame: "FrameType | None") -> bool:
        """Most of a project is not on trial, so its bans are left to the check."""
        return not is_change() and (frame is None or not frame.f_code.co_filename.startswith(self.library))

    def wrap_function(self, name: str, ban: str) -> None:
        module_name, _, attribute = name.rpartition(".")
        # os copies most of its functions from posix when it is imported, which may be never.
        if module_name == "os" and "os" not in sys.modules and hasattr(sys.modules["posix"], attribute):
            module_name = "posix"
        try:
            module = real_import(module_name, fromlist=["_"])
        except (ImportError, ValueError):
            return
        real = getattr(module, attribute, None)
        if isinstance(real, (type(len), type(refuse), type(self.install))):
            wrapper = self.scoped(real, ban) if name in ("builtins.eval", "builtins.exec") else self.plain(real, ban)
            for holder in (module, sys.modules["posix"]):
                if getattr(holder, attribute, None) is real:
                    setattr(holder, attribute, disguised(wrapper, real))

    def plain(self, real: "Callable[..., Any]", ban: str) -> "Callable[..., Any]":
        def wrapper(*args: "Any", **kwargs: "Any") -> "Any":
            if self.is_program(current_frame().f_back):
                refuse(ban)
            try:
                return real(*args, **kwargs)
            except BaseException as error:
                hide_own_frame(error)
                raise

        return wrapper

    def scoped(self, real: "Callable[..., Any]", ban: str) -> "Callable[..., Any]":
        """eval and exec default to their caller's variables, which must not become the wrapper's."""

        def wrapper(source: "Any", globals: "Any" = None, locals: "Any" = None, **kwargs: "Any") -> "Any":
            caller = current_frame().f_back
            if caller is None or self.is_program(caller):
                refuse(ban)
            if globals is None:
                globals, locals = caller.f_globals, caller.f_locals if locals is None else locals
            # They would otherwise get the builtins of this frame, which are the guest's own.
            if isinstance(globals, dict) and "__builtins__" not in dict.keys(globals):
                dict.__setitem__(globals, "__builtins__", caller.f_builtins)
            try:
                return real(source, globals, locals, **kwargs)
            except BaseException as error:
                hide_own_frame(error)
                raise

        return wrapper

    def wrap_import(self, opcode: int) -> None:
        own_ban = self.bans.spelled.get("builtins.__import__")
        cleared: "set[str]" = set()

        def wrapper(name: str, globals: "Any" = None, locals: "Any" = None, fromlist: "Any" = (),
                    level: int = 0) -> "Any":
            # An import statement passes None for fromlist, and most name a module that has been seen before.
            if fromlist is not None or name not in cleared:
                caller = current_frame().f_back
                if self.is_program(caller):
                    # C code that imports on the program's behalf passes an empty list.
                    implicit = caller is None or caller.f_code.co_code[caller.f_lasti] == opcode or (
                        fromlist == [] and globals is caller.f_globals)
                    if own_ban and not implicit:
                        refuse(own_ban)
                    self.check_module(name)
                    cleared.add(name)
            try:
                return real_import(name, globals, locals, fromlist, level)
            except BaseException as error:
                hide_own_frame(error)
                raise

        builtins.__import__ = disguised(wrapper, real_import)

    def wrap_import_module(self) -> None:
        """importlib.import_module and its kin all come down to this one function."""
        bootstrap: "Any" = sys.modules["_frozen_importlib"]
        real = bootstrap._gcd_import

        def wrapper(name: str, package: "str | None" = None, level: int = 0) -> "Any":
            caller = current_frame().f_back
            while caller and caller.f_code.co_filename.endswith(GO_BETWEENS):
                caller = caller.f_back
            if self.is_program(caller):
                self.check_module(f"{package}.{name}" if level else name)
            try:
                return real(name, package, level)
            except BaseException as error:
                hide_own_frame(error)
                raise

        bootstrap._gcd_import = disguised(wrapper, real)

    def check_module(self, name: object) -> None:
        if isinstance(name, str) and (ban := self.bans.covering(name)):
            refuse(ban)
