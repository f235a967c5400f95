"""What the extension costs: start-up, a begin/end pair, and an idle frame."""

import re
import resource
import statistics
import tempfile
import time
from pathlib import Path

from fairway_tools.project import Project, set_up
from tests.engine.binding.probe_project import make_probe
from tests.engine.harness.processes import Godot

FRAME_US = 1e6 / 60
STARTS = 9
START_S = 0.25


def seconds_to_run(godot: Godot) -> tuple[float, float]:
    """By the clock, and of processor time."""
    start, used = time.perf_counter(), processor_seconds()
    godot.run("--script", "once.gd")
    return time.perf_counter() - start, processor_seconds() - used


def processor_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def main(scratch: Path) -> bool:
    project = set_up()
    probe = make_probe(project, scratch / "probe")
    empty = Project(scratch / "empty", project.engine)
    empty.root.mkdir()
    (empty.root / "project.godot").write_text("config_version=5\n")
    (empty.root / "once.gd").write_text("extends SceneTree\nfunc _initialize():\n\tquit()\n")
    with Godot(probe.command(), scratch) as loaded, Godot(empty.command(), scratch) as bare:
        pair_log = loaded.run("--script", "encounters.gd")
        idle_log = loaded.run("--fixed-fps", 60, "--script", "idle.gd")
        (probe.root / "project.godot").write_text("config_version=5\n")  # no module of its own
        starts = [(*seconds_to_run(bare), *seconds_to_run(loaded)) for _ in range(STARTS)]
    without, bare_cpu, with_it, cpu = map(statistics.median, zip(*starts, strict=True))
    growth, pair = map(float, re.findall(r"growth (\S+) kB, pair (\S+) us", pair_log)[0])
    idle = int(re.findall(r"idle calls (\d+)", idle_log)[0])
    print(f"start-up to the first encounter: {with_it:.2f} s against {without:.2f} s for an empty")
    print(f"  project; {with_it - without:.2f} s more (limit {START_S})")
    print(f"its processor time: {cpu - bare_cpu:.2f} s more")
    print(f"begin/end pair: {pair:.0f} us, {pair / FRAME_US:.2%} of a 60 Hz frame (limit 1%)")
    print(f"memory growth over 100,000 encounters: {growth:.0f} kB")
    print(f"calls into Python over 600 idle frames: {idle}")
    return with_it - without <= START_S and pair < FRAME_US / 100 and idle == 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        raise SystemExit(not main(Path(folder)))
