"""What a job asks. Strength scales the client's standards and the debris, and nothing else."""

from random import Random
from typing import NamedTuple

from fairway.kit import Encounter
from fairway_games.company.business import Business
from fairway_games.company.machines import machine
from fairway_games.company.state import Offer
from fairway_games.company.tuning import CompanyTuning, Debris, MowerModel
from fairway_games.company.words import Shown, Text, say
from fairway_games.company.work import days, phone

MOST_CREW = 4
_DEBRIS = tuple(Debris.model_fields)
_MOST_OF_A_KIND = 40


class Standards(NamedTuple):
    coverage: float
    tufts: float
    seconds: int


class Job(NamedTuple):
    offer: Offer
    encounter: Encounter
    crew: int
    area_m2: int
    price: int
    debris: dict[str, int]
    find: str
    mower: MowerModel
    pulls: int
    standards: Standards
    spoiled_cut: Text | None  # by the state in which the mower arrives
    random: Random  # for what follows: a bent crankshaft, a late invoice


def why_no_job(business: Business) -> Text | None:
    if machine.is_broken(business.mower):
        return say("Your mower will not run. Go to the shed.")
    return days.no_time_to_work(business)


def plan(business: Business, offer: Offer, crew: int, encounter: Encounter) -> Job:
    state, rules = business.state, business.rules
    random = business.game.random("job", offer.seed)
    usual = phone.household_of(business, offer).debris
    scale = encounter.strength * (1 + rules.job.crew_area * (crew - 1))
    debris = {
        kind: min(_MOST_OF_A_KIND, int(getattr(usual, kind) * scale + random.random()))
        for kind in _DEBRIS
    }
    pulls = machine.pulls_to_start(business, business.mower, random)
    find, lucky, which = "", random.random(), random.random()
    if lucky < rules.luck.chance_after(state.jobs_without_find):
        lost = [key for key in rules.finds if key not in state.finds] or list(rules.finds)
        find = lost[int(which * len(lost))]
    return Job(
        offer=offer,
        encounter=encounter,
        crew=crew,
        area_m2=phone.area_m2(business, offer, crew),
        price=phone.price(business, offer, crew),
        debris=debris,
        find=find,
        mower=rules.mowers[business.mower.model],
        pulls=pulls,
        standards=_standards(business, offer, encounter.strength),
        spoiled_cut=machine.spoiled_cut(business, business.mower),
        random=random,
    )


def for_scene(business: Business, job: Job) -> Shown:
    rules, household = business.rules, phone.household_of(business, job.offer)
    return {
        "id": job.offer.id,
        "seed": job.offer.seed,
        "garden": household.garden,
        "client": household.name,
        "street": rules.streets[household.street].label,
        "area_m2": job.area_m2,
        "grass": job.offer.grass,
        "debris": dict(job.debris),
        "find": job.find,
        "find_name": rules.finds[job.find].label if job.find else "",
        "mower": specification(rules, business.mower.model),
        "pulls": job.pulls,
        "standards": job.standards._asdict(),
        "finish_from": rules.job.finish_from,
        "adaptive": job.encounter.adaptive,
        "ears_ringing": business.state.ears,
        "crew": job.crew,
        "tutorial": business.state.stats.jobs == 0,
        "price": job.price,
    }


def specification(tuning: CompanyTuning, model: str) -> Shown:
    """All that the physics knows of a mower."""
    rules = tuning.mowers[model]
    measures = {key: float(getattr(rules, key)) for key in ("deck_m", "pace_mps", "power", "bag_l")}
    return {"model": model, "name": rules.name, **measures}


def _standards(business: Business, offer: Offer, strength: float) -> Standards:
    """The time allowed starts from the mower in use, so a step never cancels an upgrade."""
    job, review = business.rules.job, business.rules.review
    temperament = phone.temperament_of(business, offer.household)
    mower = business.rules.mowers[business.mower.model]
    passes = phone.area_m2(business, offer) / (mower.deck_m * mower.pace_mps)
    fair_time = job.setup_seconds + job.seconds_per_pass * passes
    lenience = temperament.finish / strength**review.finish_power
    return Standards(
        coverage=round(min(0.999, max(job.finish_from, 1 - review.uncut * lenience)), 3),
        tufts=round(min(1.0, max(0.001, review.tufts * lenience)), 3),
        seconds=max(1, round(fair_time * review.time * temperament.time / strength)),
    )
