"""Python against the same in GDScript, in one process: a call, a property, and a busy frame."""

import tempfile
from pathlib import Path

from benchmarks._sides import compare, show

LIMIT = 5
TITLES = {
    "call": "a typed call with two numbers",
    "position": "reading and setting position",
    "frame": "a frame of 1,000 nodes that move in _process",
}


def main(scratch: Path) -> bool:
    own, attached = zip(*compare("calls_project", TITLES, scratch, "--fixed-fps", 60), strict=True)
    worst = max(own), max(attached)
    show(f"the worst (limit {LIMIT})", worst)
    return max(worst) <= LIMIT


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        raise SystemExit(not main(Path(folder)))
