"""The tables of machine.toml, and the tools."""

from typing import Annotated

from fairway.kit import Model, OneOf, Range, Share
from fairway_games.company.tuning.kinds import Demand, Dollars, Factor, Hours, Perk, Positive


class Shed(Model):
    worn_below: Share
    bad_below: Share
    diy_price: Factor
    diy_condition: Annotated[float, Range(0.01, 1)]
    patched_condition: Annotated[float, Range(0.01, 1)]
    blade_bends_at: Positive
    crankshaft_force: Annotated[float, Range(0, 0.99)]
    crankshaft_chance: Share
    crankshaft_price: Dollars
    most_pulls: Annotated[int, Range(1, 50)]
    most_mowers: Annotated[int, Range(2, 10)]
    resale: Share


class Item(Model):
    """A part that wears, or care that falls due."""

    label: str
    life: Positive
    price: Dollars
    hours: Hours


class Care(Item):
    strain: Factor


class Used(Model):
    listings: Annotated[int, Range(0, 10)]
    price: Factor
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
    price: Dollars
    upkeep: Factor
    pay: Factor = 1
    deck_m: Annotated[float, Range(0.2, 1)]
    pace_mps: Annotated[float, Range(0.5, 4)]
    power: Annotated[float, Range(0.3, 3)]
    bag_l: Annotated[float, Range(10, 500)]


class Tool(Model):
    label: str
    blurb: str
    price: Dollars
    repair: Dollars
    life: Positive
    opens_at: Demand = 0
    needs: Perk = ""
    extra: str = ""
    task: str = ""
    wanted: Annotated[str, OneOf("always", "edges", "leaves", "stripes")] = "always"
    bonus: Factor = 0
    seconds: Annotated[float, Range(0, 600)] = 0
    pay: Factor = 1
