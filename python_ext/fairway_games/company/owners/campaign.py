"""One whole campaign, played by a modelled owner through the company's own rules."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from fairway import DirectorSettings
from fairway.kit import DirectorState, Game, Tuning
from fairway_games.company.owners import modelled
from fairway_games.company.owners.habits import HABITS, Habits
from fairway_games.company.owners.owner import Owner
from fairway_games.company.rules.actions import act
from fairway_games.company.rules.play import finish_job, found_company, start_job
from fairway_games.company.state.company import Company, new_game
from fairway_games.company.state.saved import Category

MOST_DAYS = 365


class Plan(NamedTuple):
    dials: Mapping[str, str]
    seed: int
    owner: str = "typical"
    adaptive: bool = True
    settings: DirectorSettings | None = None
    held_step: int | None = None  # pins the director there, to find the ends of its range
    upgrades: bool = True
    days: int = MOST_DAYS
    sitting: int = 0  # jobs after which the player leaves and returns; 0 for never
    plays_on: bool = False  # past the depot, to the last of `days`
    habits: Habits | None = None  # in place of the owner's own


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
    milestones: dict[str, int]  # "kind/name", and the day on which it was first met

    @property
    def longest_wait(self) -> int:
        """The most days from one milestone to the next, or to the end."""
        days = sorted({1, self.days, *self.milestones.values()})
        return max((later - day for day, later in pairwise(days)), default=0)


def play(tuning: Tuning, plan: Plan) -> Campaign:
    """Ends at the depot's last stage, or after `plan.days`."""
    company, seconds, steps = run_company(tuning, plan)
    state = company.state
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
        milestones=state.milestones,
    )


def run_company(tuning: Tuning, plan: Plan) -> tuple[Company, float, int]:
    """The company at the end, with the seconds spent mowing and the director's summed steps."""
    company = found_company(_game(tuning, plan), plan.owner)
    state, random = company.state, company.game.random("hands")
    habits, hands = plan.habits or HABITS[plan.owner], modelled.HANDS[plan.owner]
    owner = Owner(company, habits, random, plan.upgrades)
    seconds, steps = 0.0, 0
    while True:
        owner.begin_day()
        while offer := owner.next_offer():
            job = start_job(company, offer.id)
            result = modelled.mow(company.rules, job, hands, random, habits.mows_patterns)
            finish_job(company, result)
            seconds, steps = seconds + result.seconds, steps + job.encounter.step
            if plan.sitting and state.stats.jobs % plan.sitting == 0:
                company.game.resume()
        owner.spend_evening()
        if (state.depot_day and not plan.plays_on) or state.day >= plan.days:
            return company, seconds, steps
        act(company, "end_day")


def _game(tuning: Tuning, plan: Plan) -> Game:
    adaptive = plan.adaptive and plan.held_step is None
    game = new_game(tuning, plan.dials, seed=plan.seed, settings=plan.settings, adaptive=adaptive)
    if plan.held_step is not None:
        target = game.director.settings.target
        game.director.restore(DirectorState(step=plan.held_step, average=target, results=0))
    return game
