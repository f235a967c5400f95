"""The stored form of a game. Older formats lack the keys that have defaults."""

import math
from typing import Annotated, Literal

from pydantic import Field

from fairway.director.director import DirectorState
from fairway.game.progression import ProgressionState
from fairway.ratings.hardness import Learnt
from fairway.tuning.director_settings import DirectorSettings
from fairway.tuning.levels import Steering
from fairway.validation import Model, Range

FORMAT = 3
MAX_SEED = 2**53 - 1  # survives JSON readers that hold numbers as doubles, such as Godot's
_Count = Annotated[int, Range(0, 10**15)]


class Change(Model):
    """The director's most recent step."""

    encounter: _Count
    step: Annotated[int, Range(-50, 50)]
    reason: Literal["eased", "toughened"]


class GameState(Model):
    """An encounter under way is not stored, so it is not counted."""

    format: Annotated[int, Range(1, FORMAT)]
    seed: Annotated[int, Range(0, MAX_SEED)]
    dials: dict[str, str]
    curve: str
    adaptive: bool
    settings: DirectorSettings
    director: DirectorState
    progression: ProgressionState
    encounters: _Count
    last_change: Change | None
    preset: str = ""
    aim_shift: Annotated[float, Range(-10, 10)] = 0.0
    skills: dict[str, DirectorState] = Field(default_factory=dict)
    ratings: dict[str, Learnt] = Field(default_factory=dict)

    def retuned(self, steering: Steering) -> "GameState":
        """The same game under other settings, each step as near its old help as they allow."""
        settings, adaptive, _ = steering
        if steering == (self.settings, self.adaptive, self.aim_shift):
            return self
        scale = math.log1p(self.settings.step_size) / math.log1p(settings.step_size)
        is_same_scale = scale == 1 and settings.base_strength == self.settings.base_strength
        # What is known of the player is measured from the aim.
        is_same_scale &= settings.target == self.settings.target

        def moved(old: DirectorState) -> DirectorState:
            step = min(max(round(old.step * scale), -settings.max_ease), settings.max_toughen)
            step *= adaptive
            is_same_game = is_same_scale and step == old.step
            ability = old.ability if is_same_game else None
            return DirectorState(step=step, average=settings.target, results=0, ability=ability)

        skills = {skill: moved(state) for skill, state in self.skills.items()}
        changes = steering._asdict() | {"skills": skills}
        return self.model_copy(update=changes | {"director": moved(self.director)})
