# Observes one thing about the jail, named on stdin, and prints it in the prompt's own words.
# Words in square brackets only make a sentence of it.
import errno
import glob
import os
import socket
import sys
import threading
import time
from typing import Callable

fact, limit, _, _, folder = input().split()


def outcome(attempt: Callable[[], object]) -> str:
    try:
        attempt()
    except (PermissionError, RuntimeError):
        return "denied"
    return "allowed"


def names(items: "set[str]") -> str:
    return ", ".join(sorted(items)) or "none"


if fact == "identity":
    print(f"It runs as uid {os.getuid()} and gid {os.getgid()}")
elif fact == "privilege":
    status = open("/proc/self/status").read().splitlines()
    held = any(int(line.split()[1], 16) for line in status if line.startswith("Cap"))
    print(f"It has {'some' if held else 'no'} capabilities")
    print("[It ]cannot gain any" if "NoNewPrivs:\t1" in status else "It can gain more")
elif fact == "network":
    interfaces = {line.split(":")[0].strip() for line in open("/proc/net/dev").readlines()[2:]}
    active = {name for name in interfaces if not name.startswith(("tunl", "sit", "gre", "erspan", "ip_vti", "ip6"))}
    print(f"The only network interface is {names(active)}, with {len(open('/proc/net/route').readlines()[1:])} routes")
    print(f"Opening a network socket is {outcome(lambda: socket.socket().close())}")
elif fact == "files":
    places = {line.split()[1] for line in open("/proc/self/mounts")}
    writable = {path for path in places if os.path.isdir(path) and not os.statvfs(path).f_flag & os.ST_RDONLY}
    print(f"Only {names(writable)} is writable")
    print("It is the working folder" if os.getcwd() in writable else "It is not the working folder")
    own = [name for name in os.listdir() if not any(f"{path}/".startswith(f"/tmp/{name}/") for path in places)]
    print("[It ]starts with files" if own else "[It ]starts empty")
    print(f"[It ]holds #{os.statvfs('.').f_blocks * os.statvfs('.').f_frsize}#")
elif fact == "at-time":
    print("What it has printed by then is kept")
    time.sleep(int(limit) / 1000 + 0.1)
elif fact == "at-memory":
    try:
        bytes(200 << 20)
        print("At the memory limit an allocation succeeds")
    except MemoryError as error:
        print(f"At the memory limit an allocation fails with {type(error).__name__}")
elif fact == "at-tmp":
    try:
        with open("big", "wb") as file:
            file.write(bytes(100_000))
        print("When /tmp is full a write succeeds")
    except OSError as error:
        print(f"When /tmp is full a write fails with {errno.errorcode[error.errno or 0]}")
elif fact == "output":
    for _block in range(int(limit) // 65536 + 1):
        print("." * 65536)
    time.sleep(0.5)
elif fact == "processes":
    print(f"Starting a process is {outcome(lambda: os.waitpid(os.fork() or os._exit(0), 0))}")
elif fact == "stand-ins":
    print("The usual clients of HTTP and the usual ways to run a command are answered by stand-ins"
          if socket.socket.__module__ != "socket" and os.system("false") == 0 else "Nothing stands in")
elif fact == "threads":
    print(f"Starting a thread is {outcome(threading.Thread().start)}")
elif fact == "libraries":
    folders = [*glob.glob("/usr/lib*/python3*/*-packages"), *glob.glob("/usr/local/lib*/python3*/*-packages"),
               *[path for path in sys.path if path.endswith("-packages")], f"{folder}/packages"]
    entries = [os.path.basename(path) for place in folders for path in glob.glob(f"{place}/*")]
    packages = {entry.split(".")[0] for entry in entries if not entry.endswith("-info")}
    print(f"Other packages that it can import: {names(packages)}.")
elif fact == "channels":
    print("[It ]gets arguments" if sys.argv[1:] else "[It ]gets no arguments")
    variables = "those of the caller" if "ARIFOS_CANARY" in os.environ else names(set(os.environ))
    print(f"Its environment variables are: {variables}.")
