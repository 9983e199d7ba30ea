"""Puts each case file in this folder through the installed command line, and holds each case to its verdict."""

import json
import subprocess
import sys
from pathlib import Path


def faults_in(file: Path) -> tuple[int, list[str]]:
    """How many cases the file has, and a line for each that went wrong."""
    cases = [json.loads(line) for line in file.read_text().splitlines()]
    policy = str(file.with_name("no-bans.json")) if file.name == "walls.jsonl" else "supermax"
    batch = subprocess.run(["arifos-sandbox", "batch", str(file), "--policy", policy], capture_output=True, check=False)
    records = [json.loads(line) for line in batch.stdout.splitlines()]
    faults = [] if len(records) == len(cases) else [f"{file.name}: {batch.stderr.decode()}"]
    for case, record in zip(cases, records):
        if record.get("verdict") != case.get("verdict", "ok") or record.get("mismatch"):
            faults.append(f"{file.name}: {case['id']}: {record.get('verdict')}: {record.get('summary')}")
    return len(cases), faults


def main() -> int:
    results = [faults_in(file) for file in sorted(Path(__file__).parent.glob("*.jsonl"))]
    total = sum(count for count, _ in results)
    faults = [fault for _, found in results for fault in found]
    print(*faults, f"{total} cases, {len(faults)} wrong", sep="\n")
    return 0 if total and not faults else 1


if __name__ == "__main__":
    sys.exit(main())
