"""Modelled hands on the mower: job results drawn without the engine.

The means are fitted to the automated mower in the real scene. It stops at the same coverage and
keeps the same pace every time, which no person does, so the spreads are wider than its own.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from fairway import load_tuning
from fairway_games.company.rules.machines import machine
from fairway_games.company.rules.play import found_company, start_job
from fairway_games.company.rules.work import phone
from fairway_games.company.state.company import new_game
from fairway_games.company.state.job import Job
from fairway_games.company.state.result import Hit, JobResult
from fairway_games.company.tuning import CompanyTuning, company_tuning
from fairway_games.company.views.job import JobView, job_view


@dataclass(slots=True, frozen=True)
class Hands:
    seconds_per_pass: float  # times route × area ÷ (deck × pace), after the set-up
    coverage: float
    tufts: float
    load: float  # times (0.5 + grass ÷ 2) ÷ power
    overlap: float  # distance pushed, over area ÷ deck
    craft: float  # the usual score at a pattern, a showpiece's feat or a tool's work
    hits: dict[str, tuple[float, float]]  # by kind: how many for each piece of debris, how hard
    mishaps: dict[str, float]  # by kind: how many for each piece of debris


HANDS = {
    "careful": Hands(
        seconds_per_pass=1.69,
        coverage=0.99,
        tufts=0.001,
        load=0.55,
        overlap=1.47,
        craft=0.9,
        hits={"pebble": (0.08, 0.31), "slab": (0.16, 0.72), "root": (0.17, 0.57)},
        mishaps={"window": 0.005, "car": 0.003, "hose": 0.09, "sprinkler": 0.05},
    ),
    "typical": Hands(
        seconds_per_pass=1.42,
        coverage=0.97,
        tufts=0.022,
        load=0.62,
        overlap=1.34,
        craft=0.8,
        hits={"pebble": (0.41, 0.3), "slab": (0.72, 0.81), "root": (0.77, 0.6)},
        mishaps={"window": 0.03, "car": 0.007, "hose": 0.48, "sprinkler": 0.36},
    ),
    "careless": Hands(
        seconds_per_pass=1.17,
        coverage=0.95,
        tufts=0.108,
        load=0.68,
        overlap=1.3,
        craft=0.55,
        hits={"pebble": (0.8, 0.34), "slab": (1.23, 0.89), "root": (1.0, 0.7)},
        mishaps={"window": 0.05, "car": 0.016, "hose": 0.87, "sprinkler": 0.7},
    ),
}
# The debris behind each kind of hit and of mishap.
CAUSES = {
    "pebble": "stones", "slab": "slabs", "root": "roots",
    "window": "stones", "car": "stones", "hose": "hoses", "sprinkler": "sprinklers",
}  # fmt: skip
_TIME_SPREAD, _UNCUT_SPREAD, _TUFTS_SPREAD, _FORCE_SPREAD = 0.12, 0.3, 0.4, 0.1
_SETUP_SECONDS = 15.0
_CRAFT_SPREAD = 0.1
_STRIPES, _STRIPES_SPREAD = 0.88, 0.08
_WET_TIME, _WET_TUFTS = 0.08, 0.5  # more of each, in rain
_ROLLED_MATCH = 0.1  # that a roller adds to a pattern
_ROLLED_TIME = 1.35  # the most that a pattern then lengthens a job by: the roller lays part of it
_RIDDEN = 0.9  # the share of a job that is spent on the ride-on
RIDING_SWATHE = 3.08  # its deck × pace


class Expected(NamedTuple):
    seconds: float
    mishaps: float


def mow(
    rules: CompanyTuning, job: Job, hands: Hands, random: Random, pattern: bool = True
) -> JobResult:
    """`pattern` is whether one that was asked for is attempted."""
    mower, area = rules.mowers[job.model], job.area_m2
    passes = job.lawn.route * area / (mower.deck_m * mower.pace_mps)
    if "ride_on" in job.tools:
        passes = job.lawn.riding * area / RIDING_SWATHE

    def varied(mean: float, spread: float) -> float:
        return mean * random.lognormvariate(-(spread**2) / 2, spread)

    def within(middle: float, spread: float) -> float:
        return min(1.0, random.uniform(middle - spread, middle + spread))

    def each(kind: str, rate: float) -> range:
        return range(int(rate * job.debris[CAUSES[kind]] + random.random()))

    seconds = varied(mowing_seconds(passes, job.wet, hands), _TIME_SPREAD)
    coverage = max(1.0 - varied(1.0 - hands.coverage, _UNCUT_SPREAD), rules.job.finish_from)
    thickness = 0.5 + job.offer.grass / 2.0
    result = JobResult(
        seconds=seconds,
        coverage=coverage,
        engine_seconds=seconds,
        tufts=min(1.0, varied(hands.tufts, _TUFTS_SPREAD) * (1.0 + _WET_TUFTS * job.wet)),
        stripes=within(_STRIPES, _STRIPES_SPREAD),
        cut_m2=area * coverage,
        distance_m=hands.overlap * area / mower.deck_m,
        load=min(1.0, hands.load * thickness / mower.power),
        pulls=job.pulls,
        bags=int(area * thickness / mower.bag_l),
        hits=[
            Hit(kind, within(force, _FORCE_SPREAD))
            for kind, (rate, force) in hands.hits.items()
            for _ in each(kind, rate)
        ],
        mishaps=[kind for kind, rate in hands.mishaps.items() for _ in each(kind, rate)],
        found=True,
    )
    _do_extras(rules, job, result, within(hands.craft, _CRAFT_SPREAD), pattern)
    return result


def expected(job: Mapping[str, Any], owner: str = "typical") -> Expected:
    """The model's means for a plain job, to hold against the automated mower."""
    hands, mower = HANDS[owner], job["mower"]
    mishaps = sum(rate * job["debris"][CAUSES[kind]] for kind, rate in hands.mishaps.items())
    route = company_tuning(load_tuning()).households[job["lawn"]].route
    passes = route * job["area_m2"] / (mower["deck_m"] * mower["pace_mps"])
    return Expected(mowing_seconds(passes, job["wet"], hands), mishaps)


