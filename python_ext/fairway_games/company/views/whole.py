"""The whole view, and the part of it that co-op guests see."""

from dataclasses import asdict

from fairway_games.company.company import Company
from fairway_games.company.money import bills, ledger
from fairway_games.company.views import difficulty, equipment, money, work
from fairway_games.company.views.hints import hint
from fairway_games.company.views.shapes import action
from fairway_games.company.words import Shown
from fairway_games.company.work import phone

_FIRST_HOUR = 8


def summary_view(company: Company) -> Shown:
    state, game = company.state, company.game
    return {
        "name": state.name,
        "label": company.difficulty.label,
        "dials": dict(game.dials),
        "adaptive": game.adaptive,
        "assists": asdict(company.difficulty.assists),
        "day": state.day,
        "cash": state.books.cash,
        "bills": money.bills_view(company, with_actions=False),
    }


def company_view(company: Company) -> Shown:
    state, game, week = company.state, company.game, company.rules.money.week_days
    next_week = state.day + week - (state.day - 1) % week
    earned = sum(state.books.totals.get(category, 0) for category in ledger.TAKINGS)
    return summary_view(company) | {
        "hour": _FIRST_HOUR + state.jobs_done * phone.TURN_HOURS,
        "crew": company.crew,
        "jobs_left": company.jobs_left,
        "jobs_today": state.jobs_today,
        "hours_left": company.hours_left,
        "hours_today": company.hours_today,
        "in_job": company.job is not None,
        "power_off": bills.power_is_off(company),
        "tutorial": state.day == 1,
        "hint": hint(company).shown(),
        "news": [notice.shown() for notice in state.news],
        "offers": [work.offer_view(company, offer) for offer in state.offers],
        "demand": work.demand_view(company),
        "households": work.households_view(company),
        "mowers": [equipment.mower_view(company, mower) for mower in state.mowers],
        "shop": equipment.shop_view(company, next_week),
        "body": equipment.body_view(company),
        "bills": money.bills_view(company),
        "upcoming": money.upcoming_view(company, next_week),
        "invoices": [asdict(invoice) for invoice in state.invoices],
        "ledger": money.ledger_view(company),
        "finds": [
            {"id": key, "label": find.label, "found": key in state.finds}
            for key, find in company.rules.finds.items()
        ],
        "depot": money.depot_view(company),
        "stats": asdict(state.stats) | {"earned": earned},
        "difficulty": {
            "tables": difficulty.tables_view(game.tuning, game.dials),
            "director": difficulty.director_view(company),
        },
        "end_day": action(company, "end_day"),
    }
