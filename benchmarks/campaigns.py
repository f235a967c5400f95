"""`simulate campaign` on two cores: 1,000 campaigns may take 60 s, if both cores are free."""

import subprocess
import sys
import time
from argparse import ArgumentParser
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
    command = psutil.Popen(
        [sys.executable, "-m", "fairway_tools", *arguments], stdout=subprocess.DEVNULL
    )
    while command.poll() is None:
        with suppress(psutil.NoSuchProcess):
            family = [command, *command.children(recursive=True)]
            peak = max(peak, sum(process.memory_info().rss for process in family))
        time.sleep(0.2)
    if command.returncode:
        raise SystemExit("the simulator failed")
    cost = Cost(time.perf_counter() - start, children_cpu() - before, peak / 1e6)
    print(f"{runs:,} campaigns: {cost[0]:.1f} s, {cost[1]:.1f} CPU-s, {cost[2]:.0f} MB")
    return cost


def children_cpu() -> float:
    times = psutil.Process().cpu_times()
    return times.children_user + times.children_system


def main() -> bool:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("runs", type=int, nargs="?", default=1000, help="the limit scales with it")
    runs = parser.parse_args().runs
    tenth, whole = measure(runs // 10), measure(runs)
    limit, ratio = SECONDS_PER_1000 * runs / 1000, whole.cpu_seconds / tenth.cpu_seconds
    print(f"time: {whole.seconds:.0f} s of the {limit:.0f} s allowed on two free cores")
    print(f"memory: {whole.peak_mb:.0f} MB (limit {MOST_MB})")
    print(f"against a tenth as many: {ratio:.1f} times the CPU time (limit {MOST_TIME_RATIO})")
    return whole.seconds < limit and ratio < MOST_TIME_RATIO and whole.peak_mb < MOST_MB


if __name__ == "__main__":
    raise SystemExit(not main())
