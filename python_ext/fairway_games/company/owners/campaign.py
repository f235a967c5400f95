"""One whole campaign, played by a modelled owner through the company's own rules."""

from collections.abc import Mapping
from typing import NamedTuple

from fairway import DirectorSettings
from fairway.kit import DirectorState, Game, Tuning
from fairway_games.company.company import Company
from fairway_games.company.owners import modelled
from fairway_games.company.owners.habits import HABITS
from fairway_games.company.owners.owner import Owner
from fairway_games.company.state import Category

MOST_DAYS = 365


class Plan(NamedTuple):
    """`held_step` pins the director there for every job, to find the ends of its range."""

    dials: Mapping[str, str]
    seed: int
    owner: str = "typical"
    adaptive: bool = True
    settings: DirectorSettings | None = None
    held_step: int | None = None
    upgrades: bool = True
    days: int = MOST_DAYS


class Campaign(NamedTuple):
    depot_day: int | None
    days: int
    jobs: int
    wins: int
    mishaps: int
    seconds: float
    steps: int  # the director's, summed over the jobs
    totals: dict[Category, int]
    cash_by_day: list[int]


def play(tuning: Tuning, plan: Plan) -> Campaign:
    """Ends at the depot, or after `plan.days`."""
    adaptive = plan.adaptive and plan.held_step is None
    game = Game(tuning, plan.dials, seed=plan.seed, settings=plan.settings, adaptive=adaptive)
    if plan.held_step is not None:
        target = game.director.settings.target
        game.director.restore(DirectorState(step=plan.held_step, average=target, results=0))
    company = Company.founded(game, plan.owner)
    owner, state = Owner(company, HABITS[plan.owner], plan.upgrades), company.state
    hands, random = modelled.HANDS[plan.owner], game.random("hands")
    seconds, steps = 0.0, 0
    while True:
        while offer := owner.next_offer():
            job = company.start_job(offer.id)
            result = modelled.mow(
                modelled.Lawn.of(job, company.rules.job.finish_from), hands, random
            )
            company.finish_job(result)
            seconds += result.seconds
            steps += job.encounter.step
        owner.spend_evening()
        if state.depot_day or state.day >= plan.days:
            break
        company.act("end_day")
    return Campaign(
        depot_day=state.depot_day or None,
        days=state.day,
        jobs=state.stats.jobs,
        wins=state.stats.wins,
        mishaps=state.stats.mishaps,
        seconds=seconds,
        steps=steps,
        totals=state.books.totals,
        cash_by_day=state.books.closing_cash,
    )
