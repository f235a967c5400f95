"""One whole campaign, played by a modelled owner through the company's own rules."""

from collections.abc import Mapping, Sequence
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


class _Run:
    """A campaign under way."""

    def __init__(self, tuning: Tuning, plan: Plan, is_read: bool) -> None:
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
        self.company, random = Company.founded(game, plan.owner), game.random("hands")
        self.company.state.is_read = is_read
        self.habits, self.hands = plan.habits or HABITS[plan.owner], modelled.HANDS[plan.owner]
        self.owner = Owner(self.company, self.habits, random, plan.upgrades)
        self.plan, self.draw, self.seconds, self.steps = plan, random.random, 0.0, 0

    def is_over(self) -> bool:
        state = self.company.state
        return (state.depot_day > 0 and not self.plan.plays_on) or state.day >= self.plan.days


def play(tuning: Tuning, plan: Plan) -> Campaign:
    """Ends at the depot's last stage, or after `plan.days`."""
    return play_together(tuning, [plan])[0]


def play_together(tuning: Tuning, plans: Sequence[Plan]) -> list[Campaign]:
    """What `play` gives for each, sooner: a processor is quickest at the rule it has just run."""
    runs = [_Run(tuning, plan, is_read=False) for plan in plans]
    _play_in_step(runs)
    return [summed_up(run.company, run.seconds, run.steps) for run in runs]


def run_company(tuning: Tuning, plan: Plan, is_read: bool = True) -> tuple[Company, float, int]:
    """The company at the end, with the seconds spent mowing and the director's summed steps."""
    run = _Run(tuning, plan, is_read)
    _play_in_step([run])
    return run.company, run.seconds, run.steps


def _play_in_step(runs: list[_Run]) -> None:
    while runs:
        for run in runs:
            run.owner.begin_day()
        working = runs
        while working:
            working = _do_a_job_each(working)
        for run in runs:
            run.owner.spend_evening()
        runs = [run for run in runs if not run.is_over()]
        for run in runs:
            days.pass_the_night(run.company)


def _do_a_job_each(runs: list[_Run]) -> list[_Run]:
    """Gives those that had the time and the work."""
    offers = [(run, offer) for run in runs if (offer := run.owner.next_offer())]
    jobs = [(run, run.company.start_on(offer)) for run, offer in offers]
    results = [
        (run, modelled.mow(run.company.rules, job, run.hands, run.draw, run.habits.mows_patterns))
        for run, job in jobs
    ]
    outcomes = [(run, run.company.settle_job(result)) for run, result in results]
    for run, outcome in outcomes:
        run.company.report_job(outcome)
        run.seconds += outcome.result.seconds
        run.steps += outcome.job.encounter.step
        if run.plan.sitting and run.company.state.stats.jobs % run.plan.sitting == 0:
            run.company.game.resume()
    return [run for run, _ in outcomes]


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
