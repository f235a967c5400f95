"""The tables of work.toml, and the extras that clients pay for."""

from typing import Annotated

from pydantic import Field

from fairway.kit import Model, Range, Share
from fairway_games.company.tuning.kinds import (
    ByStars,
    Count,
    Days,
    Demand,
    Dollars,
    Factor,
    Hours,
    Positive,
)


class Phone(Model):
    half_life_hours: Positive
    calls_per_day: Count
    calls_per_point: Factor
    most_calls_per_day: Count
    days_per_chapter: Factor
    routine_days: Days
    premium_per_point: Share
    most_premium: Factor
    demand_by_stars: ByStars
    first_caller: str
    grandma_every: Days
    booking_days: Days
    flyer_price: Dollars
    flyer_demand: Factor
    missed_without_power: Share


class Haggle(Model):
    label: str
    extra: Factor
    chance: Share
    hangs_up: bool


class Rush(Model):
    chance: Share
    pay: Factor


class JobRules(Model):
    call_out: Dollars
    pay_per_m2: Positive
    thick_grass_pay: Factor
    grass_per_day: Share
    crew_area: Share
    finish_from: Annotated[float, Range(0.5, 1)]
    engine_hours_per_minute: Factor
    setup_seconds: Annotated[float, Range(0, 600)]
    seconds_per_pass: Positive


class ReviewRules(Model):
    uncut: Annotated[float, Range(0.001, 0.5)]
    tufts: Annotated[float, Range(0.001, 1)]
    time: Positive
    finish_power: Annotated[float, Range(0, 5)]
    badly: Annotated[float, Range(1, 100)]
    stars_to_win: Annotated[int, Range(1, 5)]
    tip_by_stars: ByStars
    stripes_tip: Share
    ragged_discount: Share
    tufts_discount: Share


class Body(Model):
    spare_hours: Hours
    depot_hours: Hours
    starting_muscle: Share
    marks: Annotated[list[Share], Field(min_length=2, max_length=2)]
    training_gain: Share
    training_hours: Hours
    training_price: Dollars
    fade_per_day: Share
    ears_per_hour: Share
    ears_recovery: Share
    missed_at_full_ears: Share
    defenders_price: Dollars
    defenders_let_through: Share


class Extras(Model):
    tool_rate: Factor
    edges_chance: Share
    pattern_chance: Share
    pattern_from: Annotated[float, Range(0, 0.7)]
    pattern_full: Annotated[float, Range(0.75, 1)]


class PatternRules(Model):
    label: str
    opens_at: Demand
    bonus: Factor
    time: Positive
