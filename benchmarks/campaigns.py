"""`simulate campaign` on two cores: 1,000 campaigns, then time and memory at ten times that.

Pass a smaller number than 1000 for a quick look; the limits scale with it.
"""

import subprocess
import sys
import time
from contextlib import suppress
from typing import NamedTuple

import psutil

SECONDS_PER_1000 = 60
MOST_MB = 300
MOST_TIME_RATIO = 12  # for ten times the runs


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mb: float


def measure(runs: int) -> Cost:
    """Memory is the resident size of the command and all its workers together."""
    arguments = ["simulate", "campaign", "--runs", str(runs), "--jobs", "2", "--json"]
    start, before, peak = time.perf_counter(), children_cpu(), 0
    command = psutil.Popen([sys.executable, "-m", "fairway", *arguments], stdout=subprocess.DEVNULL)
    while command.poll() is None:
        with suppress(psutil.NoSuchProcess):
            family = [command, *command.children(recursive=True)]
            peak = max(peak, sum(process.memory_info().rss for process in family))
        time.sleep(0.2)
    if command.returncode:
        raise SystemExit("the simulator failed")
    cost = Cost(time.perf_counter() - start, children_cpu() - before, peak / 1e6)
    print(f"{runs:,} campaigns: {cost[0]:.1f} s, {cost[1]:.1f} CPU-seconds, {cost[2]:.0f} MB")
    return cost


def children_cpu() -> float:
    times = psutil.Process().cpu_times()
    return times.children_user + times.children_system


def main(runs: int) -> bool:
    once, tenfold = measure(runs), measure(runs * 10)
    limit, ratio = SECONDS_PER_1000 * runs / 1000, tenfold.cpu_seconds / once.cpu_seconds
    print(f"time: {once.seconds / limit:.0%} of the {limit:.0f} s allowed")
    print(f"ten times the runs: {ratio:.1f} times the CPU time (limit {MOST_TIME_RATIO}),")
    print(f"  {tenfold.peak_mb / once.peak_mb:.2f} times the memory (limit {MOST_MB} MB)")
    return once.seconds < limit and ratio < MOST_TIME_RATIO and tenfold.peak_mb < MOST_MB


if __name__ == "__main__":
    raise SystemExit(not main(int(sys.argv[1]) if sys.argv[1:] else 1000))
