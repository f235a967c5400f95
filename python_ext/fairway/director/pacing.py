"""Pacing: how often the game presses, where the director sets how hard.

    build_up --stress reaches 1, or its time is up--> peak
    peak     --its time is up-----------------------> fade
    fade     --stress has fallen to calm------------> rest
    rest     --its time is up-----------------------> build_up
    rest     --stress reaches 1---------------------> fade

There is no clock here. The caller says how much time has passed, and asks how long it may sleep.
"""

import math
from enum import StrEnum
from random import Random
from typing import Annotated, NamedTuple

from pydantic import Field

from fairway.errors import UsageError
from fairway.validation import Model, Range, Share

# The build-up climbs in stairs, so that a spawner can be told of every change and need not ask.
STAIRS = 10
_FULL = 1 - 1e-9  # ten tenths add up to a hair under 1

_Seconds = Annotated[float, Range(0, 3600)]


class Phase(StrEnum):
    BUILD_UP = "build_up"
    PEAK = "peak"
    FADE = "fade"
    REST = "rest"


class Pace(NamedTuple):
    phase: Phase
    intensity: float


class PacingSettings(Model):
    build_up_seconds: Annotated[float, Range(1, 3600)] = Field(
        default=60.0, description="The longest build-up. Full stress ends it sooner."
    )
    peak_seconds: _Seconds = Field(default=4.0, description="How long the peak lasts.")
    rest_seconds: _Seconds = Field(default=30.0, description="The shortest rest.")
    rest_extra_seconds: _Seconds = Field(
        default=15.0, description="Each rest is longer by a random time of up to this."
    )
    start_intensity: Share = Field(
        default=0.3, description="The intensity from which a build-up climbs towards 1."
    )
    rest_intensity: Share = Field(
        default=0.0, description="The intensity during the fade and the rest."
    )
    recovery_delay: _Seconds = Field(
        default=3.0, description="Seconds without new stress before stress starts to fall."
    )
    recovery_seconds: Annotated[float, Range(0.1, 3600)] = Field(
        default=20.0, description="How long stress then takes to fall from 1 to 0."
    )
    calm_stress: Annotated[float, Range(0, 0.99)] = Field(
        default=0.5, description="The fade ends when stress has fallen to this."
    )


def checked_stress(amount: float) -> float:
    if not 0 <= amount < math.inf:
        problem = "0 or more, where 1 brings on the peak, such as damage / max_health"
        raise UsageError(f"stress must be {problem}, not {amount}")
    return amount


class Pacing:
    """Starts in a build-up. `settings` may be replaced at any time."""

    def __init__(self, settings: PacingSettings, random: Random) -> None:
        self.settings = settings
        self._random = random
        self._now = 0.0
        self._stress = self._stressed_at = 0.0
        self._enter(Phase.BUILD_UP)

    @property
    def pace(self) -> Pace:
        if self._phase is Phase.BUILD_UP:
            start = self.settings.start_intensity
            return Pace(self._phase, start + (1 - start) * self._stair / STAIRS)
        return Pace(self._phase, 1.0 if self._phase is Phase.PEAK else self.settings.rest_intensity)

    @property
    def stress(self) -> float:
        """From 0 to 1."""
        recovering = max(self._now - self._stressed_at - self.settings.recovery_delay, 0.0)
        return max(self._stress - recovering / self.settings.recovery_seconds, 0.0)

    @property
    def seconds_to_change(self) -> float:
        """How long the pace will hold if no stress comes."""
        return max(self._due() - self._now, 0.0)

    def advance(self, seconds: float) -> list[Pace]:
        """Lets time pass, and gives each pace that it went through."""
        until, passed = self._now + seconds, []
        while (due := self._due()) <= until:
            self._now = max(due, self._now)
            if self._phase is Phase.BUILD_UP and self._stair < STAIRS - 1:
                self._stair += 1
            else:
                self._enter(_AFTER_ITS_TIME[self._phase])
            passed.append(self.pace)
        self._now = until
        return passed

    def add_stress(self, amount: float) -> list[Pace]:
        """Gives each pace that this brought on."""
        if checked_stress(amount):
            self._stress, self._stressed_at = min(self.stress + amount, 1.0), self._now
            if self._stress >= _FULL and self._phase in _AT_FULL_STRESS:
                self._enter(_AT_FULL_STRESS[self._phase])
                return [self.pace, *self.advance(0)]
        return []

    def _enter(self, phase: Phase) -> None:
        self._phase, self._entered_at, self._stair = phase, self._now, 0
        self._extra = self._random.random() if phase is Phase.REST else 0.0

    def _due(self) -> float:
        settings = self.settings
        match self._phase:
            case Phase.BUILD_UP:
                lasts = settings.build_up_seconds * (self._stair + 1) / STAIRS
            case Phase.PEAK:
                lasts = settings.peak_seconds
            case Phase.FADE if self._stress > settings.calm_stress:
                falling = (self._stress - settings.calm_stress) * settings.recovery_seconds
                return self._stressed_at + settings.recovery_delay + falling
            case Phase.FADE:
                lasts = 0.0
            case Phase.REST:
                lasts = settings.rest_seconds + settings.rest_extra_seconds * self._extra
        return self._entered_at + lasts


_AFTER_ITS_TIME = {
    Phase.BUILD_UP: Phase.PEAK,
    Phase.PEAK: Phase.FADE,
    Phase.FADE: Phase.REST,
    Phase.REST: Phase.BUILD_UP,
}
_AT_FULL_STRESS = {Phase.BUILD_UP: Phase.PEAK, Phase.REST: Phase.FADE}
