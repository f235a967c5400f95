"""The company's base numbers: the `[mowing]` table, whose keys `data/*.toml` explain."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from fairway.kit import BadKeyError, Luck, Model, OneOf, Range, Share, Tuning, suggestion

DATA = Path(__file__).parent / "data"
PARTS = ("blade", "engine", "wheels", "bag", "rope")
CARE = ("oil", "filter", "plug", "fuel")
MISHAPS = ("window", "car", "hose", "sprinkler")
GARDENS = (
    *("grandma", "cottage", "roses", "family", "corner"),
    *("orchard", "bungalow", "villa", "pool", "manor"),
)
GRANDMA = "grandma"

_Dollars = Annotated[int, Range(0, 10_000_000)]
_Days = Annotated[int, Range(1, 1000)]
_Hours = Annotated[int, Range(0, 12)]
_Factor = Annotated[float, Range(0, 20)]
_Positive = Annotated[float, Range(0.01, 10_000)]
_Count = Annotated[float, Range(0, 20)]
_ByStars = Annotated[list[_Factor], Field(min_length=5, max_length=5)]


class Money(Model):
    starting_cash: _Dollars
    depot_price: Annotated[int, Range(1, 10_000_000)]
    week_days: _Days
    household_bill: _Dollars
    paid_on_the_spot: _Dollars
    days_to_pay: _Days
    days_per_notice: _Days
    instalments: Annotated[int, Range(2, 100)]
    instalment_days: _Days
    instalment_fee: Share
    labour: Annotated[int, Range(1, 10_000_000)]
    late_days: Annotated[int, Range(2, 1000)]


class Mishap(Model):
    label: str
    price: _Dollars


class Find(Model):
    label: str
    reward: _Dollars


class Phone(Model):
    half_life_hours: _Positive
    calls_per_day: _Count
    calls_per_point: _Factor
    most_calls_per_day: _Count
    premium_per_point: Share
    most_premium: _Factor
    demand_by_stars: _ByStars
    flyer_price: _Dollars
    flyer_demand: _Factor
    missed_without_power: Share


class Haggle(Model):
    label: str
    extra: _Factor
    chance: Share
    hangs_up: bool


class JobRules(Model):
    call_out: _Dollars
    pay_per_m2: _Positive
    thick_grass_pay: _Factor
    grass_per_day: Share
    area_spread: Annotated[float, Range(0, 0.5)]
    crew_area: Share
    finish_from: Annotated[float, Range(0.5, 1)]
    engine_hours_per_minute: _Factor
    setup_seconds: Annotated[float, Range(0, 600)]
    seconds_per_pass: _Positive


class ReviewRules(Model):
    uncut: Annotated[float, Range(0.001, 0.5)]
    tufts: Annotated[float, Range(0.001, 1)]
    time: _Positive
    finish_power: Annotated[float, Range(0, 5)]
    badly: Annotated[float, Range(1, 100)]
    stars_to_win: Annotated[int, Range(1, 5)]
    tip_by_stars: _ByStars
    stripes_tip: Share
    ragged_discount: Share


class Body(Model):
    spare_hours: _Hours
    depot_hours: _Hours
    starting_muscle: Share
    marks: Annotated[list[Share], Field(min_length=2, max_length=2)]
    training_gain: Share
    training_hours: _Hours
    training_price: _Dollars
    fade_per_day: Share
    ears_per_hour: Share
    ears_recovery: Share
    missed_at_full_ears: Share
    defenders_price: _Dollars
    defenders_let_through: Share


class Shed(Model):
    worn_below: Share
    bad_below: Share
    diy_price: _Factor
    diy_condition: Annotated[float, Range(0.01, 1)]
    patched_condition: Annotated[float, Range(0.01, 1)]
    blade_bends_at: _Positive
    crankshaft_force: Annotated[float, Range(0, 0.99)]
    crankshaft_chance: Share
    crankshaft_price: _Dollars
    most_pulls: Annotated[int, Range(1, 50)]
    most_mowers: Annotated[int, Range(2, 10)]
    resale: Share


class Item(Model):
    """A part that wears, or care that falls due."""

    label: str
    life: _Positive
    price: _Dollars
    hours: _Hours


class Care(Item):
    strain: _Factor


class Used(Model):
    listings: Annotated[int, Range(0, 10)]
    price: _Factor
    lowest_condition: Annotated[float, Range(0.05, 1)]
    highest_condition: Annotated[float, Range(0.05, 1)]
    fault_chance: Share
    mildest_fault: Share
    harshest_fault: Share


class Heirloom(Model):
    model: str
    condition: Annotated[float, Range(0.05, 1)]
    extra_pulls: Annotated[int, Range(1, 10)]


class MowerModel(Model):
    name: str
    blurb: str = ""
    price: _Dollars
    upkeep: _Factor
    deck_m: Annotated[float, Range(0.2, 1)]
    pace_mps: Annotated[float, Range(0.5, 4)]
    power: Annotated[float, Range(0.3, 3)]
    bag_l: Annotated[float, Range(10, 500)]


class Street(Model):
    label: str
    opens_at: Annotated[float, Range(0, 100_000)]
    pay: _Factor


class Temperament(Model):
    label: str
    blurb: str = ""
    finish: _Positive = 1
    time: _Positive = 1
    give: _Factor = 1
    tips: _Factor = 1
    stripes: _Factor = 1
    patience: _Positive = 1


class Debris(Model):
    stones: _Count
    slabs: _Count
    roots: _Count
    hoses: _Count
    sprinklers: _Count


class Household(Model):
    name: str
    street: str
    garden: Annotated[str, OneOf(*GARDENS)]
    temperament: str
    area_m2: Annotated[float, Range(50, 200)]
    grass: Share
    pay: _Factor
    debris: Debris
    lines: Annotated[list[str], Field(min_length=1)]
    pleased: str
    cross: str


class CompanyTuning(Model):
    money: Money
    mishaps: dict[str, Mishap]
    luck: Luck
    finds: dict[str, Find]
    phone: Phone
    haggles: dict[str, Haggle]
    job: JobRules
    review: ReviewRules
    body: Body
    shed: Shed
    parts: dict[str, Item]
    care: dict[str, Care]
    used: Used
    heirloom: Heirloom
    mowers: dict[str, MowerModel]
    streets: dict[str, Street]
    temperaments: dict[str, Temperament]
    households: dict[str, Household]

    @model_validator(mode="after")
    def _names_resolve(self) -> Self:
        for table, known in (("parts", PARTS), ("care", CARE), ("mishaps", MISHAPS)):
            for key in sorted(getattr(self, table).keys() - set(known)):
                raise BadKeyError(f"{table}.{key}", f"unknown key. {suggestion(key, known)}")
        for table in ("mowers", "haggles"):  # their keys become part of an action's id
            for key in getattr(self, table):
                if "/" in key:
                    raise BadKeyError(f"{table}.{key}", "needs a name without a slash")
        _must_name("heirloom.model", self.heirloom.model, self.mowers)
        for key, household in self.households.items():
            _must_name(f"households.{key}.street", household.street, self.streets)
            _must_name(f"households.{key}.temperament", household.temperament, self.temperaments)
        return self


def _must_name(key: str, name: str, table: Mapping[str, object]) -> None:
    if name not in table:
        raise BadKeyError(key, f"there is no {name!r:.40}. {suggestion(name, table)}")


_recent: list[tuple[Tuning, CompanyTuning]] = []


def company_tuning(tuning: Tuning) -> CompanyTuning:
    """The company's numbers under `tuning`. The last answer is kept: every campaign asks."""
    if not _recent or _recent[0][0] is not tuning:
        _recent[:] = [(tuning, tuning.game_table("mowing", CompanyTuning, DATA))]
    return _recent[0][1]
