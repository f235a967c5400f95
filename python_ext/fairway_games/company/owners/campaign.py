"""One whole campaign, played by a modelled owner through the company's own rules."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from fairway import DirectorSettings
from fairway.kit import DirectorState, Tuning
from fairway_games.company import days
from fairway_games.company.company import Company, new_game
from fairway_games.company.owners import modelled
from fairway_games.company.owners.habits import HABITS, Habits
from fairway_games.company.owners.owner import Owner
from fairway_games.company.state import Category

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
    return summed_up(*run_company(tuning, plan, is_read=False))


def run_company(tuning: Tuning, plan: Plan, is_read: bool = True) -> tuple[Company, float, int]:
    """The company at the end, with the seconds spent mowing and the director's summed steps."""
    adaptive = plan.adaptive and plan.held_step is None
    game = new_game(
        tuning,
        plan.dials,
        seed=plan.seed,
        settings=plan.settings,
        adaptive=adaptive,
        predicts=is_read,
    )
    if plan.held_step is not None:
        target = game.director.settings.target
        game.director.restore(DirectorState(step=plan.held_step, average=target, results=0))
    company, random = Company.founded(game, plan.owner), game.random("hands")
    habits, hands = plan.habits or HABITS[plan.owner], modelled.HANDS[plan.owner]
    owner, state = Owner(company, habits, random, plan.upgrades), company.state
    state.is_read, seconds, steps = is_read, 0.0, 0
    while True:
        owner.begin_day()
        while offer := owner.next_offer():
            job = company.start_on(offer)
            result = modelled.mow(company.rules, job, hands, random.random, habits.mows_patterns)
            company.finish_job(result)
            seconds += result.seconds
            steps += job.encounter.step
            if plan.sitting and state.stats.jobs % plan.sitting == 0:
                game.resume()
        owner.spend_evening()
        if (state.depot_day and not plan.plays_on) or state.day >= plan.days:
            return company, seconds, steps
        days.pass_the_night(company)


def summed_up(company: Company, seconds: float, steps: int) -> Campaign:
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
