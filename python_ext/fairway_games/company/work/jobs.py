"""What a job asks. Strength scales the client's standards and the debris, and nothing else."""

from dataclasses import dataclass
from math import floor

from fairway.kit import Encounter
from fairway_games.company.business import Business
from fairway_games.company.lawns import Lawn
from fairway_games.company.machines import machine
from fairway_games.company.state import Offer
from fairway_games.company.words import Text
from fairway_games.company.work import terms

MOST_CREW = 4
_MOST_OF_A_KIND = 40
_MOST_LEAVES = 300


@dataclass(slots=True)
class Job:
    offer: Offer
    lawn: Lawn
    encounter: Encounter
    crew: int
    area_m2: int
    price: int
    debris: list[int]  # in the order of `lawns.DEBRIS`
    leaves: int
    wet: float
    find: str
    model: str
    tools: list[str]
    extras: dict[str, float]  # shares of the pay
    pulls: int
    standards: terms.Standards
    spoiled_cut: Text | None  # by the state in which the mower arrives
    luck: list[float]  # for what follows: a bent crankshaft, a late invoice and how late


def plan(business: Business, offer: Offer, lawn: Lawn, crew: int, encounter: Encounter) -> Job:
    state, rules, mower = business.state, business.rules, business.mower
    draws = business.dice.roll(b"job", offer.seed)
    for_crew = 1.0 + rules.job.crew_area * (crew - 1)
    scale = encounter.strength * for_crew
    debris = []
    for kind, usual in enumerate(lawn.debris):
        debris.append(floor(usual * scale + draws[kind]))
    if sum(debris) > _MOST_OF_A_KIND:
        debris = [min(pieces, _MOST_OF_A_KIND) for pieces in debris]
    find = ""
    if draws[8] < business.find_chance(state.jobs_without_find):
        find = _lost_thing(business, draws[9])
    area, price = terms.size_and_price(business, lawn, offer, crew)
    tools, leaves = terms.tools_for(business, lawn), floor(business.sky.leaves * area)
    extras = terms.extras(business, lawn, offer, tools)
    return Job(
        offer,
        lawn,
        encounter,
        crew,
        area,
        price,
        debris,
        leaves if leaves < _MOST_LEAVES else _MOST_LEAVES,
        business.sky.wet,
        find,
        mower.model,
        tools,
        extras,
        machine.pulls_to_start(business, mower, draws[10], draws[11]),
        terms.standards(business, lawn, offer, area / for_crew, extras, encounter.strength),
        machine.spoiled_cut(business, mower),
        draws[12:],
    )


def _lost_thing(business: Business, draw: float) -> str:
    """One that has not been found yet, while there are any."""
    finds = business.rules.finds
    lost = [key for key in finds if key not in business.state.finds] or list(finds)
    return lost[int(draw * len(lost))]
