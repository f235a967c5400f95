"""Modelled hands on the mower: job results drawn without the engine.

The means are fitted to the automated mower in the real scene. It stops at the same coverage and
keeps the same pace every time, which no person does, so the spreads are wider than its own.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import exp, floor
from statistics import NormalDist
from typing import Any, NamedTuple

from fairway import load_tuning
from fairway_games.company.company import Company, new_game
from fairway_games.company.lawns import DEBRIS
from fairway_games.company.machines import machine
from fairway_games.company.tuning import CompanyTuning
from fairway_games.company.views.job import JobView, job_view
from fairway_games.company.work import phone
from fairway_games.company.work.jobs import Job
from fairway_games.company.work.result import Hit, JobResult

_STONES, _SLABS, _ROOTS, _HOSES, _SPRINKLERS = range(len(DEBRIS))
_FORCE_SPREAD, _FORCES = 0.1, 32


def _hits(kind: str, force: float) -> list[Hit]:
    """Evenly spread round that force."""
    offsets = (_FORCE_SPREAD * ((2 * rank + 1) / _FORCES - 1) for rank in range(_FORCES))
    return [Hit(kind, min(1.0, force + offset)) for offset in offsets]


@dataclass(slots=True, frozen=True)
class Hands:
    seconds_per_pass: float  # times area ÷ (deck × pace), after the set-up
    coverage: float
    tufts: float
    load: float  # times (0.5 + grass ÷ 2) ÷ power
    overlap: float  # distance pushed, over area ÷ deck
    craft: float  # the usual score at a pattern, a showpiece's feat or a tool's work
    hits: tuple[tuple[int, float, list[Hit]], ...]  # for each piece of a debris: how many, of what
    mishaps: tuple[tuple[str, int, float], ...]  # for each piece of the debris that causes it


HANDS = {
    "careful": Hands(
        1.61, 0.99, 0.001, 0.64, 1.33, 0.9,
        ((_STONES, 0.08, _hits("pebble", 0.31)),
         (_SLABS, 0.15, _hits("slab", 0.73)), (_ROOTS, 0.14, _hits("root", 0.54))),
        (("window", _STONES, 0.006), ("car", _STONES, 0.003),
         ("hose", _HOSES, 0.11), ("sprinkler", _SPRINKLERS, 0.06)),
    ),
    "typical": Hands(
        1.42, 0.97, 0.026, 0.69, 1.25, 0.8,
        ((_STONES, 0.32, _hits("pebble", 0.32)),
         (_SLABS, 0.67, _hits("slab", 0.8)), (_ROOTS, 0.75, _hits("root", 0.6))),
        (("window", _STONES, 0.031), ("car", _STONES, 0.011),
         ("hose", _HOSES, 0.36), ("sprinkler", _SPRINKLERS, 0.32)),
    ),
    "careless": Hands(
        1.14, 0.95, 0.132, 0.8, 1.2, 0.55,
        ((_STONES, 0.7, _hits("pebble", 0.36)),
         (_SLABS, 1.33, _hits("slab", 0.93)), (_ROOTS, 1.18, _hits("root", 0.69))),
        (("window", _STONES, 0.066), ("car", _STONES, 0.012),
         ("hose", _HOSES, 0.84), ("sprinkler", _SPRINKLERS, 0.76)),
    ),
}  # fmt: skip
_SETUP_SECONDS = 15.0
_CRAFT_SPREAD = 0.1
_STRIPES, _STRIPES_SPREAD = 0.9, 0.08
_WET_TIME, _WET_TUFTS = 0.08, 0.5  # more of each, in rain
_ROLLED_MATCH = 0.1  # that a roller adds to a pattern
_ROLLED_TIME = 1.35  # the most that a pattern then lengthens a job by: the roller lays part of it
_RIDDEN, _RIDING_TIME = 0.9, 0.4  # the share of a job spent on the ride-on, and the time it takes
_QUANTILES = 512.0  # a float, as Python multiplies two floats fastest


def _around_one(spread: float) -> list[float]:
    """A log-normal with a mean of 1, by quantile: looking one up is far quicker than drawing it."""
    normal = NormalDist(-(spread**2) / 2, spread)
    return [exp(normal.inv_cdf((rank + 0.5) / _QUANTILES)) for rank in range(int(_QUANTILES))]


_TIMES, _UNCUT, _TUFTS = _around_one(0.12), _around_one(0.3), _around_one(0.4)


class Expected(NamedTuple):
    seconds: float
    mishaps: float


def mow(
    rules: CompanyTuning, job: Job, hands: Hands, draw: Callable[[], float], pattern: bool = True
) -> JobResult:
    """`pattern` is whether one that was asked for is attempted."""
    mower, area, debris = rules.mowers[job.model], float(job.area_m2), job.debris
    deck, least = mower.deck_m, rules.job.finish_from
    seconds = (
        _seconds(area, deck * mower.pace_mps, job.wet, hands) * _TIMES[floor(draw() * _QUANTILES)]
    )
    coverage = 1.0 - (1.0 - hands.coverage) * _UNCUT[floor(draw() * _QUANTILES)]
    tufts = hands.tufts * _TUFTS[floor(draw() * _QUANTILES)] * (1.0 + _WET_TUFTS * job.wet)
    thickness = 0.5 + job.offer.grass / 2.0
    load = hands.load * thickness / mower.power
    hits, mishaps = [], []
    for source, rate, hits_of_kind in hands.hits:
        due = rate * debris[source] + draw()
        while due >= 1.0:
            hits.append(hits_of_kind[floor(draw() * _FORCES)])
            due -= 1.0
    for kind, source, chance in hands.mishaps:
        if (due := chance * debris[source] + draw()) >= 1.0:
            mishaps += [kind] * floor(due)
    result = JobResult(
        seconds,
        coverage if coverage > least else least,
        seconds,
        tufts if tufts < 1.0 else 1.0,
        _STRIPES + _STRIPES_SPREAD * (2.0 * draw() - 1.0),
        area * coverage,
        hands.overlap * area / deck,
        load if load < 1.0 else 1.0,
        job.pulls,
        floor(area * thickness / mower.bag_l),
        hits,
        mishaps,
    )
    result.found = True
    if job.extras or job.tools:
        _do_extras(rules, job, result, hands.craft + _CRAFT_SPREAD * (2.0 * draw() - 1.0), pattern)
    return result


def expected(job: Mapping[str, Any], owner: str = "typical") -> Expected:
    """The model's means for a plain job, to hold against the automated mower."""
    hands, mower = HANDS[owner], job["mower"]
    mishaps = sum(chance * job["debris"][DEBRIS[source]] for _, source, chance in hands.mishaps)
    swathe = mower["deck_m"] * mower["pace_mps"]
    return Expected(_seconds(job["area_m2"], swathe, job["wet"], hands), mishaps)


