"""`simulate campaign` on two cores: against an earlier revision, then at ten times the runs."""

import io
import os
import subprocess
import sys
import tarfile
import time
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

ROOT = Path(__file__).parents[1]
RELEASE = "2d67fc2"
SECONDS_PER_1000 = 60
MOST_SHARE = 0.5  # of the release's time
MOST_MB = 300
WARM_UP_RUNS = 16
ROUNDS = 5  # the median ratio counts, as a shared machine's speed drifts
MOST_TIME_RATIO = 12  # for ten times the runs


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mb: float


def simulate(checkout: Path, runs: int, bytecode: str) -> psutil.Popen:
    arguments = ["simulate", "campaign", "--runs", str(runs), "--jobs", "2", "--json"]
    cached = {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
    return psutil.Popen(
        [sys.executable, "-m", "fairway", *arguments],
        stdout=subprocess.DEVNULL,
        env=os.environ | cached | {"PYTHONPATH": str(checkout / "python_ext")},
    )


def measure(name: str, checkout: Path, runs: int) -> Cost:
    """Memory is the resident size of the command and all its workers together."""
    with TemporaryDirectory() as bytecode:
        simulate(checkout, WARM_UP_RUNS, bytecode).wait()  # so that neither side is timed compiling
        return watch(name, runs, simulate(checkout, runs, bytecode))


def watch(name: str, runs: int, command: psutil.Popen) -> Cost:
    start, before, peak = time.perf_counter(), children_cpu(), 0
    while command.poll() is None:
        with suppress(psutil.NoSuchProcess):
            family = [command, *command.children(recursive=True)]
            peak = max(peak, sum(process.memory_info().rss for process in family))
        time.sleep(0.2)
    if command.returncode:
        raise SystemExit(f"the simulator failed in {name}")
    cost = Cost(time.perf_counter() - start, children_cpu() - before, peak / 1e6)
    print(f"{name}, {runs:,} campaigns: {cost[0]:.1f} s, {cost[1]:.1f} CPU-s, {cost[2]:.0f} MB")
    return cost


def children_cpu() -> float:
    times = psutil.Process().cpu_times()
    return times.children_user + times.children_system


def unpack(revision: str, folder: Path) -> None:
    archive = subprocess.run(
        ["git", "archive", revision, "python_ext"], cwd=ROOT, stdout=subprocess.PIPE
    )
    if archive.returncode:
        raise SystemExit(f"--against: git has no python_ext at {revision}")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")


def main() -> bool:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("runs", type=int, nargs="?", default=1000, help="the limits scale with it")
    parser.add_argument("--against", default=RELEASE, metavar="REVISION", help="any in git")
    parser.add_argument("--no-tenfold", action="store_true", help="leave out the long run")
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        unpack(args.against, Path(folder))
        sides = (args.against, Path(folder)), ("this checkout", ROOT)
        rounds = [[measure(*side, args.runs) for side in sides] for _ in range(ROUNDS)]
    other, once = sorted(rounds, key=lambda pair: pair[1].seconds / pair[0].seconds)[ROUNDS // 2]
    limit = SECONDS_PER_1000 * args.runs / 1000
    share, cpu_share = once.seconds / other.seconds, once.cpu_seconds / other.cpu_seconds
    print(f"time: {once.seconds / limit:.0%} of the {limit:.0f} s allowed")
    print(f"against {args.against}: {share:.0%} of the time, {cpu_share:.0%} of the CPU time")
    holds = once.seconds < limit and (args.against != RELEASE or share <= MOST_SHARE)
    if args.no_tenfold:
        return holds
    tenfold = measure("this checkout", ROOT, args.runs * 10)
    ratio = tenfold.cpu_seconds / once.cpu_seconds
    print(f"ten times the runs: {ratio:.1f} times the CPU time (limit {MOST_TIME_RATIO}),")
    print(f"  {tenfold.peak_mb / once.peak_mb:.2f} times the memory (limit {MOST_MB} MB)")
    return holds and ratio < MOST_TIME_RATIO and tenfold.peak_mb < MOST_MB


if __name__ == "__main__":
    raise SystemExit(not main())
