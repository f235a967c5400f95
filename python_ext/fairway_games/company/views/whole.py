"""The whole view, and the part of it that co-op guests see."""

from dataclasses import asdict
from typing import TypedDict

from fairway_games.company.company import Company
from fairway_games.company.money import bills, ledger
from fairway_games.company.views import calendar, difficulty, equipment, money, people, phone, pride
from fairway_games.company.views.hints import hint
from fairway_games.company.views.shapes import ActionView, action
from fairway_games.company.village import goals
from fairway_games.company.words import NoticeView
from fairway_games.company.work.phone import TURN_HOURS

_FIRST_HOUR = 8


class SummaryView(TypedDict):
    name: str
    label: str
    dials: dict[str, str]
    adaptive: bool
    assists: dict[str, bool]
    day: int
    cash: int
    bills: list[money.BillView]
    season: calendar.SeasonView
    weather: calendar.WeatherView
    paint: str
    hat: str


class FindView(TypedDict):
    id: str
    label: str
    found: bool


class CompanyView(SummaryView):
    hour: int
    crew: int
    jobs_left: int
    jobs_today: int
    hours_left: int
    hours_today: int
    in_job: bool
    power_off: bool
    tutorial: bool
    hint: NoticeView
    news: list[NoticeView]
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
    depot: money.DepotView
    forecast: list[calendar.ForecastView]
    calendar: list[calendar.EventView]
    fete: calendar.FeteView
    goals: list[pride.GoalView]
    rewards: list[pride.OwnedRewardView]
    album: list[pride.AlbumPageView]
    finds: list[FindView]
    ending: people.EndingView
    stats: dict[str, int]
    difficulty: difficulty.DifficultyView
    end_day: ActionView


def summary_view(company: Company, with_actions: bool = False) -> SummaryView:
    state, game = company.state, company.game
    return {
        "name": state.name,
        "label": company.difficulty.label,
        "dials": dict(game.dials),
        "adaptive": game.adaptive,
        "assists": asdict(company.difficulty.assists),
        "day": state.day,
        "cash": state.books.cash,
        "bills": money.bills_view(company, with_actions),
        "season": calendar.season_view(company),
        "weather": calendar.weather_view(company, company.sky),
        "paint": goals.paint(company),
        "hat": goals.hat(company),
    }


def company_view(company: Company) -> CompanyView:
    state, week = company.state, company.rules.money.week_days
    next_week = state.day + week - (state.day - 1) % week
    earned = sum(state.books.totals.get(category, 0) for category in ledger.TAKINGS)
    return {
        **summary_view(company, with_actions=True),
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
        "offers": [phone.offer_view(company, offer) for offer in state.offers],
        "demand": phone.demand_view(company),
        "contracts": phone.contracts_view(company),
        "apprentice": phone.apprentice_view(company),
        "households": [people.household_view(company, lawn) for lawn in company.gardens.values()],
        "mowers": [equipment.mower_view(company, mower) for mower in state.mowers],
        "tools": [equipment.tool_view(company, tool) for tool in company.rules.tools],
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
        "stats": asdict(state.stats) | {"earned": earned},
        "difficulty": difficulty.difficulty_view(company),
        "end_day": action(company, "end_day"),
    }
