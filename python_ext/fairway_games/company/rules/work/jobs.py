"""What a job asks. Strength scales the client's standards and the debris, and nothing else."""

from random import Random

from fairway.kit import Encounter
from fairway_games.company.rules.machines import machine
from fairway_games.company.rules.work import terms
from fairway_games.company.state.company import Company
from fairway_games.company.state.job import Job
from fairway_games.company.state.saved import Offer

MOST_CREW = 4
MOST_OF_A_KIND = 40
MOST_LEAVES = 300


def plan(company: Company, offer: Offer, crew: int, encounter: Encounter) -> Job:
    lawn, mower = company.lawn(offer), company.mower
    random = company.game.random("job", offer.seed)
    area, tools = terms.area(company, lawn, crew), terms.tools_for(company, offer)
    scale = encounter.strength * terms.for_crew(company, crew)
    return Job(
        offer=offer,
        lawn=lawn,
        encounter=encounter,
        crew=crew,
        area_m2=area,
        price=terms.price(company, offer, crew),
        debris={
            kind: min(int(usual * scale + random.random()), MOST_OF_A_KIND)
            for kind, usual in lawn.debris
        },
        leaves=min(int(company.sky.leaves * area), MOST_LEAVES),
        wet=company.sky.wet,
        find=_lost_thing(company, random),
        model=mower.model,
        tools=tools,
        extras=terms.extras(company, offer, tools),
        pulls=machine.pulls_to_start(company, mower, random),
        standards=terms.standards(company, offer, encounter.strength),
        spoiled_cut=machine.spoiled_cut(company, mower),
    )


def _lost_thing(company: Company, random: Random) -> str:
    """Usually nothing; otherwise one that has not been found yet, while there are any."""
    rules, state = company.rules, company.state
    if random.random() >= rules.luck.chance_after(state.jobs_without_find):
        return ""
    return random.choice([key for key in rules.finds if key not in state.finds] or [*rules.finds])
