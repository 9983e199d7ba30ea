"""compile_guest.py SOURCE OUTPUT: writes one part of the Python guest as the bytecode that boot.py loads."""

import importlib.util
import marshal
import sys
from pathlib import Path

source, output = map(Path, sys.argv[1:])
code = compile(source.read_bytes(), f"<guest {source.stem}>", "exec")
output.parent.mkdir(parents=True, exist_ok=True)
output.write_bytes(importlib.util.MAGIC_NUMBER + marshal.dumps(code))
