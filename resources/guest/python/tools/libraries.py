"""Keeps the policy's packages from trying what the kernel would deny, and has plots leave a picture.

Nothing here excuses a denial. A call that is not kept from the kernel still makes the run a violation.
"""
import sys

from loading import when_loaded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

# The packages run these to learn about the host, and manage without them.
HOST_PROBES = {"fc-list", "file", "lscpu", "uname"}
# They do so in these modules, or by way of `platform`. Any other call may be one that the program had them pass on.
PROBING_MODULES = ("matplotlib.font_manager", "numpy.testing.", "platform")


def spare_probes(subprocess: "Any", folders: "tuple[str, ...]") -> None:
    real = subprocess.Popen._execute_child

    def is_probe(frame: "FrameType | None") -> bool:
        is_probing = False
        while frame:
            module = str(frame.f_globals.get("__name__"))
            is_probing |= module.startswith(PROBING_MODULES)
            if module not in ("subprocess", "platform", "functools"):
                return is_probing and frame.f_code.co_filename.startswith(folders)
            frame = frame.f_back
        return False

    def execute(self: "Any", command: "Any", *rest: "Any") -> None:
        name = command[0] if isinstance(command, list) and command else command
        if isinstance(name, str) and name in HOST_PROBES and is_probe(sys._getframe(1)):
            raise FileNotFoundError(2, "No such file or directory", name)
        real(self, command, *rest)

    subprocess.Popen._execute_child = execute


def spare_timer(threading: "Any") -> None:
    """matplotlib starts one to say that finding the fonts is taking a while."""
    def start(self: "Any") -> None:
        if sys._getframe(1).f_globals.get("__name__") != "matplotlib.font_manager":
            threading.Thread.start(self)

    threading.Timer.start = start


def spare_ipv6_probe(socket: "Any") -> None:
    """Unless told that there is none, urllib3 opens a socket as it loads, to see whether IPv6 works."""
    socket.has_ipv6 = False


def drop_font_cache(_: "Any") -> None:
    """It would be of use only to a later run, and is no file of the program's."""
    shutil, os = sys.modules["shutil"], sys.modules["os"]
    if os.environ.get("MPLCONFIGDIR") == "/tmp/.matplotlib":
        shutil.rmtree("/tmp/.matplotlib", ignore_errors=True)


def show_as_pictures(pyplot: "Any") -> None:
    shown: "list[str]" = []

    def save(figure: "Any", *_: object, **__: object) -> None:
        while not shown or sys.modules["os"].path.exists(shown[-1]):
            shown.append(f"/tmp/figure-{len(shown) + 1}.png")
        figure.savefig(shown[-1])

    def show(*_: object, block: "bool | None" = None) -> None:
        for number in pyplot.get_fignums():
            save(pyplot.figure(number))
        # As when the reader has closed the windows.
        if block is not False:
            pyplot.close("all")

    pyplot.show = show
    pyplot.Figure.show = save
    # There is no display for any other backend to draw on.
    pyplot.switch_backend("agg")
    setattr(sys.modules["matplotlib"], "use", lambda *_, **__: None)


def install(search_path: "list[str]") -> None:
    folders = tuple(folder + "/" for folder in search_path)
    when_loaded("subprocess", lambda module: spare_probes(module, folders))
    when_loaded("threading", spare_timer)
    when_loaded("socket", spare_ipv6_probe)
    when_loaded("matplotlib.font_manager", drop_font_cache)
    when_loaded("matplotlib.pyplot", show_as_pictures)
