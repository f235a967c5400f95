"""The job scene on the largest showpiece: script time, cutting cost and software frame rate."""

import json
import sys
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from fairway_tools.project import set_up
from tests.engine.harness.desktop import Desktop
from tests.engine.harness.processes import Godot
from tests.engine.mower.real_jobs import AUTUMN_DAY, begin, job_of

SCRIPT = ("-s", "res://benchmarks/mowing.gd")
MOST_FRAME_MS = 4.0
MOST_CUTTING_RATIO = 1.25
LEAST_FRAME_RATE_RATIO = 1 / 3


def heaviest_job() -> str:
    """The finale for a crew of four, with every tool, on a wet day among autumn's leaves."""
    tools = ("strimmer", "blower", "roller", "ride_on")
    job = job_of(begin("fairway", tools=tools, day=AUTUMN_DAY, crew=4))
    return json.dumps(job | {"weather": "rain", "wet": 1})


def figures(log: str) -> Any:
    return json.loads(log.partition("figures ")[2].splitlines()[0])


def verdict(line: str, met: bool) -> bool:
    print(f"{'ok  ' if met else 'MISS'} {line}")
    return met


def script_time(frames: list[float]) -> bool:
    slow = quantiles(frames, n=100)[98]
    return verdict(
        f"script and physics, {len(frames)} frames with four mowers: median "
        f"{median(frames):.2f} ms, 99th percentile {slow:.2f} ms (limit {MOST_FRAME_MS})",
        slow < MOST_FRAME_MS,
    )


def cutting_cost(small: dict[str, Any], large: dict[str, Any]) -> bool:
    ratio = median(large["ticks"]) / median(small["ticks"])
    lawns = " and ".join(
        f"{median(lawn['ticks']):.0f} µs on {lawn['area_m2']} m² ({lawn['cut_m2']:.1f} m² cut)"
        for lawn in (small, large)
    )
    return verdict(f"a tick of cutting: {lawns}, ratio {ratio:.2f}", ratio < MOST_CUTTING_RATIO)


def frame_rate(rates: dict[str, Any]) -> bool:
    mowing, overview = (
        median(pair["job"] / pair["empty"] for pair in rates[view])
        for view in ("close", "overview")
    )
    job, empty = (median(pair[scene] for pair in rates["close"]) for scene in ("job", "empty"))
    return verdict(
        f"frame rate on {rates['renderer']}: {job:.0f} fps mowing, "
        f"{empty:.0f} empty, ratio {mowing:.2f}; "
        f"whole-garden overview {overview:.2f} (each at least 0.33)",
        min(mowing, overview) >= LEAST_FRAME_RATE_RATIO,
    )


def main() -> int:
    script = (*SCRIPT, "--", heaviest_job())
    with TemporaryDirectory() as home, Godot(set_up().command(), home) as godot:
        headless = figures(godot.run("--fixed-fps", "60", *script, timeout=900))
        met = [script_time(headless["frame_ms"]), cutting_cost(*headless["cutting_us"])]
        with Desktop() as desktop:
            software = {"LIBGL_ALWAYS_SOFTWARE": "1"}
            rates = figures(godot.run(*script, desktop=desktop, env=software, timeout=900))
        met.append(frame_rate(rates))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
