"""A million numbers going from numpy into a packed array, against a plain copy of float32."""

import re
import tempfile
from pathlib import Path

from fairway_tools.platforms import host
from fairway_tools.project import set_up
from fairway_tools.runtime import install_wheels
from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import write_project

LIMIT = 10
PACKER = """
import sys, time
from godot import PackedFloat32Array, PackedInt32Array, PackedVector2Array

sys.path.append({packages!r})
import numpy as np

numbers = np.random.default_rng(0).uniform(0, 1000, 1_000_000)
CASES = {{
    "float32 into PackedFloat32Array": (PackedFloat32Array, numbers.astype(np.float32)),
    "float64 into PackedFloat32Array": (PackedFloat32Array, numbers),
    "int64 into PackedInt32Array": (PackedInt32Array, numbers.astype(np.int64)),
    "float64 rows into PackedVector2Array": (PackedVector2Array, numbers.reshape(-1, 2)),
    "float64 columns into PackedVector2Array": (PackedVector2Array, numbers.reshape(2, -1).T),
}}

for title, (packed, source) in CASES.items():
    times = []
    for _ in range(30):
        start = time.perf_counter()
        made = packed(source)
        times.append(time.perf_counter() - start)
    assert np.allclose(np.asarray(made), source), title
    print(f"{{title}}: {{min(times) * 1000}} ms")
"""


def main(scratch: Path) -> bool:
    install_wheels(host(), ["numpy"], packages := scratch / "packages")
    files = {
        "python/packer.py": PACKER.format(packages=str(packages)),
        "project.godot": '[fairway]\npython/modules=PackedStringArray("packer")\n',
        "main.gd": "extends SceneTree\nfunc _initialize():\n\tquit()\n",
    }
    project = write_project(set_up(), scratch / "project", files)
    with Godot(project.command(), scratch) as godot:
        found = re.findall(r"(?m)^(.+): (\S+) ms", godot.run("--script", "main.gd"))
    times = {title: float(time) for title, time in found}
    plain = next(iter(times.values()))
    for title, time in times.items():
        print(f"{title}: {time:.2f} ms; {time / plain:.1f} times (limit {LIMIT})")
    return max(times.values()) <= plain * LIMIT


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        raise SystemExit(not main(Path(folder)))
