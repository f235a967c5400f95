"""What gameplay code does all day, in Python against the same in GDScript, in one process."""

import re
import tempfile
from pathlib import Path
from statistics import geometric_mean

from fairway_tools.project import set_up
from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import copy_project

MEAN_LIMIT, WORST_LIMIT = 3.5, 6
CHORES = {
    "call_script": "calling a GDScript's method",
    "find_node": "get_node",
    "list_children": "looping over five children",
    "pass_object": "passing a node to the engine",
    "steer": "four steps of vector arithmetic",
    "index_packed": "reading and writing a packed array",
    "make_node": "making and freeing a node",
    "emit": "emitting a signal to GDScript",
    "set_field": "position.y += 0.5",
}


def main(scratch: Path) -> bool:
    project = set_up()
    farm = copy_project(project, Path(__file__).with_name("chores_project"), scratch / "farm")
    (farm.root / "addons").symlink_to(project.root / "addons")
    with Godot(farm.command(), scratch) as godot:
        log = godot.run("--script", "main.gd", "--", *CHORES)
    ratios = []
    for name, title in CHORES.items():
        script, python = map(float, re.findall(rf"^{name} (.*)", log, re.MULTILINE)[0].split())
        ratios.append(python / script)
        print(
            f"{title}: {python:.0f} ns against GDScript's {script:.0f} ns; {ratios[-1]:.1f} times"
        )
    mean = geometric_mean(ratios)
    print(f"geometric mean: {mean:.1f} times (limit {MEAN_LIMIT})")
    print(f"worst: {max(ratios):.1f} times (limit {WORST_LIMIT})")
    return mean <= MEAN_LIMIT and max(ratios) <= WORST_LIMIT


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        raise SystemExit(not main(Path(folder)))
