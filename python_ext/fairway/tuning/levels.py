"""A game's difficulty levels, and the preset that each of them is."""

from collections.abc import Collection
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, model_validator

from fairway.odds import logit
from fairway.tuning.aims import USUAL_GAP, level_aims, mean_aim
from fairway.tuning.director_settings import DirectorSettings
from fairway.validation import BadKeyError, Model, Name, Range, suggestion

LEVELS = ("relaxed", "normal", "hard")
MAX_LEVELS = 100


def capitalised(name: str) -> str:
    """The label of something that was given none: `very_hard` reads Very hard."""
    return (name[:1].upper() + name[1:]).replace("_", " ")


class PresetDirector(DirectorSettings):
    """Only the keys that were written count."""

    adaptive: bool = True

    def written(self) -> dict[str, Any]:
        return self.model_dump(exclude_unset=True)

    def over(self, settings: DirectorSettings) -> DirectorSettings:
        changes = self.model_dump(exclude_unset=True, exclude={"adaptive"})
        return settings.model_copy(update=changes)

    def adapts(self, otherwise: bool) -> bool:
        return self.adaptive if "adaptive" in self.model_fields_set else otherwise


class Preset(Model):
    """Every dial at one level, with any director settings of its own."""

    label: str = ""
    description: str = ""
    director: PresetDirector = Field(default_factory=PresetDirector)


class Steering(NamedTuple):
    """How one game is directed."""

    settings: DirectorSettings
    adaptive: bool
    aim_shift: float  # logits by which its aims lie above the default level's


class Levels(Model):
    levels: Annotated[list[Name], Field(default_factory=lambda: list(LEVELS))]
    presets: dict[str, Preset] = Field(default_factory=dict)
    aim_gap: Annotated[float, Range(0, 3)] = USUAL_GAP

    @model_validator(mode="after")
    def _each_level_is_a_preset(self) -> Self:
        if not 2 <= len(self.levels) <= MAX_LEVELS:
            raise BadKeyError("levels", f"must have from 2 to {MAX_LEVELS} names, easiest first")
        if len({level.casefold() for level in self.levels}) < len(self.levels):
            raise BadKeyError("levels", "must not have a name twice")
        for name in sorted(self.presets.keys() - set(self.levels)):
            raise BadKeyError(f"presets.{name}", f"unknown key. {suggestion(name, self.levels)}")
        for level in self.levels:  # leaves the presets complete, labelled and in order
            preset = self.presets.pop(level, None) or Preset()
            label = preset.label or capitalised(level)
            self.presets[level] = preset.model_copy(update={"label": label})
        return self

    @property
    def default_level(self) -> str:
        """What a dial left out takes: normal, or else the middle, or the easier of two middles."""
        return self.find_level("normal") or self.levels[(len(self.levels) - 1) // 2]

    def aims(self, target: float) -> dict[str, float]:
        """The win rate that each level aims for, on a node with this `target`."""
        stated = [preset.director.written().get("target") for preset in self.presets.values()]
        default = self.levels.index(self.default_level)
        aims = level_aims(stated, default, target, self.aim_gap)
        return dict(zip(self.levels, aims, strict=True))

    def steering(
        self, settings: DirectorSettings, adaptive: bool, preset: str, mix: Collection[str] = ()
    ) -> Steering:
        """A node's settings as a game gets them: on a `preset`, or else on a `mix` of levels."""
        aims, own = self.aims(settings.target), self.presets.get(preset, Preset()).director
        usual = aims[self.default_level]
        aim = aims.get(preset) or mean_aim(
            [aims[level] for level in mix if level in aims] or [usual]
        )
        placed = {"target": aim}
        # The quiet band narrows near 0 and 1, since one that reaches them is never left.
        room = min(aim, 1 - aim) / min(settings.target, 1 - settings.target)
        if room < 1 and "target" not in own.model_fields_set:
            placed["tolerance"] = round(settings.tolerance * room, 3)
        settings = own.over(settings.model_copy(update=placed))
        return Steering(settings, own.adapts(otherwise=adaptive), logit(aim) - logit(usual))

    def find_level(self, name: object) -> str | None:
        """The level of this name, in any letter case."""
        if name in self.levels:
            return str(name)
        wanted = name.strip().casefold() if isinstance(name, str) else None
        return next((level for level in self.levels if level.casefold() == wanted), None)
