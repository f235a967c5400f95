"""Turns hits and misses into the progress that a curve reads."""

from bisect import bisect_right
from typing import Annotated

from fairway.errors import UsageError
from fairway.tuning.curves import Curve, Stage
from fairway.validation import Model, Range, Share

MAX_SCORE = 10**15


class ProgressionState(Model):
    score: Annotated[int, Range(0, MAX_SCORE)] = 0
    progress: Annotated[float, Range(0, MAX_SCORE)] = 0.0
    hit_rate: Share = 0.85  # high, so that a good start speeds up within a few hits
    owed: Annotated[float, Range(0, MAX_SCORE)] = 0.0  # slip that the cushion has absorbed


class Progression:
    """One player's way along a curve. Progress is the score, unless the curve has `earning`."""

    def __init__(self, curve: Curve, state: ProgressionState | None = None) -> None:
        state = state or ProgressionState()
        self.curve = curve
        self.score = state.score
        self.progress = state.progress
        self._hit_rate = state.hit_rate
        self._owed = state.owed

    def report(self, hit: bool, step: int = 0) -> None:
        """Count one target, hit or missed, while the director stands at `step`."""
        self.score = min(self.score + hit, MAX_SCORE)
        earning = self.curve.earning
        if earning is None:
            self.progress = float(self.score)
            return
        self._hit_rate += earning.memory * (hit - self._hit_rate)
        if hit:
            move = earning.fast_gain if self._hit_rate > earning.fast_above else 1
        else:
            move = -earning.slip if self._hit_rate < earning.slip_below else 0
        # A curve that could cancel a step in full would let the two drift apart, one up and one
        # down. Held back a little, it leads the director home to normal instead.
        if move * step < 0:
            move *= earning.against_director
        self._advance(move, earning.cushion)

    def set_score(self, score: int) -> None:
        """For a game that keeps its own score, which then is the progress on every curve."""
        if not 0 <= score <= MAX_SCORE:
            raise UsageError(f"score must be {Range(0, MAX_SCORE).describe(True)}, not {score}")
        self.score, self.progress, self._owed = score, float(score), 0.0

    def stage(self, strength: float = 1.0) -> Stage:
        return self.curve.stage(self.progress, strength)

    def snapshot(self) -> ProgressionState:
        return ProgressionState(
            score=self.score, progress=self.progress, hit_rate=self._hit_rate, owed=self._owed
        )

    def _advance(self, move: float, cushion: float) -> None:
        """Move, but keep a level until `cushion` below it, so that it does not flicker."""
        thresholds = self.curve.thresholds
        level_start = thresholds[bisect_right(thresholds, self.progress) - 1]
        # Progress banked beyond the last level would delay relief for a player who tires.
        earned = min(max(self.progress - self._owed + move, 0.0), float(thresholds[-1]))
        is_cushioned = level_start - cushion <= earned < level_start
        self.progress = float(level_start) if is_cushioned else earned
        self._owed = self.progress - earned
