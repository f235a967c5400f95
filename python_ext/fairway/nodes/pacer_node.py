"""The FairwayPacer node. Its docstrings are the editor's help."""

from collections.abc import Iterable
from random import Random
from typing import Any

from fairway.director.pacing import Pace, Pacing, PacingSettings, checked_stress
from fairway.errors import UsageError
from fairway.nodes.debugger_feed import PacingFeed
from fairway.nodes.game_clock import GameClock
from fairway.nodes.setting_properties import setting
from godot import Node, export, exposed, signal


def _setting(name: str, group: str) -> Any:
    return setting(name, PacingSettings, group, on_change=lambda pacer: pacer._take_settings())


@exposed(guarded=True, plain_errors=UsageError)
class FairwayPacer(Node):
    """Sets how often the game presses: build-up, peak, fade and rest, round and round.

    Call `add_stress()` for damage and near misses, and spawn at a rate times the intensity that
    `intensity_changed` brings. It stands still while paused and follows `Engine.time_scale`.
    """

    autostart: bool = export(True, doc="Starts when the node is ready; else call `start()`.")
    build_up_seconds: float = _setting("build_up_seconds", "Phases")
    peak_seconds: float = _setting("peak_seconds", "Phases")
    rest_seconds: float = _setting("rest_seconds", "Phases")
    rest_extra_seconds: float = _setting("rest_extra_seconds", "Phases")
    start_intensity: float = _setting("start_intensity", "Intensity")
    rest_intensity: float = _setting("rest_intensity", "Intensity")
    recovery_delay: float = _setting("recovery_delay", "Stress")
    recovery_seconds: float = _setting("recovery_seconds", "Stress")
    calm_stress: float = _setting("calm_stress", "Stress")

    intensity_changed = signal("How much to spawn, from 0 to 1.", intensity=float)
    phase_changed = signal("`build_up`, `peak`, `fade` or `rest` has begun.", phase=str)
    build_up_started = signal("The intensity starts to climb.")
    peak_started = signal("The player is at full stress, or the build-up has run its time.")
    fade_started = signal("Spawning drops, and the player deals with what is left.")
    rest_started = signal("The player has calmed down, and is left in peace for a while.")

    def __init__(self) -> None:
        self._random = Random()
        self._feed = PacingFeed(self)
        self._clock: GameClock | None = None
        self._pacing: Pacing | None = None
        self._told_phase, self._told_intensity = "", 0.0

    def start(self) -> None:
        """Begins a build-up with no stress, whether or not it was running."""
        if self._clock is None:
            raise UsageError("the pacer is not ready; add it to the scene tree first")
        self._begin(self._clock)
        self._catch_up()

    def stop(self) -> None:
        """Drops the intensity to 0, and ignores stress until `start()`."""
        self._pacing, self._told_phase = None, ""
        self._tell_intensity(0.0)
        self._trace()

    def add_stress(self, amount: float) -> None:
        """Stress of 1 brings on the peak: pass damage / max_health, or 0.05 for a near miss."""
        checked_stress(amount)
        self._catch_up(amount)

    def get_stress(self) -> float:
        """From 0 to 1."""
        self._catch_up()
        return self._pacing.stress if self._pacing else 0.0

    def get_intensity(self) -> float:
        """From 0 to 1. To spare a call each frame, keep what `intensity_changed` brings."""
        return self._pacing.pace.intensity if self._pacing else 0.0

    def get_phase(self) -> str:
        """`build_up`, `peak`, `fade` or `rest`; empty while stopped."""
        return self._pacing.pace.phase.value if self._pacing else ""

    def set_seed(self, seed: int) -> None:
        """Makes the lengths of the rests that follow repeatable."""
        self._random.seed(seed % 2**64)  # Python would drop the sign

    def _ready(self) -> None:
        if self._clock is None:
            self._clock = GameClock(self, self._catch_up)
            if self.autostart:
                self._begin(self._clock)
                self._clock.wake_in(0)  # the parent connects its handlers after this

    def _take_settings(self) -> None:
        if self._pacing and self._clock:
            self._pacing.settings = self._settings()
            self._clock.wake_in(0)

    def _settings(self) -> PacingSettings:
        return PacingSettings(**{name: getattr(self, name) for name in PacingSettings.model_fields})

    def _begin(self, clock: GameClock) -> None:
        clock.lap()
        self._pacing, self._told_phase = Pacing(self._settings(), self._random), ""

    def _catch_up(self, stress: float = 0.0) -> None:
        if not (self._pacing and self._clock):
            return
        self._tell([self._pacing.pace, *self._pacing.advance(self._clock.lap())])
        self._tell(self._pacing.add_stress(stress))
        to_sample = self._feed.seconds_to_sample(self._clock.seconds)
        self._clock.wake_in(min(self._pacing.seconds_to_change, to_sample))

    def _tell(self, paces: Iterable[Pace]) -> None:
        for phase, intensity in paces:
            self._tell_intensity(intensity)
            if phase != self._told_phase:
                self._told_phase = phase.value
                self.phase_changed.emit(phase.value)
                getattr(self, f"{phase}_started").emit()
            self._trace()

    def _trace(self) -> None:
        if self._clock:
            stress = self._pacing.stress if self._pacing else 0.0
            self._feed.sample(self._clock.seconds, self._told_phase, self._told_intensity, stress)

    def _tell_intensity(self, intensity: float) -> None:
        if intensity != self._told_intensity:
            self._told_intensity = intensity
            self.intensity_changed.emit(intensity)
