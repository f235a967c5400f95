"""Saves from later in a Relaxed campaign, played by the simulator's typical owner."""

from fairway import load_tuning
from fairway_games.company.owners.campaign import Plan, run_company
from fairway_games.company.rules.actions import act
from fairway_games.company.rules.money import ledger
from fairway_games.company.rules.village import fete
from fairway_games.company.saves import save_text
from fairway_games.company.words import say

RELAXED = {"money": "relaxed", "machine": "relaxed", "mishaps": "relaxed"}
SEED = 3


def _next_morning(**plan):
    company = run_company(load_tuning(), Plan(RELAXED, SEED, **plan))[0]
    company.state.name = "Green Thumbs"
    act(company, "end_day")
    return company


def _write(company, path):
    path.write_bytes(save_text.dump(company, 1.0))
    return path


def on_day(day, path):
    return _write(_next_morning(days=day - 1), path)


def before_the_finale(path):
    """The depot is complete, and the golf club is on the phone."""
    return _write(_next_morning(), path)


def with_everything_open(path):
    """After the ending, with the fête on and cash for anything."""
    company = _next_morning(days=75, plays_on=True)
    while not fete.is_on(company):
        act(company, "end_day")
    ledger.post(company.state, "opening", say("Savings"), 90_000)
    return _write(company, path)
