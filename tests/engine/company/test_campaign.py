"""An automated player runs a Relaxed company in the exported build, through the real screens."""

import json
import re
import statistics
import time

import psutil
import pytest

from fairway import load_tuning
from fairway_games.company.owners import campaign
from tests.engine.company.modelled_saves import RELAXED, SEED
from tests.engine.harness.processes import Godot

SCENE = {"FAIRWAY_SCENE": "res://tests/engine/company/player/campaign.tscn", "PATH": "/nowhere"}
MB = 1_000_000


def memory_of(process, drawn):
    """All that is resident. In a window the software renderer is in the process too: its textures
    and heap are counted, but not the libraries mapped from disk, which it doubles."""
    memory = process.memory_info()
    return memory.rss - memory.shared * drawn


def play(build, home, most_days, timeout, desktop=None):
    """Each evening's figures, with the `most` and the `least` memory seen that day."""
    with Godot([build], home) as godot:
        game = godot.start("--fixed-fps", 60, "--", SEED, most_days, env=SCENE, desktop=desktop)
        process, deadline, memory = psutil.Process(game.popen.pid), time.monotonic() + timeout, {}
        resident = 0
        while game.popen.poll() is None and time.monotonic() < deadline:
            evening = game.log.count("evening: ")
            memory.setdefault(evening, []).append(memory_of(process, bool(desktop)))
            resident = max(resident, process.memory_info().rss)
            cpu = sum(process.cpu_times()[:2])
            time.sleep(0.1)
        log = game.finish(timeout=1)
    assert "verdict: played" in log
    evenings = [json.loads(line) for line in re.findall(r"^evening: (.*)$", log, re.MULTILINE)]
    print(f"{len(evenings)} days in {cpu:.0f} CPU-seconds; at most {resident // MB} MB resident")
    seen = [memory.get(at, [0]) for at in range(len(evenings))]
    return [
        evening | {"least": min(samples), "most": max(samples)}
        for evening, samples in zip(evenings, seen, strict=True)
    ]


def test_the_first_days_in_the_export(test_build, tmp_path):
    evenings = play(test_build, tmp_path, most_days=2, timeout=300)

    assert [evening["day"] for evening in evenings] == [1, 2]
    assert evenings[-1]["jobs"] == 4
    assert 0 < max(evening["most"] for evening in evenings) < 400 * MB


@pytest.mark.soak
@pytest.mark.parametrize("screen", ["headless", "windowed"])
def test_a_whole_relaxed_campaign_in_the_export(test_build, tmp_path, request, screen):
    desktop = request.getfixturevalue("desktop") if screen == "windowed" else None
    evenings = play(test_build, tmp_path, most_days=90, timeout=7200, desktop=desktop)
    tuning = load_tuning()
    predicted = statistics.median(
        campaign.play(tuning, campaign.Plan(RELAXED, seed)).depot_day for seed in range(50)
    )
    last = evenings[-1]
    print(f"{last}; the simulator's median is day {predicted}")
    print("MB each day:", *(f"{day['least'] // MB}-{day['most'] // MB}" for day in evenings))
    # A leak shows between jobs. The peak follows the size of the day's lawns.
    early, late = (
        statistics.median(day["least"] for day in days)
        for days in (evenings[10:20], evenings[-10:])
    )

    assert last["depot_day"] == pytest.approx(predicted, rel=0.1)
    assert last["day"] == last["finale_day"] + 1
    assert last["jobs"] > evenings[-2]["jobs"], "play goes on after the ending"
    assert max(evening["most"] for evening in evenings) < 400 * MB
    assert late < early * 1.1
