"""A bot's win chance against the logarithm of strength, fitted to what it has played."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from fairway.odds import Estimate, logistic

_LEVEL_VARIANCE, _SLOPE_VARIANCE = 100.0, 1e6  # weak: they keep an all-or-nothing bot finite


class Point(NamedTuple):
    x: float  # the logarithm of strength
    plays: float
    wins: float


class Interval(NamedTuple):
    """A best guess, and the ends of its 95% interval."""

    value: float
    low: float
    high: float


class WinCurve(NamedTuple):
    """A straight line in log-odds: `level` at `centre`, falling by `slope`."""

    centre: float
    level: Estimate
    slope: Estimate

    def odds(self, x: float) -> Estimate:
        away = x - self.centre
        standard_error = math.hypot(self.level.uncertainty, self.slope.uncertainty * away)
        return Estimate(self.level.value - self.slope.value * away, standard_error)

    def x_at(self, odds: float) -> float:
        return self.centre + (self.level.value - odds) / self.slope.value

    @property
    def falls(self) -> bool:
        return self.slope.value > 0


def fit_curve(points: Sequence[Point], slope: Estimate | None = None) -> WinCurve:
    """Logistic regression, by Newton's method. Given a `slope`, only the level is fitted."""
    centre = sum(x * plays for x, plays, _ in points) / sum(plays for _, plays, _ in points)
    level, fall = 0.0, slope.value if slope else 0.0
    for _ in range(200):
        chances = [logistic(level - fall * (x - centre)) for x, _, _ in points]
        weights = [p.plays * c * (1 - c) + 1e-12 for p, c in zip(points, chances, strict=True)]
        residuals = [p.wins - p.plays * c for p, c in zip(points, chances, strict=True)]
        # About the weighted mean, level and slope are independent.
        moved = sum(w * p.x for w, p in zip(weights, points, strict=True)) / sum(weights)
        level, centre = level - fall * (moved - centre), moved
        precision = sum(weights) + 1 / _LEVEL_VARIANCE
        spread = sum(w * (p.x - centre) ** 2 for w, p in zip(weights, points, strict=True))
        spread += 1 / _SLOPE_VARIANCE
        tilt = sum(s * (p.x - centre) for s, p in zip(residuals, points, strict=True))
        rise = (sum(residuals) - level / _LEVEL_VARIANCE) / precision
        steepen = 0.0 if slope else (-tilt - fall / _SLOPE_VARIANCE) / spread
        size = max(abs(rise), abs(steepen) * math.sqrt(spread / precision))
        level, fall = level + rise / max(size, 1), fall + steepen / max(size, 1)
        if size < 1e-6:
            break
    return WinCurve(centre, Estimate(level, precision**-0.5), slope or Estimate(fall, spread**-0.5))
