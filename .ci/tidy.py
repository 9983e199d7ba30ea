"""Runs clang-tidy on each unit whose text, headers or flags have changed since it last passed."""

import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
CONFIG = ROOT / ".clang-tidy"
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "arifos-sandbox-tidy"


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def project_inputs() -> dict[Path, list[Path]]:
    """For each unit that has any, the project's files that it was built from. A unit is a folder's sources."""
    inputs = {}
    for record in output_of("ninja", "-C", str(BUILD), "-t", "deps").split("\n\n"):
        paths = [Path(os.path.normpath(BUILD / line.strip())) for line in record.splitlines()[1:]]
        own = [path for path in paths if path.is_relative_to(ROOT) and not path.is_relative_to(BUILD)]
        if own and (own[0] == paths[0] or paths[0].parent.name == "Unity"):
            inputs[paths[0]] = sorted(set(own))
    return inputs


def check(source: Path, passed: Path) -> bool:
    command = ["clang-tidy", "--quiet", "--extra-arg=-Wno-unknown-warning-option", f"--config-file={CONFIG}"]
    result = subprocess.run([*command, "-p", str(BUILD), str(source)], capture_output=True, text=True)
    if result.returncode == 0:
        passed.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    setup = output_of("clang-tidy", "--version") + CONFIG.read_text()
    inputs = project_inputs()
    due = []
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        if source not in inputs:
            continue
        flags = entry["command"].replace(str(ROOT), "").replace(" -Werror", "")
        digest = hashlib.sha256((setup + flags).encode())
        for path in inputs[source]:
            digest.update(path.read_bytes())
        if not (passed := CACHE / digest.hexdigest()).exists():
            due.append((source, passed))
    print(f"clang-tidy: {len(due)} units to check", flush=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(lambda job: check(*job), due))) else 1


if __name__ == "__main__":
    sys.exit(main())
