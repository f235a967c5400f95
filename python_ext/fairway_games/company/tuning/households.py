"""The tables of households.toml and stories.toml."""

from typing import Annotated

from pydantic import Field

from fairway.kit import Model, OneOf, Range, Share
from fairway_games.company.tuning.kinds import (
    JOB_DEEDS,
    Count,
    Demand,
    Factor,
    Garden,
    Lines,
    Pattern,
    Perk,
    Positive,
)
from fairway_games.company.tuning.things import Scene


class Street(Model):
    label: str
    opens_at: Demand
    needs: Perk = ""
    pay: Factor


class Temperament(Model):
    label: str
    blurb: str = ""
    finish: Positive = 1
    time: Positive = 1
    give: Factor = 1
    tips: Factor = 1
    stripes: Factor = 1
    patience: Positive = 1
    welcomes: list[str] = Field(default_factory=list)


class Debris(Model):
    stones: Count
    slabs: Count
    roots: Count
    hoses: Count
    sprinklers: Count


class Request(Model):
    at: Annotated[int, Range(1, 1000)]
    deed: Annotated[str, OneOf(*JOB_DEEDS)]
    text: str
    pattern: Pattern = ""


class Household(Model):
    name: str
    street: str
    garden: Garden
    temperament: str
    area_m2: Annotated[float, Range(50, 800)]
    route: Positive = 1
    riding: Positive = 2
    grass: Share
    pay: Factor
    debris: Debris
    arrives_at: Demand = 0
    wide_gate: bool = False
    lines: Lines
    pleased: Lines
    cross: Lines
    story: list[Annotated[list[str], Field(min_length=2, max_length=2)]] = Field(
        default_factory=list
    )
    request: Request | None = None
    keepsake: str = ""
    toast: str = ""
    scenes: list[Scene] = Field(default_factory=list)

    def scene_at(self, chapter: int) -> Scene | None:
        """The latest that has begun by that chapter, which counts from 1."""
        begun = (scene for scene in self.scenes if scene.at <= chapter)
        return max(begun, key=lambda scene: scene.at, default=None)

    def takes_a_visit(self, chapter: int) -> bool:
        """The first and last always do, and so does the request."""
        visits = {1, len(self.story), *(scene.at for scene in self.scenes)}
        is_request = self.request is not None and self.request.at == chapter
        return not self.scenes or chapter in visits or is_request
