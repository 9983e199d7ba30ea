"""Stands in for the host: its variables, its files, and the person who answers input()."""

import builtins
import os
import sys
import time
from functools import partial

from actions import WHOLE_ENVIRONMENT, Actions
from channel import tell
from clock import Clock
from commands import Commands
from compiler import SOURCES, read_source
from learning import watch_reading
from loading import when_loaded
from network import stand_in_for_network
from recorder import Recorder
from world import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Where the host's folders really are. Links lead there.
HOST = "/tmp/.host"
SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
MOVES = ("os.rename", "shutil.move")
LOOKERS = ("pathlib", "genericpath", "posixpath", "glob")
HALF_FULL_DISK = os.statvfs_result((4096, 4096, 1 << 28, 1 << 27, 1 << 27, 1 << 24, 1 << 23, 1 << 23, 0, 255))
real_stat = os.stat


def name_of(path: str) -> str:
    """As the world has it."""
    whole = os.path.abspath(path)
    return whole.removeprefix(HOST) if whole.startswith(HOST + "/") else whole.removeprefix("/tmp/")


def is_there(path: str) -> bool:
    return os.access(path, os.F_OK)


class Ledger(Actions):
    """Puts what the program does to files and variables into the transcript."""

    def __init__(self, world: World) -> None:
        super().__init__(Recorder({path: (file, sys.maxsize) for file, path in enumerate(SOURCES)}))
        self.world = world
        self.event = ""
        self.is_at_source = False

    def note(self, kind: str, target: str, event: str = "") -> None:
        if kind in ("read", "write", "delete", "environment"):
            # A move tells of its source, and then of where that goes.
            self.event, self.is_at_source = event, event in MOVES and not self.is_at_source
            super().note(kind, target, event)

    def report(self, action: "tuple[str, int, int, str]") -> None:
        kind, file, line, target = action
        world, event = self.world, self.event
        if kind == "environment":
            if not event and target != "HOME" and self.reported.isdisjoint([action, (*action[:3], WHOLE_ENVIRONMENT)]):
                self.reported.add(action)
                is_set = target == WHOLE_ENVIRONMENT or os.fsencode(target) in getattr(os.environ, "_data")
                world.did(kind, "", target, place=(file, line), unanswered=not is_set,
                          made_up=world.given.get("env", {}).get(target, {}).get("made_up"))
            return
        name = name_of(target)
        if event in MOVES and self.is_at_source:
            kind = "delete"
        is_folder = event in ("os.listdir", "os.scandir", "shutil.rmtree", "os.rmdir", "os.mkdir")
        given = world.given.get("files", {})
        entry = given.get(name) or given.get(name + "/") or {}
        lacks = not is_there(os.path.dirname(os.path.abspath(target)) if kind == "write" else target)
        act = world.did(kind, "folder" if is_folder else "", name, place=(file, line), unanswered=lacks,
                        made_up=kind == "read" and entry.get("made_up"))
        if entry.get("made_up") and "json" in entry:
            world.watch(entry["text"], act, name)

    def watch_looking(self) -> None:
        """To ask whether something is there raises no event."""
        def stat(path: "Any", **how: "Any") -> "Any":
            frame = sys._getframe(1)
            while frame.f_back and frame.f_globals.get("__name__", "").startswith(LOOKERS):
                frame = frame.f_back
            if frame.f_code.co_filename in SOURCES and not isinstance(path, int) and not is_there(path):
                tell("sought", name_of(os.fsdecode(path)))
            return real_stat(path, **how)

        setattr(os, "stat", partial(stat))


def answer_questions(world: World) -> None:
    real = builtins.input

    def answer(prompt: object = "", **_: object) -> str:
        question = " ".join(str(prompt).split())
        rule, reply = world.reply_to("input", question)
        world.did("read", "input", question, rule, unanswered=rule < 0, made_up=reply and reply["made_up"])
        if not reply:
            return real(prompt)
        print(prompt, end="")
        return str(reply.get("text", "1"))

    setattr(builtins, "input", answer)
    setattr(os, "get_terminal_size", lambda *_: os.terminal_size((80, 24)))
    when_loaded("getpass", lambda module: setattr(module, "getpass", answer))


def hide_links() -> None:
    """The first folder of a host's path is a link, which the program is not to notice."""
    def target_of(path: "Any") -> "Any":
        target = os.readlink(str(path)) if os.path.islink(str(path)) else ""
        return target if target.startswith(HOST) else path

    def follow(module: "Any", name: str) -> None:
        real = getattr(module, name)
        # An older pathlib keeps these in a class, where a function would become a method.
        setattr(module, name, partial(lambda *paths, **how: real(*map(target_of, paths), **how)))

    def realpath(path: "Any", real: "Any" = os.path.realpath, **how: "Any") -> "Any":
        whole = real(path, **how)
        return whole.removeprefix(HOST) if isinstance(whole, str) and whole.startswith(HOST + "/") else whole

    # It looks at os's own functions as it loads.
    import shutil
    follow(shutil, "rmtree")
    for name in ("remove", "unlink", "rename", "replace", "rmdir"):
        follow(os, name)
    setattr(os.path, "realpath", partial(realpath))


def count_output(world: World) -> None:
    raw: "Any" = sys.stdout.buffer
    real = raw.write

    def write(data: "Any") -> "Any":
        written = real(data)
        world.printed += written or 0
        return written

    raw.write = write


def install(text: bytes, invents: bool) -> None:
    world, texts = World(text, invents), b"".join(map(read_source, range(len(SOURCES))))
    os.environ.update({name: each["value"] for name, each in world.given.get("env", {}).items()})
    for path, entry in world.given.get("files", {}).items():
        if age := entry.get("age"):
            then = time.time() - float(age[:-1]) * SECONDS[age[-1]]
            os.utime(path, (then, then))
    clock = Clock(world)
    # These packages need the dates that are written in C.
    clock.install(b"sleep" in texts and not any(name in texts for name in (b"pandas", b"numpy", b"zoneinfo")))
    stand_in_for_network(world, clock)
    Commands(world, b"json" in texts).install()
    answer_questions(world)
    hide_links()
    setattr(os, "statvfs", lambda _: HALF_FULL_DISK)
    count_output(world)
    ledger = Ledger(world)
    ledger.watch_modules()
    ledger.install()
    if invents:
        watch_reading(world)
        ledger.watch_looking()
