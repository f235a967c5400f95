"""The tables of calendar.toml and goals.toml."""

from typing import Annotated

from pydantic import Field

from fairway.kit import Model, OneOf, Range, Share
from fairway_games.company.tuning.households import Debris
from fairway_games.company.tuning.kinds import (
    WEATHERS,
    Days,
    Deed,
    Demand,
    Dollars,
    Factor,
    Garden,
    Need,
    Positive,
    Times,
)

_NO_DEBRIS = {"stones": 0, "slabs": 0, "roots": 0, "hoses": 0, "sprinklers": 0}


class Calendar(Model):
    fine_days: Times
    first_showpiece: Days
    showpiece_every: Days
    showpiece_days: Days
    first_fete: Days
    fete_every: Days
    fete_days: Days


class Season(Model):
    label: str
    blurb: str
    days: Days
    growth: Factor
    calls: Factor = 1
    leaves: Factor = 0
    weather: dict[Annotated[str, OneOf(*WEATHERS)], Factor]


class Weather(Model):
    label: str
    blurb: str
    calls: Factor = 1
    pay: Factor = 1
    wear: Factor = 1
    wet: Share = 0
    leaves: Factor = 0


class ShowpieceRules(Model):
    turns: Annotated[int, Range(1, 4)]
    feat_bonus: Factor


class Showpiece(Model):
    label: str
    blurb: str
    task: str
    garden: Garden
    host: str
    finale: bool = False
    area_m2: Annotated[float, Range(50, 800)]
    time: Positive
    riding: Positive = 2
    pay: Factor
    grass: Share
    edges: bool = False
    wide_gate: bool = False
    debris: Debris = Field(default_factory=lambda: Debris.model_validate(_NO_DEBRIS))
    line: str
    welcome: str = ""
    pleased: str
    cross: str


class Deeds(Model):
    thorough: Share
    tidy: Share
    quick: Share
    stripes: Share
    well_done: Annotated[float, Range(0.01, 1)]
    gold_coverage: Share


class GoalRules(Model):
    at_a_time: Annotated[int, Range(0, 3)]
    idle_days: Days
    rest_days: Days
    cash: Dollars
    cash_per_point: Factor


class Goal(Model):
    text: str
    deed: Deed
    count: Annotated[int, Range(1, 1000)]
    reward: str = ""
    opens_at: Demand = 0
    needs: Need = ""


class Reward(Model):
    kind: Annotated[str, OneOf("paint", "hat", "kitchen")]
    label: str
    colour: Annotated[str, Field(pattern="^([0-9a-fA-F]{6})?$")] = ""
