"""Companies in a chosen situation, for tests."""

from dataclasses import replace
from itertools import product

from fairway import load_tuning
from fairway.tuning.loading import parse_tuning
from fairway_games.company.rules import depot
from fairway_games.company.rules.actions import act
from fairway_games.company.rules.money import ledger
from fairway_games.company.rules.play import finish_job, found_company, start_job
from fairway_games.company.rules.work import phone
from fairway_games.company.state.company import new_game
from fairway_games.company.state.result import JobResult
from fairway_games.company.tuning.kinds import SEASONS, WEATHERS
from fairway_games.company.words import say

LEVELS = ("relaxed", "normal", "hard")
AXES = ("money", "machine", "mishaps")
MIXES = [dict(zip(AXES, levels, strict=True)) for levels in product(LEVELS, repeat=3)]
GOOD_JOB = JobResult(
    seconds=120, coverage=0.99, engine_seconds=120, stripes=0.8, distance_m=250, pulls=2, bags=1
)


def tuning_of(toml):
    return parse_tuning(toml.encode(), "test.toml") if toml else load_tuning()


def found(*, seed=1, adaptive=False, name="Test", toml="", cash=0, settings=None, **dials):
    game = new_game(tuning_of(toml), dials, seed=seed, adaptive=adaptive, settings=settings)
    company = found_company(game, name)
    windfall(company, cash)
    return company


def at_each_level(axis, **options):
    return [found(**{axis: level}, **options) for level in LEVELS]


def call_from(company, household, rush=False):
    """A new offer that no rival takes, with time left in the day to do it."""
    company.state.jobs_done = 0
    company.state.offers.clear()
    lawn = (company.gardens | company.showpieces)[household]
    offer = phone.add_offer(company, lawn, company.game.random("test", company.state.last_id), 1e9)
    offer.rush = rush
    return offer


def start(company, household="cottage", crew=1, rush=False):
    return start_job(company, call_from(company, household, rush).id, crew)


def mow(company, household="cottage", rush=False, **result):
    start(company, household, rush=rush)
    return finish_job(company, replace(GOOD_JOB, **result))


def mow_without_wear(company, household="cottage", **result):
    idle = {"engine_seconds": 0, "distance_m": 0, "pulls": 0, "bags": 0}
    return mow(company, household, **idle | result)


def sleep(company, days=1):
    return [notice for _ in range(days) for notice in act(company, "end_day")]


def with_new_mower(company):
    windfall(company, 10_000)
    act(company, "buy_new/sprout")
    return company


def with_stages(company, *stages):
    """Builds these and what they wait for, with money that it is given."""
    for key in stages:
        plot, plots = depot.plot_of(company, key), depot.plots(company)
        after = company.rules.stages[plot].after
        needed = plots[: plots.index(plot)] if after is None else after
        with_stages(company, *(it for it in needed if it in depot.empty_plots(company)))
        if plot in depot.empty_plots(company):
            windfall(company, depot.price(company, key))
            act(company, f"depot/{key}")
    return company


def with_tool(company, tool):
    known_for(company, company.rules.tools[tool].opens_at)
    windfall(company, company.rules.tools[tool].price)
    act(company, f"buy_tool/{tool}")
    return company


def windfall(company, amount):
    ledger.receive(company.state, "opening", say("A windfall"), ledger.plain(amount))


def known_for(company, demand):
    company.state.demand = max(company.state.demand, demand)
    return company


def always(weather):
    """Tuning under which every day has this weather."""
    odds = ", ".join(f"{kind} = {int(kind == weather)}" for kind in WEATHERS)
    lines = [f"company.seasons.{season}.weather = {{ {odds} }}" for season in SEASONS]
    return "\n".join(["company.calendar.fine_days = 0", *lines, ""])


def words(text):
    return text["text"].format(**text["args"])


def ratios(values):
    """Relaxed, Normal and Hard, against Normal."""
    values = list(values)
    return [value / values[1] for value in values]


def actions_in(shown):
    """Every action anywhere in a view."""
    if isinstance(shown, dict):
        if "available" in shown and "detail" in shown:
            yield shown
        shown = list(shown.values())
    if isinstance(shown, list):
        for part in shown:
            yield from actions_in(part)
