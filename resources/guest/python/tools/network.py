"""Stands in for sockets and for TLS, below every client of HTTP. No socket of the network is ever opened."""

import errno
import sys

from clock import Clock
from loading import when_loaded
from service import SECURE, Service
from world import World

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# As long as the kernel would try.
LONGEST_WAIT = 900


def certificate_of(host: "str | None") -> "dict[str, Any]":
    return {"subject": ((("commonName", host),),), "subjectAltName": (("DNS", host), ("IP Address", host))}


def refusal() -> OSError:
    """httpx knows a host that is down from any other error by the call that failed."""
    frame: "Any" = sys._getframe()
    while frame and not frame.f_globals.get("__name__", "").startswith("httpcore._sync"):
        frame = frame.f_back
    kind = sys.modules["httpcore"].ConnectError if frame else ConnectionRefusedError
    return kind(errno.ECONNREFUSED, "Connection refused")  # type: ignore[no-any-return]


class Secured:
    """What clients ask of a connection with TLS."""

    server_hostname: "str | None" = None

    def getpeercert(self, binary_form: bool = False) -> "Any":
        return b"" if binary_form else certificate_of(self.server_hostname)

    def version(self) -> str:
        return "TLSv1.3"

    def cipher(self) -> "tuple[str, str, int]":
        return "TLS_AES_256_GCM_SHA384", self.version(), 256

    def nothing(self, *_: object) -> None:
        pass

    do_handshake = selected_alpn_protocol = compression = shared_ciphers = get_channel_binding = unwrap = nothing


class Passage(Secured):
    """In the place of an SSLObject, it lets all through as it is."""

    def __init__(self, incoming: "Any", outgoing: "Any", server_side: bool = False,
                 server_hostname: "str | None" = None, session: object = None) -> None:
        self.incoming, self.write = incoming, outgoing.write
        self.server_side, self.server_hostname = server_side, server_hostname
        self.write(SECURE)

    def read(self, size: int = 1024, buffer: "Any" = None) -> "Any":
        data = self.incoming.read(size)
        if not data and not self.incoming.eof:
            raise sys.modules["ssl"].SSLWantReadError()
        if buffer is not None:
            buffer[:len(data)] = data
        return data if buffer is None else len(data)


class Connection(Secured):
    """Comes before the real class of sockets. Its descriptor is one of a pair, which only says when to read."""

    world: World
    clock: Clock
    hosts: "dict[str, str]" = {}
    family = 2
    far: "Any"
    service: Service

    def connect(self, address: "Any") -> None:
        self.address = tuple(address[:2])
        self.service = Service(self.world, self.hosts.get(address[0], address[0]), int(address[1]))

    def connect_ex(self, address: "Any") -> int:
        self.connect(address)
        self.service.give_up()
        return errno.ECONNREFUSED

    def bind(self, *details: "Any") -> None:
        self.connect(details[-1])
        self.service.give_up()
        raise OSError(errno.ENETDOWN, "Network is down")

    sendto = bind

    def getpeername(self) -> "Any":
        return self.address

    getsockname = getpeername

    def getsockopt(self, *_: object) -> int:
        return 0

    setsockopt = shutdown = Secured.nothing

    def send(self: "Any", data: "Any", *_: object) -> int:
        self.service.hear(bytes(data), self.gettimeout() is not None)
        if self.service.error == "refused":
            raise refusal()
        if self.service.reply is not None:
            self.far.close()
        return memoryview(data).nbytes

    def sendall(self, data: "Any", *_: object) -> None:
        self.send(data)

    def sendmsg(self, pieces: "Any", *_: object) -> int:
        return self.send(b"".join(pieces))

    def recv(self: "Any", size: int, *_: object) -> bytes:
        service, timeout = self.service, self.gettimeout()
        if service.reply is not None:
            data, service.reply = service.reply[:size], service.reply[size:]
            return bytes(data)
        if timeout == 0:
            raise BlockingIOError
        service.give_up()
        if service.error == "refused":
            raise refusal()
        self.clock.advance(timeout or LONGEST_WAIT)
        raise sys.modules["socket"].timeout("timed out")

    def recv_into(self, buffer: "Any", size: int = 0, *_: object) -> int:
        data = self.recv(size or len(buffer))
        buffer[:len(data)] = data
        return len(data)


def address_of(host: "Any") -> str:
    """One that is kept for benchmarks, and leads nowhere."""
    name = host.decode() if isinstance(host, bytes) else host or "localhost"
    known = {each: address for address, each in Connection.hosts.items()}
    address = known.get(name, f"198.18.{len(known) // 250}.{len(known) % 250 + 1}")
    Connection.hosts[address] = name
    return address


def replace_sockets(socket: "Any") -> None:
    real = socket.socket

    def new(kind: "Any", family: int = -1, type: int = -1, proto: int = -1, fileno: "int | None" = None) -> "Any":
        if fileno is not None or family == socket.AF_UNIX:
            return real(family, type, proto, fileno)
        made, (near, far) = real.__new__(kind), socket.socketpair()
        real.__init__(made, socket.AF_UNIX, socket.SOCK_STREAM, 0, near.detach())
        made.far = far
        return made

    def close(connection: "Any") -> None:
        # To see whether a port is open is no HTTP either.
        if hasattr(connection, "service") and not connection.service.heard:
            connection.service.give_up()
        connection.far.close()
        real.close(connection)

    socket.socket = type("socket", (Connection, real),
                         {"__new__": new, "__init__": lambda *_, **__: None, "close": close})
    socket.has_ipv6 = False
    socket.gethostbyname = address_of
    socket.getfqdn = lambda name="": name or socket.gethostname()
    socket.getaddrinfo = lambda host, port, *_, **__: [
        (socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP, "", (address_of(host), int(port or 0)))]


def replace_tls(ssl: "Any") -> None:
    def wrap_socket(_: object, sock: "Any", *__: object, server_hostname: "str | None" = None, **___: object) -> "Any":
        sock.server_hostname = server_hostname
        sock.send(SECURE)
        return sock

    ssl.SSLContext.wrap_socket = wrap_socket
    ssl.SSLContext.wrap_bio = lambda _, *args, **more: Passage(*args, **more)
    ssl.SSLContext.load_verify_locations = ssl.SSLContext.load_default_certs = lambda *_, **__: None


def spare_resolver_thread(events: "Any") -> None:
    async def getaddrinfo(_: object, host: "Any", port: "Any", **__: object) -> "Any":
        return sys.modules["socket"].getaddrinfo(host, port)

    events.BaseEventLoop.getaddrinfo = getaddrinfo


def stand_in_for_network(world: World, clock: Clock) -> None:
    Connection.world, Connection.clock = world, clock
    when_loaded("socket", replace_sockets)
    when_loaded("ssl", replace_tls)
    when_loaded("asyncio.base_events", spare_resolver_thread)
