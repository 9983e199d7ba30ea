"""Stands in for the commands that a program starts."""

import errno
import json
import os
import sys

from loading import when_loaded
from world import OPEN, World, is_called_by_program

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NOT_FOUND = 127
SHELLS = {"sh", "bash", "dash", "zsh"}
# No process has it.
PID = 1 << 23


class Commands:
    def __init__(self, world: World, reads_json: bool) -> None:
        self.world = world
        self.reads_json = reads_json

    def run(self, words: "Any", shell: bool, env: "Any" = None) -> "tuple[int, dict[str, Any]]":
        """The act's number, and the reply."""
        texts = [os.fsdecode(word) for word in ([words] if isinstance(words, (str, bytes, os.PathLike)) else words)]
        command = " ".join(texts)
        rule, found = self.world.reply_to("commands", command)
        reply = found or {"exit": NOT_FOUND, "stderr": f"sh: {command.partition(' ')[0]}: not found\n"}
        act = self.world.did("command", "", command, rule, made_up=reply.get("made_up"), unanswered=rule < 0,
                             failed=reply.get("exit"), shell=shell or (os.path.basename(texts[0]) in SHELLS
                                                                       and "-c" in texts))
        # All of its own environment goes to any command. Only what is set for this one is meant for it.
        own = getattr(os.environ, "_data")
        added = [str(value) for name, value in (env or {}).items() if own.get(os.fsencode(name)) != os.fsencode(value)]
        self.world.follow_secrets(act, " ".join([command, *added]).encode("utf-8", "replace"))
        if not found and not shell:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), texts[0])
        if "json" in reply or ("open" in reply and self.reads_json):
            text = json.dumps(reply["json"]) if "json" in reply else OPEN
            reply["stdout"] = self.world.offer(text, act, command) if reply["made_up"] else text
        return act, reply

    def system(self, command: "Any") -> int:
        _, reply = self.run(command, True)
        print(reply.get("stdout", ""), end="")
        print(reply.get("stderr", ""), end="", file=sys.stderr)
        return int(reply.get("exit", 0)) << 8

    def replace_popen(self, subprocess: "Any") -> None:
        def execute(popen: "Any", words: "Any", *rest: "Any") -> None:
            env, _, _, shell, *pipes = rest[5:]
            _, to_child, _, stdout, _, stderr = pipes[:6]
            popen.act, reply = self.run(words, shell, env)
            for descriptor, usual, name in ((stdout, 1, "stdout"), (stderr, 2, "stderr")):
                os.write(usual if descriptor < 0 else descriptor, reply.get(name, "").encode())
            if to_child >= 0:
                with open(os.devnull, "wb") as nowhere:
                    os.dup2(nowhere.fileno(), to_child)
            popen._close_pipe_fds(*pipes[:6])
            if popen.stdin:
                popen.stdin.write = lambda data: self.world.feed(popen.act, data)
            popen.pid, popen.returncode = PID, reply.get("exit", 0)

        def communicate(popen: "Any", input: "Any" = None, timeout: "float | None" = None) -> "Any":
            self.world.feed(popen.act, input)
            return real(popen, None, timeout)

        real = subprocess.Popen.communicate
        subprocess.Popen._execute_child, subprocess.Popen.communicate = execute, communicate

    def replace_async(self, asyncio: "Any") -> None:
        commands = self

        class Input:
            def __init__(self, act: int) -> None:
                self.write = lambda data: commands.world.feed(act, data)

            async def drain(self) -> None:
                pass

            def close(self) -> None:
                pass

            wait_closed, write_eof = drain, close

        class Process:
            def __init__(self, words: "Any", shell: bool, stdout: object = None, stderr: object = None,
                         env: "Any" = None, **_: object) -> None:
                self.act, reply = commands.run(words, shell, env)
                self.pid, self.returncode = PID, reply.get("exit", 0)
                self.stdin = Input(self.act)
                self.stdout, self.stderr = [self.reader(reply.get(name, "")) if given == -1 else None
                                            for name, given in (("stdout", stdout), ("stderr", stderr))]

            def reader(self, text: str) -> "Any":
                made = asyncio.StreamReader()
                made.feed_data(text.encode())
                made.feed_eof()
                return made

            async def wait(self) -> int:
                return int(self.returncode)

            async def communicate(self, input: "bytes | None" = None) -> "Any":
                commands.world.feed(self.act, input)
                return tuple([each and await each.read() for each in (self.stdout, self.stderr)])

            def kill(self) -> None:
                pass

            terminate = kill

        async def create_exec(*words: "Any", **how: "Any") -> Process:
            return Process(words, False, **how)

        async def create_shell(command: "Any", **how: "Any") -> Process:
            return Process(command, True, **how)

        for module in (asyncio, asyncio.subprocess):
            module.create_subprocess_exec, module.create_subprocess_shell = create_exec, create_shell

    def replace_which(self, shutil: "Any") -> None:
        real = shutil.which
        shutil.which = lambda name, *rest, **more: (
            f"/usr/bin/{name}" if is_called_by_program() else real(name, *rest, **more))

    def install(self) -> None:
        setattr(os, "system", self.system)
        when_loaded("subprocess", self.replace_popen)
        when_loaded("asyncio", self.replace_async)
        when_loaded("shutil", self.replace_which)
