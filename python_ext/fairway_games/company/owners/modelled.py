"""Modelled hands on the mower: job results drawn without the engine.

The means are fitted to the automated mower in the real scene. It stops at the same coverage and
keeps the same pace every time, which no person does, so the spreads are wider than its own.
"""

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple, Self

from fairway import load_tuning
from fairway.kit import Game
from fairway_games.company.company import Company
from fairway_games.company.machines import machine
from fairway_games.company.work import jobs, phone
from fairway_games.company.work.result import Hit, JobResult


class Hands(NamedTuple):
    seconds_per_pass: float  # times area ÷ (deck × pace), after the set-up
    coverage: float
    tufts: float
    load: float  # times (0.5 + grass ÷ 2) ÷ power
    overlap: float  # distance pushed, over area ÷ deck
    hits: Mapping[str, tuple[float, float]]  # for each piece of debris: hits, and their force
    mishaps: Mapping[str, float]  # for each piece of the debris that causes it


HANDS = {
    "careful": Hands(
        1.61, 0.99, 0.001, 0.64, 1.33,
        {"pebble": (0.08, 0.31), "slab": (0.15, 0.73), "root": (0.14, 0.54)},
        {"window": 0.006, "car": 0.003, "hose": 0.11, "sprinkler": 0.06},
    ),
    "typical": Hands(
        1.42, 0.97, 0.026, 0.69, 1.25,
        {"pebble": (0.32, 0.32), "slab": (0.67, 0.8), "root": (0.75, 0.6)},
        {"window": 0.031, "car": 0.011, "hose": 0.36, "sprinkler": 0.32},
    ),
    "careless": Hands(
        1.14, 0.95, 0.132, 0.8, 1.2,
        {"pebble": (0.7, 0.36), "slab": (1.33, 0.93), "root": (1.18, 0.69)},
        {"window": 0.066, "car": 0.012, "hose": 0.84, "sprinkler": 0.76},
    ),
}  # fmt: skip
_SETUP_SECONDS = 15
_TIME_SPREAD = 0.12  # of its logarithm
_UNCUT_SPREAD = 0.3
_TUFTS_SPREAD = 0.4
_FORCE_SPREAD = 0.1
_STRIPES = 0.92
_DEBRIS_OF = {
    "pebble": "stones",
    "slab": "slabs",
    "root": "roots",
    "window": "stones",
    "car": "stones",
    "hose": "hoses",
    "sprinkler": "sprinklers",
}


class Lawn(NamedTuple):
    """What decides a result: the same facts that the scene is given."""

    area_m2: float
    grass: float
    debris: Mapping[str, int]
    pulls: int
    finish_from: float
    deck_m: float
    pace_mps: float
    power: float
    bag_l: float

    @classmethod
    def of(cls, job: jobs.Job, finish_from: float) -> Self:
        mower = job.mower
        lawn = job.area_m2, job.offer.grass, job.debris, job.pulls, finish_from
        return cls(*lawn, mower.deck_m, mower.pace_mps, mower.power, mower.bag_l)


class Expected(NamedTuple):
    seconds: float
    mishaps: float


def mow(lawn: Lawn, hands: Hands, random: Random) -> JobResult:
    seconds = _seconds(lawn, hands) * _around_one(random, _TIME_SPREAD)
    uncut = (1 - hands.coverage) * _around_one(random, _UNCUT_SPREAD)
    coverage, thickness = max(lawn.finish_from, 1 - uncut), 0.5 + lawn.grass / 2
    hits = [
        Hit(kind, min(1.0, force + _FORCE_SPREAD * (2 * random.random() - 1)))
        for kind, (rate, force) in hands.hits.items()
        for _ in range(lawn.debris[_DEBRIS_OF[kind]])
        for _ in range(int(rate + random.random()))
    ]
    mishaps = [
        kind
        for kind, chance in hands.mishaps.items()
        for _ in range(lawn.debris[_DEBRIS_OF[kind]])
        if random.random() < chance
    ]
    return JobResult(
        seconds=seconds,
        coverage=coverage,
        engine_seconds=seconds,
        tufts=min(1.0, hands.tufts * _around_one(random, _TUFTS_SPREAD)),
        stripes=_STRIPES,
        cut_m2=lawn.area_m2 * coverage,
        distance_m=hands.overlap * lawn.area_m2 / lawn.deck_m,
        load=min(1.0, hands.load * thickness / lawn.power),
        pulls=lawn.pulls,
        bags=int(lawn.area_m2 * thickness / lawn.bag_l),
        hits=hits,
        mishaps=mishaps,
        found=True,
    )


def expected(job: Mapping[str, Any], owner: str = "typical") -> Expected:
    """The model's means for a job as the scene gets it, to hold against the automated mower."""
    facts = {**job, **job["mower"]}
    lawn, hands = Lawn(*(facts[name] for name in Lawn._fields)), HANDS[owner]
    mishaps = (chance * lawn.debris[_DEBRIS_OF[kind]] for kind, chance in hands.mishaps.items())
    return Expected(_seconds(lawn, hands), sum(mishaps))


def sample_jobs(count: int, seed: int) -> list[dict[str, Any]]:
    """Jobs as the scene gets them, going round every household and mower."""
    return [_sample_job(seed + index) for index in range(count)]


def _sample_job(number: int) -> dict[str, Any]:
    company = Company.founded(Game(load_tuning(), {}, seed=number), "Sample")
    state, random = company.state, company.game.random("sample")
    households, models = list(company.rules.households), list(company.rules.mowers)
    rounds, household = divmod(number, len(households))
    state.mowers.append(machine.build(company, models[(household + rounds) % len(models)]))
    state.mower_in_use, state.stats.jobs = state.mowers[-1].id, 1
    state.day = random.randint(1, 5)  # days of growth
    phone.add_offer(company, households[household], random, taken_at=0)
    return jobs.for_scene(company, company.start_job(state.offers[-1].id))


def _seconds(lawn: Lawn, hands: Hands) -> float:
    return _SETUP_SECONDS + hands.seconds_per_pass * lawn.area_m2 / (lawn.deck_m * lawn.pace_mps)


def _around_one(random: Random, spread: float) -> float:
    """Log-normal, with a mean of 1."""
    return random.lognormvariate(-(spread**2) / 2, spread)
