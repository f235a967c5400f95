"""The company's base numbers: the `[company]` table, whose keys `data/*.toml` explain."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import model_validator

from fairway.kit import BadKeyError, Luck, Model, Tuning, suggestion
from fairway_games.company.tuning import kinds
from fairway_games.company.tuning.households import Household, Street, Temperament
from fairway_games.company.tuning.machines import Care, Heirloom, Item, MowerModel, Shed, Tool, Used
from fairway_games.company.tuning.money import (
    Apprentice,
    Contracts,
    Find,
    Mishap,
    Money,
    Perks,
    Stage,
)
from fairway_games.company.tuning.things import Thing
from fairway_games.company.tuning.village import (
    Calendar,
    Deeds,
    Goal,
    GoalRules,
    Reward,
    Season,
    Showpiece,
    ShowpieceRules,
    Weather,
)
from fairway_games.company.tuning.work import (
    Body,
    Extras,
    Haggle,
    JobRules,
    PatternRules,
    Phone,
    ReviewRules,
    Rush,
)

# The job scene knows each of these by name, so a tuning file cannot add to them.
_FIXED_KEYS = {
    "parts": kinds.PARTS,
    "care": kinds.CARE,
    "mishaps": kinds.MISHAPS,
    "tools": kinds.TOOLS,
    "things": kinds.THINGS,
    "patterns": kinds.PATTERNS,
    "seasons": kinds.SEASONS,
    "weather": kinds.WEATHERS,
}


class CompanyTuning(Model):
    money: Money
    mishaps: dict[str, Mishap]
    luck: Luck
    finds: dict[str, Find]
    phone: Phone
    haggles: dict[str, Haggle]
    rush: Rush
    job: Annotated[JobRules, kinds.without("area_spread")]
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
    things: dict[str, Thing]
    stages: dict[str, Stage]
    perks: Perks
    contracts: Contracts
    apprentice: Apprentice
    tools: dict[str, Annotated[Tool, kinds.without("lawn")]]
    extras: Extras
    patterns: dict[str, PatternRules]
    calendar: Calendar
    seasons: dict[str, Season]
    weather: dict[str, Weather]
    showpiece_rules: ShowpieceRules
    showpieces: dict[str, Showpiece]
    deeds: Deeds
    goal_rules: GoalRules
    goals: dict[str, Goal]
    rewards: dict[str, Reward]

    @model_validator(mode="after")
    def _names_resolve(self) -> Self:
        for table, known in _FIXED_KEYS.items():
            for key in sorted(getattr(self, table).keys() - set(known)):
                raise BadKeyError(f"{table}.{key}", f"unknown key. {suggestion(key, known)}")
        for table in ("mowers", "haggles", "rewards", "stages"):  # their keys go into action ids
            for key in getattr(self, table):
                if "/" in key:
                    raise BadKeyError(f"{table}.{key}", "needs a name without a slash")
        _must_name("heirloom.model", self.heirloom.model, self.mowers)
        for key, household in self.households.items():
            _must_name(f"households.{key}.street", household.street, self.streets)
            _must_name(f"households.{key}.temperament", household.temperament, self.temperaments)
            for scene in household.scenes:
                scene.check(f"households.{key}.scenes", self.things)
        _must_name("phone.first_caller", self.phone.first_caller, self.households)
        for key, showpiece in self.showpieces.items():
            _must_name(f"showpieces.{key}.host", showpiece.host, self.households)
        _check_stages(self.stages)
        for key, goal in self.goals.items():
            if goal.reward:
                _must_name(f"goals.{key}.reward", goal.reward, self.rewards)
        for key, season in self.seasons.items():
            if not any(season.weather.values()):
                raise BadKeyError(f"seasons.{key}.weather", "needs odds above 0 for some weather")
        if all(showpiece.finale for showpiece in self.showpieces.values()):
            raise BadKeyError("showpieces", "needs one that is not a finale")
        return self


def _check_stages(stages: Mapping[str, Stage]) -> None:
    """A stage names only those above it, so the whole depot can always be built."""
    above: dict[str, Stage] = {}
    for key, stage in stages.items():
        if stage.instead_of:
            _must_name(f"stages.{key}.instead_of", stage.instead_of, above)
            continue
        for earlier in stage.after or ():
            _must_name(f"stages.{key}.after", earlier, above)
        above[key] = stage


def _must_name(key: str, name: str, table: Mapping[str, object]) -> None:
    if name not in table:
        raise BadKeyError(key, f"there is no {name!r:.40}. {suggestion(name, table)}")


def company_tuning(tuning: Tuning) -> CompanyTuning:
    return tuning.game_table("company", CompanyTuning, kinds.DATA, also="mowing")
