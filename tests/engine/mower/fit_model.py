"""Measure the automated mower, and print the numbers that make the simulator's model match it.

.venv/bin/python -m tests.engine.mower.fit_model [hands] [riding] [showpieces] [extras]
"""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from fairway_games.company.owners import modelled
from fairway_games.company.tuning.kinds import PATTERNS
from fairway_tools.project import set_up
from tests.engine.harness.processes import Godot
from tests.engine.mower.real_jobs import AUTUMN_DAY, begin, job_of, mow

COMPANY = begin("cottage")
GARDENS, MOWERS = COMPANY.gardens, list(COMPANY.rules.mowers)
EXTRAS_ON = ("grandma", "cottage", "bungalow", "pool")


def route(job, result, swathe=None):
    """The factor on the lawn's area that gives a typical owner's model this result's time."""
    swathe = swathe or job["mower"]["deck_m"] * job["mower"]["pace_mps"]
    typical = modelled.HANDS["typical"]
    setup = modelled.mowing_seconds(0, job["wet"], typical)
    plain = modelled.mowing_seconds(job["area_m2"] / swathe, job["wet"], typical)
    return (result["seconds"] - setup) / (plain - setup)


def by_lawn(pairs, swathe=None):
    factors = defaultdict(list)
    for job, result in pairs:
        factors[job["lawn"]].append(route(job, result, swathe))
    return {lawn: round(fmean(found), 2) for lawn, found in factors.items()}


def per_piece(pairs, kind, count):
    pieces = sum(job["debris"][modelled.CAUSES[kind]] for job, _ in pairs)
    return round(sum(count(result) for _, result in pairs) / pieces, 3)


def hands(play):
    """Each garden's `route`, by the typical owner, and then each of `HANDS`."""
    routes = {}
    # A job has under one mishap, so their rates need hundreds of jobs.
    for style, rounds in (("typical", 7), ("careful", 2), ("careless", 2)):
        pairs = play(modelled.sample_jobs(len(GARDENS) * len(MOWERS) * rounds, seed=0), style)
        routes = routes or by_lawn(pairs)
        pace = fmean(route(job, result) / routes[job["lawn"]] for job, result in pairs)
        print(f"{style}: seconds_per_pass {pace * modelled.HANDS['typical'].seconds_per_pass:.2f}")
        figures = defaultdict(list)
        for job, result in pairs:
            mower = job["mower"]
            for key in ("coverage", "tufts", "stripes"):
                figures[key].append(result[key])
            figures["load"].append(result["load"] * mower["power"] / (0.5 + job["grass"] / 2))
            figures["overlap"].append(result["distance_m"] * mower["deck_m"] / job["area_m2"])
            for hit in result["hits"]:
                figures[f"force of a {hit['kind']}"].append(hit["force"])
        print(" ", {key: round(fmean(values), 3) for key, values in figures.items()})
        print(" ", {kind: per_piece(pairs, kind, happened(kind)) for kind in modelled.CAUSES})
    print("route:", routes)


def happened(kind):
    return lambda result: [*result["mishaps"], *(it["kind"] for it in result["hits"])].count(kind)


def riding(play):
    lawns = [key for key, it in (GARDENS | COMPANY.showpieces).items() if it.wide_gate]
    companies = [begin(lawn, seed=seed, tools=["ride_on"]) for lawn in lawns for seed in (1, 2)]
    pairs = play(map(job_of, companies))
    print("riding:", by_lawn(pairs, modelled.RIDING_SWATHE))
    ridden = fmean(result["tool_seconds"]["ride_on"] / result["seconds"] for _, result in pairs)
    print(f"share ridden: {ridden:.2f}")


def showpieces(play):
    companies = [begin(lawn, mower=mower) for lawn in COMPANY.showpieces for mower in MOWERS[-2:]]
    print("time:", by_lawn(play(map(job_of, companies))))


def extras(play):
    """Each pattern's `time`, and each tool's `seconds`."""

    def on_each(**asked):
        return play(job_of(begin(lawn, mower="meadowlark", **asked)) for lawn in EXTRAS_ON)

    plain = sum(result["seconds"] for _, result in on_each())
    for pattern in PATTERNS:
        taken = sum(result["seconds"] for _, result in on_each(pattern=pattern))
        print(f"{pattern}: time {taken / plain:.2f}")
    tools = [key for key, tool in COMPANY.rules.tools.items() if tool.extra]
    pairs = on_each(tools=tools, day=AUTUMN_DAY, edges=True)
    for tool in tools:
        each_m2 = fmean(result["tool_seconds"][tool] / job["area_m2"] for job, result in pairs)
        print(f"{tool}: seconds {100 * each_m2:.0f}")


def main(asked):
    with TemporaryDirectory() as home, Godot(set_up().command(), home) as godot:

        def play(jobs, style="typical"):
            jobs = list(jobs)
            return list(zip(jobs, mow(godot, Path(home), jobs, style), strict=True))

        for part in (hands, riding, showpieces, extras):
            if not asked or part.__name__ in asked:
                part(play)


if __name__ == "__main__":
    main(sys.argv[1:])
