"""One whole campaign, played by a modelled owner through the company's own rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random
from typing import NamedTuple

from fairway import DirectorSettings
from fairway.kit import DirectorState, Game, Tuning
from fairway_games.company.owners import choices, modelled
from fairway_games.company.owners.habits import HABITS, Habits
from fairway_games.company.owners.owner import Owner
from fairway_games.company.rules import novelty
from fairway_games.company.rules.actions import act
from fairway_games.company.rules.play import finish_job, found_company, start_job
from fairway_games.company.rules.village import stories
from fairway_games.company.state.company import Company, new_game
from fairway_games.company.state.job import Job
from fairway_games.company.state.result import JobResult
from fairway_games.company.state.saved import Category
from fairway_games.company.tuning.lawns import Lawn

MOST_DAYS = 365
# Not a missed patch or a boarded pane: sloppy mowing must not make a job count as new.
_CHANGES = frozenset({"garden", "story", "things", "request"})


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
    hands: modelled.Hands | None = None  # likewise


@dataclass(slots=True)
class Tally:
    """What the company does not count for itself."""

    seconds: float = 0.0
    steps: int = 0
    plain_repeats: int = 0
    torn_weeks: set[int] = field(default_factory=set)


class Campaign(NamedTuple):
    depot_day: int | None
    days: int
    jobs: int
    wins: int
    mishaps: int
    seconds: float
    steps: int  # the director's, summed over the jobs
    plain_repeats: int
    weeks: int  # whole ones
    torn_weeks: int  # of those, the ones in which money forced a choice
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
    company, tally = run_company(tuning, plan)
    state = company.state
    weeks = state.day // company.rules.money.week_days
    return Campaign(
        depot_day=state.depot_day or None,
        days=state.day,
        jobs=state.stats.jobs,
        wins=state.stats.wins,
        mishaps=state.stats.mishaps,
        seconds=tally.seconds,
        steps=tally.steps,
        plain_repeats=tally.plain_repeats,
        weeks=weeks,
        torn_weeks=sum(week < weeks for week in tally.torn_weeks),
        totals=state.books.totals,
        cash_by_day=state.books.closing_cash,
        milestones=state.milestones,
    )


def run_company(tuning: Tuning, plan: Plan) -> tuple[Company, Tally]:
    company, tally = found_company(_game(tuning, plan), plan.owner), Tally()
    state, random = company.state, company.game.random("hands")
    habits, hands = plan.habits or HABITS[plan.owner], plan.hands or modelled.HANDS[plan.owner]
    owner = Owner(company, habits, random, plan.upgrades)
    while True:
        owner.begin_day()
        while offer := owner.next_offer():
            job = start_job(company, offer.id)
            tally.plain_repeats += is_plain_repeat(company, job.lawn)
            result = _mow(company, job, habits, hands, random)
            finish_job(company, result)
            tally.seconds += result.seconds
            tally.steps += job.encounter.step
            if plan.sitting and state.stats.jobs % plan.sitting == 0:
                company.game.resume()
        if choices.is_torn(company):
            tally.torn_weeks.add((state.day - 1) // company.rules.money.week_days)
        owner.spend_evening()
        if (state.depot_day and not plan.plays_on) or state.day >= plan.days:
            return company, tally
        act(company, "end_day")


def is_plain_repeat(company: Company, lawn: Lawn) -> bool:
    """Asked before the job. A second try at a request is one, and so is a mere pattern or rush."""
    return _CHANGES.isdisjoint(novelty.what_is_new(company, lawn))


def _mow(
    company: Company, job: Job, habits: Habits, hands: modelled.Hands, random: Random
) -> JobResult:
    request = stories.open_request(company, job.lawn)
    if request and (habits.takes_care_when_asked or company.client(job.lawn.id).asked):
        hands = modelled.HANDS["careful"]
    return modelled.mow(company.rules, job, hands, random, habits.mows_patterns or bool(request))


def _game(tuning: Tuning, plan: Plan) -> Game:
    adaptive = plan.adaptive and plan.held_step is None
    game = new_game(tuning, plan.dials, seed=plan.seed, settings=plan.settings, adaptive=adaptive)
    if plan.held_step is not None:
        target = game.director.settings.target
        game.director.restore(DirectorState(step=plan.held_step, average=target, results=0))
    return game
