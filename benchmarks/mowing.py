"""The job scene on the largest showpiece: script time, cutting cost, draw calls and textures."""

import json
import sys
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from fairway_games.company.tuning.kinds import TOOLS
from fairway_tools.project import set_up
from tests.engine.harness.desktop import Desktop
from tests.engine.harness.processes import Godot
from tests.engine.mower.real_jobs import AUTUMN_DAY, begin, job_of

SCRIPT = ("--fixed-fps", "60", "-s", "res://benchmarks/mowing.gd")
MOST_FRAME_MS = 4.0
MOST_CUTTING_RATIO = 1.25
MOST_DRAW_CALLS = 150
MOST_TEXTURE_MB = 400


def heaviest_job() -> str:
    """The finale for a crew of four, with every tool, on a wet day among autumn's leaves."""
    job = job_of(begin("fairway", tools=TOOLS, day=AUTUMN_DAY, crew=4))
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


def draw_calls(view: str, frames: list[float]) -> bool:
    return verdict(
        f"draw calls a frame, {view}: median {median(frames):.0f}, most {max(frames):.0f} "
        f"(limit {MOST_DRAW_CALLS})",
        0 < max(frames) <= MOST_DRAW_CALLS,
    )


def texture_memory(frames: list[float]) -> bool:
    most = max(frames) / 1e6
    return verdict(
        f"texture memory at 1280×720: {most:.0f} MB (limit {MOST_TEXTURE_MB})",
        0 < most <= MOST_TEXTURE_MB,
    )


def main() -> int:
    script = (*SCRIPT, "--", heaviest_job())
    with TemporaryDirectory() as home, Godot(set_up().command(), home) as godot:
        headless = figures(godot.run(*script, timeout=900))
        met = [script_time(headless["frame_ms"]), cutting_cost(*headless["cutting_us"])]
        with Desktop() as desktop:
            drawn = figures(godot.run(*script, desktop=desktop, timeout=900))
    met += [draw_calls(view, drawn[view]) for view in ("close", "overview")]
    met.append(texture_memory(drawn["texture_bytes"]))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
