"""What gameplay code does all day, in Python against the same in GDScript, in one process."""

import tempfile
from pathlib import Path
from statistics import geometric_mean

from benchmarks._sides import compare, show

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
    own, attached = zip(*compare("chores_project", CHORES, scratch), strict=True)
    means, worst = (geometric_mean(own), geometric_mean(attached)), (max(own), max(attached))
    show(f"the geometric mean (limit {MEAN_LIMIT})", means)
    show(f"the worst (limit {WORST_LIMIT})", worst)
    return max(means) <= MEAN_LIMIT and max(worst) <= WORST_LIMIT


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        raise SystemExit(not main(Path(folder)))
