"""The tables of money.toml and depot.toml."""

from typing import Annotated

from fairway.kit import Model, Range, Share
from fairway_games.company.tuning.kinds import (
    ByStars,
    Days,
    Dollars,
    Factor,
    Hours,
    Perk,
    Positive,
    Stars,
    Times,
)


class Money(Model):
    starting_cash: Dollars
    depot_price: Annotated[int, Range(1, 10_000_000)]
    week_days: Days
    household_bill: Dollars
    paid_on_the_spot: Dollars
    days_to_pay: Days
    days_per_notice: Days
    instalments: Annotated[int, Range(2, 100)]
    instalment_days: Days
    instalment_fee: Share
    labour: Annotated[int, Range(1, 10_000_000)]
    late_days: Annotated[int, Range(2, 1000)]


class Mishap(Model):
    label: str
    price: Dollars


class Find(Model):
    label: str
    reward: Dollars


class Stage(Model):
    label: str
    share: Positive = 1
    after: list[str] | None = None
    instead_of: str = ""
    gives: Perk = ""
    perk: str = ""


class Perks(Model):
    shelter_wear: Factor
    shelter_hours: Hours
    shelter_pay: Factor
    workshop_pay: Factor
    workshop_price: Factor
    store_pay: Factor
    tearoom_tips: Factor
    office_haggling: Factor
    office_contracts: Times
    name_pay: Factor


class Contracts(Model):
    offered: Annotated[int, Range(0, 5)]
    signed: Times
    fewest_visits: Annotated[int, Range(1, 7)]
    most_visits: Annotated[int, Range(1, 7)]
    fewest_stars: Stars
    most_stars: Stars
    bonus: ByStars
    deposit: Share


class Apprentice(Model):
    name: str
    fee: Dollars
    share: Share
    jobs_a_day: Times
    mastered_after: Times