def sample_jobs(count: int, seed: int) -> list[JobView]:
    """Plain jobs as the scene gets them, going round every household and mower."""
    return [_sample_job(seed + index) for index in range(count)]


def _sample_job(number: int) -> JobView:
    company = found_company(new_game(load_tuning(), {}, seed=number), "Sample")
    state, random = company.state, company.game.random("sample", 0)
    gardens, models = list(company.gardens.values()), list(company.rules.mowers)
    rounds, garden = divmod(number, len(gardens))
    state.mowers.append(machine.build(company, models[(garden + rounds) % len(models)]))
    company.use(state.mowers[-1])
    state.stats.jobs = 1
    state.day = random.randint(1, 5)  # days of growth
    offer = phone.add_offer(company, gardens[garden], random, taken_at=0)
    return job_view(company, start_job(company, offer.id))


def mowing_seconds(passes: float, wet: float, hands: Hands) -> float:
    return (_SETUP_SECONDS + hands.seconds_per_pass * passes) * (1.0 + _WET_TIME * wet)


def _do_extras(
    rules: CompanyTuning, job: Job, result: JobResult, score: float, pattern: bool
) -> None:
    """Adds the time that patterns and tools take, and the wear that goes with it."""
    extras, used, longer = job.extras, result.tool_seconds, 1.0
    if job.lawn.showpiece:
        result.feat = score
    elif pattern and job.offer.pattern:
        result.pattern, longer = score, rules.patterns[job.offer.pattern].time
        if "roller" in extras:
            result.pattern, longer = min(1.0, score + _ROLLED_MATCH), min(longer, _ROLLED_TIME)
    result.seconds *= longer
    if "ride_on" in job.tools:
        used["ride_on"] = result.seconds * _RIDDEN
        longer *= 1 - _RIDDEN
        result.bags = round(result.bags * (1 - _RIDDEN))
    result.engine_seconds *= longer
    result.distance_m *= longer
    for key in job.tools:
        if (tool := rules.tools[key]).extra in extras:
            used[key] = tool.seconds / 100.0 * job.area_m2
            result.seconds += used[key]
            result.scores[tool.extra] = score
