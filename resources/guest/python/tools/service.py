"""The far end of one connection: it reads a request of HTTP, and answers from the world."""

import base64
import json
import re

from world import OPEN, World, here

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What the stand-in for TLS sends in the place of a handshake.
SECURE = b"\x16secure"
REQUEST = re.compile(rb"([A-Z]+) (\S+) HTTP/1\.\d\r\n(.*?\r\n)??\r\n", re.DOTALL)
LEFT_OUT = {"content-length", "connection", "transfer-encoding"}


def unchunked(data: bytes) -> "bytes | None":
    body = b""
    while found := re.match(rb"([0-9a-fA-F]+)[^\r]*\r\n", data):
        size, data = int(found[1], 16), data[found.end():]
        if len(data) < size + 2 or not size:
            return body if len(data) >= 2 and not size else None
        body, data = body + data[:size], data[size + 2:]
    return None


def unpacked(body: bytes) -> bytes:
    import zlib
    try:
        return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(body, 1 << 24)
    except zlib.error:
        return b""


class Service:
    def __init__(self, world: World, host: str, port: int) -> None:
        self.world, self.host, self.port = world, host, port
        self.place = here()
        self.heard = b""
        # What there is to receive, or else "refused" or "timeout". Neither, until a whole request has come.
        self.reply: "bytes | None" = None
        self.error = ""

    def give_up(self) -> None:
        """It speaks something other than HTTP."""
        if self.reply is None and not self.error:
            self.world.did("other", "", f"{self.host}:{self.port}", place=self.place, unanswered=True)
            self.error = "refused"

    def hear(self, data: bytes, has_timeout: bool) -> None:
        self.heard += data
        self.place = here() or self.place
        text = self.heard.removeprefix(SECURE)
        if self.reply is not None or self.error or not text:
            return
        if not (request := REQUEST.match(text)):
            if not re.match(rb"[A-Z]+( \S*( H.*)?)?\Z", text.partition(b"\r\n")[0]):
                self.give_up()
            return
        headers, body = (request[3] or b"").lower(), text[request.end():]
        length = re.search(rb"(?m)^content-length: *(\d+)", headers)
        whole = unchunked(body) if b"transfer-encoding: chunked" in headers else body
        if whole is not None and len(whole) >= int(length[1] if length else 0):
            self.answer(request[1].decode(), request[2].decode("latin-1"), text + whole + unpacked(whole), has_timeout)

    def answer(self, method: str, path: str, sent: bytes, has_timeout: bool) -> None:
        scheme, usual = ("https", 443) if self.heard.startswith(SECURE) else ("http", 80)
        url = f"{scheme}://{self.host}{'' if self.port == usual else f':{self.port}'}{path}"
        rule, found = self.world.reply_to("http", f"{method} {url}")
        reply: "dict[str, Any]" = found or {"error": "refused"}
        status = reply.get("status", 200)
        act = self.world.did("http", method, url, rule, self.place, made_up=reply.get("made_up"), unanswered=rule < 0,
                             failed="error" in reply or status >= 400, no_timeout=not has_timeout)
        self.world.follow_secrets(act, sent)
        self.error = reply.get("error", "")
        if self.error:
            return
        is_json = "json" in reply or "open" in reply
        text = OPEN if "open" in reply else json.dumps(reply["json"]) if is_json else reply.get("text", "")
        if is_json and reply["made_up"]:
            text = self.world.offer(text, act, (method, url.partition("?")[0]))
        body = base64.b64decode(reply["base64"]) if "base64" in reply else text.encode()
        headers = {"content-type": "application/json" if is_json else "text/html; charset=utf-8",
                   **{name.lower(): value for name, value in reply.get("headers", {}).items()
                      if name.lower() not in LEFT_OUT}, "content-length": len(body), "connection": "close"}
        from http.client import responses
        lines = [f"HTTP/1.1 {status} {responses.get(status, 'Status')}", *[f"{a}: {b}" for a, b in headers.items()]]
        self.reply = "\r\n".join([*lines, "", ""]).encode() + (b"" if method == "HEAD" else body)