def sample_jobs(count: int, seed: int) -> list[JobView]:
    """Plain jobs as the scene gets them, going round every household and mower."""
    return [_sample_job(seed + index) for index in range(count)]


def _sample_job(number: int) -> JobView:
    company = Company.founded(new_game(load_tuning(), {}, seed=number), "Sample")
    state, draws = company.state, company.dice.roll(b"sample", 0)
    gardens, models = list(company.gardens.values()), list(company.rules.mowers)
    rounds, garden = divmod(number, len(gardens))
    state.mowers.append(machine.build(company, models[(garden + rounds) % len(models)]))
    company.use(state.mowers[-1])
    state.stats.jobs = 1
    state.day = 1 + int(draws[-1] * 5)  # days of growth
    offer = phone.add_offer(company, gardens[garden], draws, taken_at=0)
    return job_view(company, company.start_job(offer.id))


def _seconds(area_m2: float, swathe: float, wet: float, hands: Hands) -> float:
    return (_SETUP_SECONDS + hands.seconds_per_pass * area_m2 / swathe) * (1.0 + _WET_TIME * wet)


def _do_extras(
    rules: CompanyTuning, job: Job, result: JobResult, score: float, pattern: bool
) -> None:
    """Adds the time that showpieces, patterns and tools take, and the wear that goes with it."""
    extras, used, longer = job.extras, result.tool_seconds, 1.0
    if job.lawn.showpiece:
        result.feat, longer = score, job.lawn.showpiece.time
    elif pattern and job.offer.pattern:
        result.pattern, longer = score, rules.patterns[job.offer.pattern].time
        if "roller" in extras:
            result.pattern, longer = min(1.0, score + _ROLLED_MATCH), min(longer, _ROLLED_TIME)
    result.seconds *= longer
    if "ride_on" in job.tools:
        result.seconds *= _RIDING_TIME
        used["ride_on"] = result.seconds * _RIDDEN
        longer *= _RIDING_TIME * (1 - _RIDDEN)
        result.bags *= 1 - _RIDDEN
    result.engine_seconds *= longer
    result.distance_m *= longer
    for key in job.tools:
        if (tool := rules.tools[key]).extra in extras:
            used[key] = tool.seconds / 100.0 * job.area_m2
            result.seconds += used[key]
            result.scores[tool.extra] = score
    result.edges = result.leaves = result.rolled = score
