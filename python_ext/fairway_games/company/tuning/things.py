"""The table of things.toml, and the scenes of stories.toml that set those things out."""

from collections.abc import Iterator, Mapping
from math import hypot
from typing import Annotated

from pydantic import Field

from fairway.kit import BadKeyError, Model, OneOf, Range, suggestion

# The radius of each spot that every household's garden has, in centimetres.
SPOTS = {"lawn": 120, "side": 70, "far": 70, "nook": 45, "door": 45}
_KINDS_BY_PLACE = {
    **dict.fromkeys(SPOTS, ("solid", "flat", "rank")),
    "house": ("hung",),
    "about": ("loose", "animal"),
}
MOST_KINDS_ABOUT = 4

Kind = Annotated[str, OneOf("solid", "flat", "rank", "hung", "loose", "animal")]
Place = Annotated[str, OneOf(*_KINDS_BY_PLACE)]
Centimetres = Annotated[int, Range(0, 2 * max(SPOTS.values()))]
HowMany = Annotated[int, Range(1, 12)]


class Thing(Model):
    kind: Kind
    size: Annotated[list[Centimetres], Field(min_length=2, max_length=2)] = Field(
        default_factory=lambda: [0, 0]
    )
    corner: Centimetres = 20
    words: Annotated[str, Field(max_length=120)] = ""

    @property
    def radius(self) -> float:
        """Of the smallest circle that holds it."""
        width, depth = self.size
        corner = min(self.corner, width / 2, depth / 2)
        return hypot(width / 2 - corner, depth / 2 - corner) + corner


class Scene(Model):
    at: Annotated[int, Range(1, 1000)]
    welcome: str = ""
    lawn: str = ""
    side: str = ""
    far: str = ""
    nook: str = ""
    door: str = ""
    house: str = ""
    about: Annotated[dict[str, HowMany], Field(max_length=MOST_KINDS_ABOUT)] = Field(
        default_factory=dict
    )

    def things(self) -> Iterator[tuple[str, str, int]]:
        """Each thing's place, its id and how many there are."""
        for place in (*SPOTS, "house"):
            if thing := getattr(self, place):
                yield place, thing, 1
        for thing, count in self.about.items():
            yield "about", thing, count

    def check(self, key: str, things: Mapping[str, Thing]) -> None:
        for place, name, _ in self.things():
            if name not in things:
                problem = f"there is no {name!r:.40}. {suggestion(name, things)}"
            elif things[name].kind not in _KINDS_BY_PLACE[place]:
                problem = f"needs a thing that is {' or '.join(_KINDS_BY_PLACE[place])}"
            elif place in SPOTS and things[name].radius > SPOTS[place]:
                problem = f"is too small a spot for {name!r}"
            else:
                continue
            raise BadKeyError(f"{key}.{place}", problem)
