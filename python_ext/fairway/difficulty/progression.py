"""Turns hits and misses into the progress that a curve reads."""

from typing import Annotated

from fairway.difficulty.curves import Curve, Stage
from fairway.difficulty.validation import Model, Range, Share

MAX_SCORE = 10**15


class ProgressionState(Model):
    score: Annotated[int, Range(0, MAX_SCORE)] = 0
    progress: Annotated[float, Range(0, MAX_SCORE)] = 0.0
    hit_rate: Share = 0.7


class Progression:
    """One player's way along a curve. Progress is the score, unless the curve has `earning`."""

    def __init__(self, curve: Curve, state: ProgressionState | None = None) -> None:
        state = state or ProgressionState()
        self.curve = curve
        self.score = state.score
        self.progress = state.progress
        self._hit_rate = state.hit_rate

    def report(self, hit: bool) -> None:
        """Count one target, hit or missed."""
        self.score = min(self.score + hit, MAX_SCORE)
        earning = self.curve.earning
        if earning is None:
            self.progress = float(self.score)
            return
        self._hit_rate += earning.memory * (hit - self._hit_rate)
        if hit:
            self.progress += earning.fast_gain if self._hit_rate > earning.fast_above else 1
        elif self._hit_rate < earning.slip_below:
            self.progress -= earning.slip
        # Progress banked beyond the last level would delay relief for a player who tires.
        self.progress = min(max(self.progress, 0.0), float(self.curve.thresholds[-1]))

    def set_score(self, score: int) -> None:
        """For a game that keeps its own score, which then is the progress on every curve."""
        if not 0 <= score <= MAX_SCORE:
            raise ValueError(f"score must be {Range(0, MAX_SCORE).describe(True)}, not {score}")
        self.score, self.progress = score, float(score)

    def stage(self, strength: float = 1.0) -> Stage:
        return self.curve.stage(self.progress, strength)

    def snapshot(self) -> ProgressionState:
        return ProgressionState(score=self.score, progress=self.progress, hit_rate=self._hit_rate)
