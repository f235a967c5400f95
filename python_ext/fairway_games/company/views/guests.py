"""The parts of the whole view that co-op guests are sent."""

from typing import Annotated, Literal, TypedDict

from fairway_games.company.limits import Count, Id, Most
from fairway_games.company.views import money, people, phone, pride
from fairway_games.company.views.calendar import (
    EventView,
    FeteView,
    ForecastView,
    SeasonView,
    WeatherView,
)
from fairway_games.company.views.difficulty import MixView
from fairway_games.company.words import NoticeView

Dial = Literal["money", "machine", "mishaps"]
Assist = Literal["line_assist", "wheel_tracks", "gauges"]


class FixedView(TypedDict):
    name: str
    dials: dict[Dial, Id]
    adaptive: bool
    assists: dict[Assist, bool]


class FoundingView(MixView, FixedView):
    """What was fixed when the company was founded. A guest is sent it once."""


class StatsView(TypedDict):
    jobs: Count
    wins: Count
    five_stars: Count
    mishaps: Count
    area_m2: Count
    earned: int


class BulletinView(TypedDict):
    """How things stand today: all that the morning and the ending show."""

    name: str
    label: str
    day: Count
    cash: int
    in_job: bool
    tutorial: bool
    news: Annotated[list[NoticeView], Most(50)]
    offer_count: Count
    bill_count: Count
    season: SeasonView
    weather: WeatherView
    forecast: Annotated[list[ForecastView], Most(3)]
    calendar: Annotated[list[EventView], Most(16)]
    fete: FeteView
    goals: Annotated[list[pride.GoalView], Most(16)]
    tools_owned: Annotated[list[Id], Most(16)]
    depot: money.DepotView
    stats: StatsView
    ending: people.EndingView


class BooksView(BulletinView):
    """A guest is sent it after every change. `bill_count` tells of bills too many to send."""

    offers: Annotated[list[phone.BriefOfferView], Most(200)]
    bills: Annotated[list[money.BriefBillView], Most(1000)]
