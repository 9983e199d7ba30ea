"""Fails on a text that is not translated, or whose translation has other placeholders."""

import codecs
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LITERAL = r'"((?:[^"\\]|\\.)*)"'


def texts_in_the_code() -> set[str]:
    """Found without lupdate, which passes over or misplaces a call now and then."""
    texts = set()
    for folder in ("app", "engine", "ui"):
        for path in (ROOT / folder).rglob("*.[ch]*"):
            for call in re.finditer(rf"\btr\((?:\s*{LITERAL})+", path.read_text()):
                escaped = "".join(re.findall(LITERAL, call[0]))
                texts.add(codecs.decode(escaped.encode("latin-1", "backslashreplace"), "unicode_escape"))
    return texts


def marks(text: str) -> list[str]:
    return sorted(re.findall(r"%\d|&|\n", text))


def faults(file: Path) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        updated = shutil.copy(file, folder)
        subprocess.run([ROOT / "packaging/translate", updated], check=True, stdout=subprocess.DEVNULL)
        contexts = ElementTree.parse(updated).getroot()
    if len(list(contexts.iter("message"))) < len(list(ElementTree.parse(file).iter("message"))):
        yield "holds texts that the code no longer has"
    missed = texts_in_the_code()
    for context in contexts:
        if not context.findtext("name", "").startswith("arifos"):
            yield f"lupdate misread the context of {context.findtext('message/source')!r}"
        for message in context.iter("message"):
            source, translation = message.findtext("source", ""), message.findtext("translation", "")
            missed.discard(source)
            if not translation or message.find("translation[@type]") is not None:
                yield f"unfinished: {source!r}"
            elif marks(source) != marks(translation):
                yield f"other placeholders, shortcuts or lines than in {source!r}"
    yield from (f"lupdate does not see {text!r}" for text in sorted(missed))


def main() -> int:
    found = [f"{file.name}: {fault}" for file in (ROOT / "translations").glob("*.ts") for fault in faults(file)]
    print(*found, "Run packaging/translate, then finish the file in Qt Linguist." if found else "", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
