"""What a begin/end pair costs under `learning`, among 10 named encounters and among 1,000."""

import re
import tempfile
from pathlib import Path

from fairway_tools.project import set_up
from tests.engine.harness.processes import Godot

FRAME_US = 1e6 / 60


def main(scratch: Path) -> bool:
    with Godot(set_up().command(), scratch) as godot:
        log = godot.run("--script", "res://benchmarks/encounters.gd")
    few, many = map(float, re.findall(r"pair (\S+) us", log))
    print(f"a pair among 1,000: {many:.0f} us, {many / FRAME_US:.2%} of a 60 Hz frame (limit 1%)")
    print(f"  {many / few:.2f} times a pair among 10")
    return many < FRAME_US / 100


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        raise SystemExit(not main(Path(folder)))
