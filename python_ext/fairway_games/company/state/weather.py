"""Seasons and weather. A day's sky follows from the seed and date, so forecasts hold."""

from dataclasses import dataclass

from fairway.kit import Game
from fairway_games.company.tuning import CompanyTuning
from fairway_games.company.tuning.kinds import WEATHERS

FORECAST_DAYS = 3


@dataclass(slots=True, frozen=True)
class Sky:
    season: str
    day_of_season: int
    weather: str
    growth: float
    calls: float
    pay: float
    wear: float
    wet: float
    leaves: float  # on a square metre


def sky_on(rules: CompanyTuning, game: Game, day: int) -> Sky:
    year = [(name, into) for name, it in rules.seasons.items() for into in range(1, it.days + 1)]
    name, day_of_season = year[(day - 1) % len(year)]
    season, kind = rules.seasons[name], WEATHERS[0]
    if day > rules.calendar.fine_days:
        odds = season.weather
        [kind] = game.random("weather", day).choices(list(odds), list(odds.values()))
    weather = rules.weather[kind]
    return Sky(
        season=name,
        day_of_season=day_of_season,
        weather=kind,
        growth=season.growth,
        calls=season.calls * weather.calls,
        pay=weather.pay,
        wear=weather.wear,
        wet=weather.wet,
        leaves=season.leaves + weather.leaves,
    )
