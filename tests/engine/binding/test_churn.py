"""A seeded run of creating, attaching scripts, connecting, asyncio, reloading and freeing."""

import os
import re
import time

import psutil
import pytest

from tests.engine.binding.probe_project import make_probe
from tests.engine.harness.processes import Godot

WARM_UP = 3  # rounds, in which classes are made and caches fill


def churn(project, folder, seed, seconds):
    """After each round: objects, Python's blocks and the engine's bytes. Also resident bytes."""
    with Godot(make_probe(project, folder / "churn", "churn").command(), folder) as godot:
        process = godot.start("--fixed-fps", 60, "res://churn.tscn", "--", seed, seconds)
        process.wait_for(rf"(^round .*\n){{{WARM_UP}}}|ERROR")
        watched, resident = psutil.Process(process.popen.pid), []
        deadline = time.monotonic() + seconds + 120
        while process.popen.poll() is None and time.monotonic() < deadline:
            resident.append(watched.memory_info().rss)
            process.check_log()
            time.sleep(0.5)
        log = process.finish(timeout=1)
    rounds = [tuple(map(int, row)) for row in re.findall(r"round (\d+) (\d+) (\d+)", log)]
    return rounds[WARM_UP:], resident


def check_flat(rounds):
    objects, blocks, engine_bytes = zip(*rounds, strict=True)
    half = len(rounds) // 2
    print(f"{len(rounds)} rounds; first {rounds[0]}, last {rounds[-1]}")
    assert set(objects) == {objects[0]}
    assert min(blocks[half:]) - min(blocks[:half]) < 500
    assert min(engine_bytes[half:]) - min(engine_bytes[:half]) < 100_000


def test_a_few_rounds_leave_nothing_behind(project, tmp_path):
    rounds, _ = churn(project, tmp_path, seed=1, seconds=0)
    check_flat(rounds)


@pytest.mark.soak
def test_ten_minutes_bring_no_crash_leak_or_growth(project, tmp_path):
    seconds = int(os.environ.get("FAIRWAY_SOAK_SECONDS", 600))
    rounds, resident = churn(project, tmp_path, int(os.environ.get("FAIRWAY_SEED", 2)), seconds)
    check_flat(rounds)
    early, late = max(resident[: len(resident) // 4]), max(resident)
    print(
        f"resident: at most {early / 1e6:.1f} MB in the first quarter, {late / 1e6:.1f} MB in all"
    )
    assert late - early < 5e6
