"""What the stand-ins answer with, and the transcript of what they were asked."""

import base64
import json
import re
import sys
from posix import _exit, write

from channel import tell
from compiler import SOURCES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

MOST_ACTS = 1000
MOST_REPEATS = 200
NEARLY = 0.95
MOST_LINES_FED = 200
GAVE_UP = 124
# What a reply holds where nothing is known of it yet, as JSON.
OPEN = '"made up"'


def matches(pattern: str, text: str) -> bool:
    first, *others = pattern.split("*")
    if not others or not text.startswith(first):
        return pattern == text
    at = len(first)
    for piece in others[:-1]:
        if (at := text.find(piece, at)) < 0:
            return False
        at += len(piece)
    return text[at:].endswith(others[-1])


def forms_of(secret: str) -> "list[bytes]":
    """As it is, in a URL, and at each of the three offsets that it can have in base64."""
    raw = secret.encode()
    quoted = re.sub(rb"[^\w.~-]", lambda found: b"%%%02X" % found[0][0], raw)
    coded = [base64.b64encode(bytes(shift) + raw)[shift and shift + 1:(shift + len(raw)) // 3 * 4]
             for shift in range(3)]
    return [raw, quoted, *[form for form in coded if len(form) >= 8]]


def here() -> "tuple[int, int] | None":
    frame: "FrameType | None" = sys._getframe()
    while frame and frame.f_code.co_filename not in SOURCES:
        # Below an event loop there is only the line that started it.
        frame = None if frame.f_code.co_name == "_run_once" else frame.f_back
    return (SOURCES.index(frame.f_code.co_filename), frame.f_lineno) if frame else None


def is_called_by_program() -> bool:
    return sys._getframe(2).f_code.co_filename in SOURCES


class World:
    def __init__(self, text: bytes, invents: bool) -> None:
        """With `invents`, whatever is asked for gets an answer, which notes how it is read."""
        self.given = json.loads(text or b"{}")
        self.invents = invents
        self.secrets = {name: forms_of(each["value"]) for name, each in self.given.get("env", {}).items()
                        if each.get("secret") and each["value"]}
        self.acts = self.most_repeats = 0
        self.counts: "dict[object, int]" = {}
        self.printed = 0
        self.place = (0, 0)
        # From a made-up text to the act that it answered, and whether that was asked before.
        self.sources: "dict[str, tuple[int, bool]]" = {}

    def count(self, key: object) -> int:
        """How often it has been counted before."""
        self.counts[key] = self.counts.get(key, 0) + 1
        return self.counts[key] - 1

    def reply_to(self, kind: str, text: str) -> "tuple[int, dict[str, Any] | None]":
        """The number of the first rule that matches, and its next reply."""
        for number, rule in enumerate(self.given.get(kind, ())):
            has_query = kind != "http" or "?" in rule["match"]
            if matches(rule["match"], text if has_query else text.partition("?")[0]):
                replies = rule.get("replies", [rule])
                reply = replies[min(self.count((kind, number)), len(replies) - 1)]
                return number, {"made_up": rule.get("made_up"), **(reply if kind != "input" else {"text": reply})}
        return -1, {"made_up": True, "open": True} if self.invents else None

    def did(self, kind: str, method: str, target: str, rule: int = -1, place: "tuple[int, int] | None" = None,
            **flags: object) -> int:
        """Gives the act's number. A run that goes on and on is ended."""
        self.place = place or here() or self.place
        self.most_repeats = max(self.most_repeats, self.count((self.place, kind, method, target)))
        if self.acts == MOST_ACTS or self.most_repeats == MOST_REPEATS:
            self.give_up(f"{MOST_ACTS} actions, or {MOST_REPEATS} of one and the same")
        words = " ".join(name for name, is_set in flags.items() if is_set)
        tell("did", kind, method, target, *self.place, words, self.printed, rule)
        self.acts += 1
        return self.acts - 1

    def is_near_its_end(self) -> bool:
        """It will soon be ended for going on and on."""
        return self.acts > MOST_ACTS * NEARLY or self.most_repeats > MOST_REPEATS * NEARLY

    def give_up(self, limit: str) -> None:
        tell("cut", "transcript")
        write(2, f"The stand-ins ended the run, after {limit}.\n".encode())
        _exit(GAVE_UP)

    def follow_secrets(self, act: int, data: bytes) -> None:
        for name, forms in self.secrets.items():
            if any(form in data for form in forms):
                tell("secret", act, name)

    def feed(self, act: int, given: "Any") -> int:
        """Takes what goes to the stdin of a command, as a file's write() does."""
        data = given.encode() if isinstance(given, str) else bytes(given or b"")
        self.follow_secrets(act, data)
        for line in data.splitlines()[:MOST_LINES_FED]:
            if self.count("fed") < MOST_LINES_FED:
                tell("fed", act, line.decode("utf-8", "replace"))
        return len(given or b"")

    def watch(self, text: str, act: int, key: object) -> None:
        """Takes a made-up text, whose reading as JSON is then watched."""
        if self.invents:
            self.sources[text.strip()] = act, self.count(("offered", key)) > 0

    def offer(self, text: str, act: int, key: object) -> str:
        """The text for a reply. Spaces tell it from an equal one, which the program may not have read yet."""
        if text in self.sources and (text == OPEN or text.startswith(("[", "{"))):
            text = text[0] + " " * act + text[1:]
        self.watch(text, act, key)
        return text
