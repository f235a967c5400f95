"""The whole view."""

from dataclasses import asdict
from typing import TypedDict, cast

from fairway_games.company.limits import Id
from fairway_games.company.rules import goals
from fairway_games.company.rules.money import bills, ledger
from fairway_games.company.rules.work.phone import TURN_HOURS
from fairway_games.company.state.company import Company
from fairway_games.company.views import calendar, difficulty, equipment, money, people, phone, pride
from fairway_games.company.views.guests import Assist, BulletinView, Dial, FixedView, StatsView
from fairway_games.company.views.hints import hint
from fairway_games.company.views.shapes import ActionView, action
from fairway_games.company.words import NoticeView

_FIRST_HOUR = 8


class FindView(TypedDict):
    id: Id
    label: str
    found: bool


class CompanyView(BulletinView, FixedView):
    bills: list[money.BillView]
    paint: Id
    hat: Id
    hour: int
    crew: int
    jobs_left: int
    jobs_today: int
    hours_left: int
    hours_today: int
    power_off: bool
    hint: NoticeView
    offers: list[phone.OfferView]
    demand: phone.DemandView
    contracts: phone.ContractsView
    apprentice: phone.ApprenticeView
    households: list[people.HouseholdView]
    mowers: list[equipment.MowerView]
    tools: list[equipment.ToolView]
    shop: equipment.ShopView
    body: equipment.BodyView
    upcoming: money.UpcomingView
    invoices: list[money.InvoiceView]
    ledger: money.LedgerView
    rewards: list[pride.OwnedRewardView]
    album: list[pride.AlbumPageView]
    finds: list[FindView]
    difficulty: difficulty.DifficultyView
    end_day: ActionView


def company_view(company: Company) -> CompanyView:
    state, week = company.state, company.rules.money.week_days
    next_week = state.day + week - (state.day - 1) % week
    earned = sum(state.books.totals.get(category, 0) for category in ledger.TAKINGS)
    return {
        "name": state.name,
        "label": company.difficulty.label,
        "dials": cast(dict[Dial, str], dict(company.game.dials)),
        "adaptive": company.game.adaptive,
        "assists": cast(dict[Assist, bool], asdict(company.difficulty.assists)),
        "day": state.day,
        "cash": state.books.cash,
        "bills": money.bills_view(company),
        "bill_count": len(state.bills),
        "season": calendar.season_view(company),
        "weather": calendar.weather_view(company, company.sky),
        "paint": goals.paint(company),
        "hat": goals.hat(company),
        "hour": _FIRST_HOUR + state.jobs_done * TURN_HOURS,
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
        "offers": phone.offers_view(company),
        "offer_count": len(state.offers),
        "demand": phone.demand_view(company),
        "contracts": phone.contracts_view(company),
        "apprentice": phone.apprentice_view(company),
        "households": [people.household_view(company, lawn) for lawn in company.gardens.values()],
        "mowers": [equipment.mower_view(company, mower) for mower in state.mowers],
        "tools": [equipment.tool_view(company, tool) for tool in company.rules.tools],
        "tools_owned": list(state.tools),
        "shop": equipment.shop_view(company, next_week),
        "body": equipment.body_view(company),
        "upcoming": money.upcoming_view(company, next_week),
        "invoices": money.invoices_view(company),
        "ledger": money.ledger_view(company),
        "depot": money.depot_view(company),
        "forecast": calendar.forecast_view(company),
        "calendar": calendar.calendar_view(company),
        "fete": calendar.fete_view(company),
        "goals": [pride.goal_view(company, goal) for goal in state.goals],
        "rewards": pride.rewards_view(company),
        "album": pride.album_view(company),
        "finds": [
            {"id": key, "label": find.label, "found": key in state.finds}
            for key, find in company.rules.finds.items()
        ],
        "ending": people.ending_view(company),
        "stats": cast(StatsView, asdict(state.stats) | {"earned": earned}),
        "difficulty": difficulty.difficulty_view(company),
        "end_day": action(company, "end_day"),
    }
