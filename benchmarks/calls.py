"""Python against the same in GDScript, in one process: a call, a property, and a busy frame."""

import re
import tempfile
from pathlib import Path

from fairway_tools.project import set_up
from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import copy_project

LIMIT = 5
TITLES = {
    "call": "a typed call with two numbers",
    "position": "reading and setting position",
    "frame": "a frame of 1,000 nodes that move in _process",
}


def main(scratch: Path) -> bool:
    project = set_up()
    movers = copy_project(project, Path(__file__).with_name("calls_project"), scratch / "movers")
    (movers.root / "addons").symlink_to(project.root / "addons")
    with Godot(movers.command(), scratch) as godot:
        log = godot.run("--fixed-fps", 60, "--script", "main.gd")
    ratios = []
    for name, title in TITLES.items():
        python, script = map(float, re.findall(rf"^{name}: (\S+), (\S+)", log, re.MULTILINE)[0])
        ratios.append(python / script)
        print(f"{title}: {python:,.0f} ns against GDScript's {script:,.0f} ns;")
        print(f"  {ratios[-1]:.1f} times (limit {LIMIT})")
    return max(ratios) <= LIMIT


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        raise SystemExit(not main(Path(folder)))
