"""The fixed ids, and the kinds of value that the tables share."""

import tomllib
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from fairway.kit import OneOf, Range

DATA = Path(__file__).parents[1] / "data"


def without(*retired: str) -> BeforeValidator:
    """Drops keys that an earlier Fairway read, so that a tuning file which has them still opens."""

    def trimmed(table: object) -> object:
        if not isinstance(table, dict):
            return table
        return {key: value for key, value in table.items() if key not in retired}

    return BeforeValidator(trimmed)


def _shipped(file: str, table: str) -> dict[str, Any]:
    """The job scene has what the shipped data names, so a tuning file can name no more."""
    return dict(tomllib.loads((DATA / f"{file}.toml").read_text("utf-8"))["company"][table])


PARTS = ("blade", "engine", "wheels", "bag", "rope")
CARE = ("oil", "filter", "plug", "fuel")
MISHAPS = ("window", "car", "hose", "sprinkler")
TOOLS = tuple(_shipped("depot", "tools"))
THINGS = tuple(_shipped("things", "things"))
PATTERNS = ("diagonals", "checks", "rings")
SEASONS = ("spring", "summer", "autumn", "winter")
WEATHERS = ("sunny", "cloudy", "rain", "windy", "heat", "frost")
PERKS = (
    *("contracts", "apprentice", "garage", "shelter", "van"),
    *("workshop", "store", "office", "tearoom", "name"),
)
GARDENS = tuple(
    dict.fromkeys(
        lawn["garden"]
        for lawns in (_shipped("households", "households"), _shipped("calendar", "showpieces"))
        for lawn in lawns.values()
    )
)
JOB_DEEDS = (
    *("job", "win", "five_stars", "gold", "clean", "thorough", "tidy", "quick", "stripes"),
    *("pattern", "edges", "leaves", "rolled", "ride", "wet", "showpiece", "request"),
)
OTHER_DEEDS = ("diy", "haggle", "train", "contract", "delegate")
GRANDMA = "grandma"

Dollars = Annotated[int, Range(0, 10_000_000)]
Days = Annotated[int, Range(1, 1000)]
Hours = Annotated[int, Range(0, 12)]
Factor = Annotated[float, Range(0, 20)]
Positive = Annotated[float, Range(0.01, 10_000)]
Count = Annotated[float, Range(0, 20)]
ByStars = Annotated[list[Factor], Field(min_length=5, max_length=5)]
Times = Annotated[int, Range(0, 1000)]
Stars = Annotated[int, Range(1, 5)]
Demand = Annotated[float, Range(0, 100_000)]
Garden = Annotated[str, OneOf(*GARDENS)]
Pattern = Annotated[str, OneOf("", *PATTERNS)]
Perk = Annotated[str, OneOf("", *PERKS)]
Need = Annotated[str, OneOf("", *PERKS, *TOOLS)]
Deed = Annotated[str, OneOf(*JOB_DEEDS, *OTHER_DEEDS)]
Lines = Annotated[
    list[str],
    Field(min_length=1),
    BeforeValidator(lambda lines: [lines] if isinstance(lines, str) else lines),
]
