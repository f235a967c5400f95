"""The season, the weather and its forecast, and what is coming up."""

from typing import Literal, TypedDict

from fairway_games.clicker.stall import PRIZES
from fairway_games.company.limits import Blurb, Count, Id
from fairway_games.company.rules.village import album, fete, showpieces
from fairway_games.company.state import weather
from fairway_games.company.state.company import Company
from fairway_games.company.state.saved import MEDALS, Offer

_EVENTS_SHOWN = 4


class WeatherView(TypedDict):
    id: Id
    label: str
    blurb: Blurb


class SeasonView(WeatherView):
    day: Count
    days: Count


class ForecastView(WeatherView):
    day: Count
    season: Id


class EventView(TypedDict):
    """`last_day` is 0 for the finale, which waits."""

    kind: Literal["showpiece", "fete"]
    id: Id
    label: str
    blurb: Blurb
    day: Count
    last_day: Count
    household: Id
    medal: Id


class PrizeView(TypedDict):
    id: Id
    label: str
    how: Blurb
    owned: bool


class FeteView(TypedDict):
    open: bool
    day: Count
    last_day: Count
    medal: Id
    prizes: list[PrizeView]


def season_view(company: Company) -> SeasonView:
    sky, season = company.sky, company.rules.seasons[company.sky.season]
    return {
        "id": sky.season,
        "label": season.label,
        "blurb": season.blurb,
        "day": sky.day_of_season,
        "days": season.days,
    }


def weather_view(company: Company, sky: weather.Sky) -> WeatherView:
    kind = company.rules.weather[sky.weather]
    return {"id": sky.weather, "label": kind.label, "blurb": kind.blurb}


def forecast_view(company: Company) -> list[ForecastView]:
    days = (company.state.day + ahead for ahead in range(1, weather.FORECAST_DAYS + 1))
    skies = {day: company.sky_on(day) for day in days}
    return [
        {**weather_view(company, sky), "day": day, "season": sky.season}
        for day, sky in skies.items()
    ]


def calendar_view(company: Company) -> list[EventView]:
    state, so_far = company.state, showpieces.dates_so_far(company)
    dates = [_date_on_offer(company, offer) for offer in state.offers if offer.showpiece]
    dates += [showpieces.date_of(company, so_far + it) for it in range(showpieces.DATES_AHEAD)]
    events = [_showpiece_event(company, date) for date in dates] + [_fete_event(company)]
    return sorted(events, key=lambda event: event["day"])[:_EVENTS_SHOWN]


def fete_view(company: Company) -> FeteView:
    (day, last_day), state = fete.dates(company), company.state
    return {
        "open": fete.is_on(company),
        "day": day,
        "last_day": last_day,
        "medal": MEDALS[state.fete_medal],
        "prizes": [
            {"id": key, "label": prize.label, "how": prize.how, "owned": key in state.prizes}
            for key, prize in PRIZES.items()
        ],
    }


def _date_on_offer(company: Company, offer: Offer) -> showpieces.Date:
    last_day = showpieces.last_day(offer)
    if not last_day:
        return showpieces.Date(offer.showpiece, company.state.depot_day, 0)
    day = last_day - company.rules.calendar.showpiece_days + 1
    return showpieces.Date(offer.showpiece, day, last_day)


def _showpiece_event(company: Company, date: showpieces.Date) -> EventView:
    showpiece = company.rules.showpieces[date.showpiece]
    return {
        "kind": "showpiece",
        "id": date.showpiece,
        "label": showpiece.label,
        "blurb": showpiece.blurb,
        "day": date.day,
        "last_day": date.last_day,
        "household": showpiece.host,
        "medal": album.medal_of(company, date.showpiece),
    }


def _fete_event(company: Company) -> EventView:
    day, last_day = fete.dates(company)
    return {
        "kind": "fete",
        "id": "fete",
        "label": "The village fête",
        "blurb": "Have a go at the stall, and win prizes for the kitchen.",
        "day": day,
        "last_day": last_day,
        "household": "",
        "medal": MEDALS[company.state.fete_medal],
    }
