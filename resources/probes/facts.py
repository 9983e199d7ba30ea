# Observes one thing about the jail, named on stdin, and prints it in the prompt's own words.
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
    print(f"uid {os.getuid()} and gid {os.getgid()}")
elif fact == "privilege":
    status = open("/proc/self/status").read().splitlines()
    held = any(int(line.split()[1], 16) for line in status if line.startswith("Cap"))
    print(f"has {'some' if held else 'no'} capabilities")
    print("cannot gain any" if "NoNewPrivs:\t1" in status else "can gain more")
elif fact == "network":
    interfaces = {line.split(":")[0].strip() for line in open("/proc/net/dev").readlines()[2:]}
    active = {name for name in interfaces if not name.startswith(("tunl", "sit", "gre", "erspan", "ip_vti", "ip6"))}
    print(f"interface is {names(active)}, with {len(open('/proc/net/route').readlines()[1:])} routes")
    print(f"socket is {outcome(lambda: socket.socket().close())}")
elif fact == "files":
    places = {line.split()[1] for line in open("/proc/self/mounts")}
    writable = {path for path in places if os.path.isdir(path) and not os.statvfs(path).f_flag & os.ST_RDONLY}
    print(f"Only {names(writable)} is writable")
    print("is the working folder" if os.getcwd() in writable else "is not the working folder")
    own = [name for name in os.listdir() if not any(f"{path}/".startswith(f"/tmp/{name}/") for path in places)]
    print("starts with files" if own else "starts empty")
    print(f"holds #{os.statvfs('.').f_blocks * os.statvfs('.').f_frsize}# in")
elif fact == "at-time":
    print("What it has printed by then is kept")
    time.sleep(int(limit) / 1000 + 0.1)
elif fact == "at-memory":
    try:
        bytes(200 << 20)
        print("an allocation succeeds")
    except MemoryError as error:
        print(f"an allocation fails with {type(error).__name__}")
elif fact == "at-tmp":
    try:
        with open("big", "wb") as file:
            file.write(bytes(100_000))
        print("a write succeeds")
    except OSError as error:
        print(f"a write fails with {errno.errorcode[error.errno or 0]}")
elif fact == "output":
    for _block in range(int(limit) // 65536 + 1):
        print("." * 65536)
    time.sleep(0.5)
elif fact == "processes":
    print(f"Starting a process is {outcome(lambda: os.waitpid(os.fork() or os._exit(0), 0))}")
elif fact == "threads":
    print(f"Starting a thread is {outcome(threading.Thread().start)}")
elif fact == "libraries":
    folders = [*glob.glob("/usr/lib*/python3*/*-packages"), *glob.glob("/usr/local/lib*/python3*/*-packages"),
               *[path for path in sys.path if path.endswith("-packages")], f"{folder}/packages"]
    entries = [os.path.basename(path) for place in folders for path in glob.glob(f"{place}/*")]
    print(f"that it can import: {names({entry.split('.')[0] for entry in entries if not entry.endswith('-info')})}.")
elif fact == "channels":
    print("gets arguments" if sys.argv[1:] else "gets no arguments")
    print(f"variables are: {names(set(os.environ)) if 'ARIFOS_CANARY' not in os.environ else 'those of the caller'}.")
