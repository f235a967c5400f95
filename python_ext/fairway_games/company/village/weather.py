"""Seasons and weather. A day's sky follows from the seed and date, so forecasts hold."""

from dataclasses import dataclass
from operator import attrgetter

from fairway_games.company.dice import Dice
from fairway_games.company.tuning import CompanyTuning
from fairway_games.company.tuning.kinds import WEATHERS

FORECAST_DAYS = 3
_DAYS = attrgetter("days")


@dataclass(slots=True)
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
    draws: list[float]  # the day's other chances


def sky_on(rules: CompanyTuning, dice: Dice, day: int) -> Sky:
    seasons = rules.seasons
    into = (day - 1) % sum(map(_DAYS, seasons.values()))
    for name, season in seasons.items():  # noqa: B007
        if into < season.days:
            break
        into -= season.days
    draws = dice.roll(b"day", day)
    luck = draws.pop()
    kind = WEATHERS[0] if day <= rules.calendar.fine_days else _pick(season.weather, luck)
    weather = rules.weather[kind]
    calls, leaves = season.calls * weather.calls, season.leaves + weather.leaves
    return Sky(
        name,
        into + 1,
        kind,
        season.growth,
        calls,
        weather.pay,
        weather.wear,
        weather.wet,
        leaves,
        draws,
    )


def _pick(odds: dict[str, float], luck: float) -> str:
    left = luck * sum(odds.values())
    for kind, weight in odds.items():
        left -= weight
        if left < 0:
            return kind
    return max(odds, key=odds.__getitem__)
