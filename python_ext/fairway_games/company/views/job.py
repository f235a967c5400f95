"""A job as the mowing scene is given it."""

from typing import TypedDict

from fairway_games.company.business import Business
from fairway_games.company.lawns import DEBRIS
from fairway_games.company.tuning import CompanyTuning
from fairway_games.company.village import goals, stories
from fairway_games.company.words import Nothing, TextView, say, shown
from fairway_games.company.work.jobs import Job
from fairway_games.company.work.terms import Standards


class MowerSpecification(TypedDict):
    """All that the physics knows of a mower."""

    model: str
    name: str
    deck_m: float
    pace_mps: float
    power: float
    bag_l: float


class StandardsView(TypedDict):
    coverage: float
    tufts: float
    seconds: int


class JobView(TypedDict):
    id: int
    seed: int
    garden: str
    lawn: str
    showpiece: str
    household: str
    client: str
    street: str
    greeting: TextView | Nothing
    request: TextView | Nothing
    area_m2: int
    grass: float
    season: str
    weather: str
    wet: float
    leaves: int
    edges: bool
    pattern: str
    debris: dict[str, int]
    find: str
    find_name: str
    mower: MowerSpecification
    tools: list[str]
    extras: list[str]
    paint: str
    hat: str
    pulls: int
    standards: StandardsView
    finish_from: float
    adaptive: bool
    step: int
    strength: float
    ears_ringing: float
    crew: int
    tutorial: bool
    price: int


def job_view(business: Business, job: Job) -> JobView:
    rules, lawn, offer = business.rules, job.lawn, job.offer
    request = stories.open_request(business, lawn)
    return {
        "id": offer.id,
        "seed": offer.seed,
        "garden": lawn.garden,
        "lawn": lawn.id,
        "showpiece": offer.showpiece,
        "household": lawn.household,
        "client": lawn.client,
        "street": lawn.street,
        "greeting": shown(stories.welcome(business, lawn)),
        "request": say(request.text).shown() if request else {},
        "area_m2": job.area_m2,
        "grass": offer.grass,
        "season": business.sky.season,
        "weather": business.sky.weather,
        "wet": float(job.wet),
        "leaves": job.leaves,
        "edges": offer.edges,
        "pattern": offer.pattern,
        "debris": dict(zip(DEBRIS, job.debris, strict=True)),
        "find": job.find,
        "find_name": rules.finds[job.find].label if job.find else "",
        "mower": specification(rules, job.model),
        "tools": list(job.tools),
        "extras": list(job.extras),
        "paint": goals.paint(business),
        "hat": goals.hat(business),
        "pulls": job.pulls,
        "standards": standards_view(job.standards),
        "finish_from": rules.job.finish_from,
        "adaptive": job.encounter.adaptive,
        "step": job.encounter.step,
        "strength": job.encounter.strength,
        "ears_ringing": business.state.ears,
        "crew": job.crew,
        "tutorial": business.state.stats.jobs == 0,
        "price": job.price,
    }


def standards_view(hoped: Standards) -> StandardsView:
    return {"coverage": hoped.coverage / 100, "tufts": hoped.tufts / 100, "seconds": hoped.seconds}


def specification(rules: CompanyTuning, model: str) -> MowerSpecification:
    mower = rules.mowers[model]
    return {
        "model": model,
        "name": mower.name,
        "deck_m": float(mower.deck_m),
        "pace_mps": float(mower.pace_mps),
        "power": float(mower.power),
        "bag_l": float(mower.bag_l),
    }
