"""`fairway playtest` on a million results, and on a tenth as many, in five shapes of playtest.

Pass a smaller number than 1000000 for a quick look; the time limit scales with it.
"""

import json
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

SECONDS_PER_MILLION = 30
MOST_MB = 500
MOST_TIME_RATIO = 12  # for ten times the results


class Shape(NamedTuple):
    name: str
    results_each: int
    encounters: int
    is_log: bool = False
    builds: int = 1


SHAPES = (
    Shape("CSV, 50 results a player", 50, 40),
    Shape("CSV, 1 result a player", 1, 40),
    Shape("CSV, 5,000 encounters", 5000, 5000),
    Shape("logs, 200 results a player", 200, 150, is_log=True),
    Shape("logs of two builds, with --against", 200, 150, is_log=True, builds=2),
)


def results(shape: Shape, count: int) -> Iterator[tuple[int, int, int, int, bool]]:
    """Player, number, encounter, step and result. A loss is retried."""
    random = Random(0)
    for player in range(count // shape.results_each):
        skill, at, step = random.gauss(0, 0.8), 0, 0
        for number in range(1, shape.results_each + 1):
            won = random.random() < 1 / (1 + math.exp(at % 7 / 10 + step / 2 - skill - 1))
            yield player, number, at % shape.encounters, step, won
            at += won
            if shape.is_log and random.random() < 0.1:
                step = max(-3, min(step + (1 if won else -1), 2))


def write(shape: Shape, count: int, folder: Path) -> None:
    with (folder / ("all.jsonl" if shape.is_log else "all.csv")).open("w") as file:
        file.write("" if shape.is_log else "player,encounter,won\n")
        for player, number, at, step, won in results(shape, count):
            if not shape.is_log:
                file.write(f"Player-{player:012x},level-{at},{won:d}\n")
                continue
            entry = {
                "format": 2,
                "event": "began",
                "player": f"{player:012x}",
                "session": "0badcafe",
            }
            entry |= {"number": number, "time": "2026-03-01T10:00:00Z", "encounter": f"level-{at}"}
            entry |= {"preset": "normal", "target": 0.7, "strength": round(1.1**step, 6)}
            entry |= {"step": step, "step_size": 0.1, "limit": ""}
            entry |= {"own_strength": 1.0, "version": "1.0", "tuning": f"t{player % shape.builds}"}
            result = {"seconds": 30 + number / 4, "won": won, "fair": True, "margin": 0.5}
            for line in entry, entry | {"event": "ended"} | result:
                file.write(json.dumps(line, separators=(",", ":")) + "\n")


def measure(shape: Shape, count: int) -> tuple[float, float, float]:
    """Seconds, CPU-seconds and peak MB of the whole command, page included."""
    with tempfile.TemporaryDirectory() as scratch:
        write(shape, count, Path(scratch))
        arguments = ["playtest", scratch, "--json", "--report", f"{scratch}/page.html"]
        arguments += ["--against", "t0"] * (shape.builds > 1)
        start = time.perf_counter()
        command = subprocess.Popen(
            [sys.executable, "-m", "fairway_tools", *arguments],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(command.pid, 0)
    if status:
        raise SystemExit("the report failed")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes


def main(count: int) -> bool:
    holds = True
    for shape in SHAPES:
        (_, tenth, _), (seconds, cpu, peak) = measure(shape, count // 10), measure(shape, count)
        print(
            f"{shape.name}: {seconds:.1f} s, {cpu:.1f} CPU-seconds, {peak:.0f} MB; "
            f"{cpu / tenth:.1f} times the CPU time of a tenth as many",
            flush=True,
        )
        in_time = cpu < SECONDS_PER_MILLION * count / 1e6
        holds &= in_time and peak < MOST_MB and cpu / tenth < MOST_TIME_RATIO
    return holds


if __name__ == "__main__":
    raise SystemExit(not main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000))
