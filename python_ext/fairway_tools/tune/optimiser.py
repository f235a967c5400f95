"""Finds the places, each from 0 to 1, at which noisy figures meet their goals. It knows no game."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares
from scipy.stats import qmc

from fairway_tools.tune.goals import Goal

Point = tuple[float, ...]
# Each goal's figure at a point, on the same seeds every time; None where it cannot be played.
Measure = Callable[[Point, Sequence[Goal]], Sequence[float] | None]
_Vector = NDArray[np.float64]

_NEAR_ENOUGH = 0.3  # tolerances; the rest is left for the luck of other seeds
_PROBE = 0.12  # wide, as a narrow one would measure the noise and not the slope
_PULL = 0.3  # towards the start, so that of many answers it finds one that changes little
_MOST_STEPS = 8
_SCATTERED = 8  # points tried across the ranges when the start leads nowhere
_UNPLAYABLE = 1e3


class _ArrivedError(Exception):
    """Ends the optimiser's run early."""


class Optimiser:
    def __init__(self, measure: Measure, start: Point) -> None:
        self._measure, self._start = measure, start
        self._tried: list[Point] = [start]

    def solve(self, goals: Sequence[Goal], first: Point | None = None) -> Point:
        """A point that meets every goal, or else the best compromise found."""
        best = self._descend(goals, first or self._start)
        if self.meets(goals, best):
            return best
        # The start may lie on a plain, such as where no run finishes.
        scattered = qmc.Halton(len(self._start), seed=0).random(_SCATTERED)
        points = [best, *(tuple(map(float, point)) for point in scattered)]
        other = min(points, key=lambda point: self._cost(goals, point))
        return best if other == best else self._descend(goals, other)

    def meets(self, goals: Sequence[Goal], point: Point) -> bool:
        reached = self._measure(point, goals)
        return reached is not None and all(map(Goal.is_met, goals, reached))

    def conflicts(self, goals: Sequence[Goal]) -> list[tuple[list[Goal], Point]]:
        """Sets of goals that cannot be met together, but can without any one of them.

        Each comes with the point that serves it best. `goals` must be such that `solve` fails.
        """
        found, rest = [], list(goals)
        while True:
            conflict = list(rest)
            for goal in rest:
                others = [other for other in conflict if other != goal]
                if others and not self.meets(others, self._retry(others)):
                    conflict = others
            found.append((conflict, self._retry(conflict)))
            rest.remove(conflict[-1])
            if not rest or self.meets(rest, self._retry(rest)):
                return found

    def _retry(self, goals: Sequence[Goal]) -> Point:
        return self._descend(goals, min(self._tried, key=lambda point: self._cost(goals, point)))

    def _descend(self, goals: Sequence[Goal], first: Point) -> Point:
        path: list[Point] = []

        def residuals(shifted: _Vector) -> _Vector:
            point = tuple(map(float, shifted - 1))
            path.append(point)
            misses = self._misses(goals, point)
            if np.abs(misses).max() <= _NEAR_ENOUGH:
                raise _ArrivedError
            return np.concatenate([misses, _PULL * (shifted - 1 - self._start)])

        def slopes(shifted: _Vector) -> _Vector:
            return np.vstack([self._slopes(goals, shifted - 1), _PULL * np.eye(len(shifted))])

        with suppress(_ArrivedError):
            # Shifted by 1, as the optimiser sizes its first step by the start's distance from 0.
            least_squares(
                residuals, np.add(first, 1), slopes, (1, 2), "dogbox",
                ftol=0.01, xtol=0.002, max_nfev=_MOST_STEPS,
            )  # fmt: skip
        best = min(path, key=lambda point: (not self.meets(goals, point), self._cost(goals, point)))
        self._tried.append(best)
        return best

    def _slopes(self, goals: Sequence[Goal], places: _Vector) -> _Vector:
        here = self._misses(goals, tuple(map(float, places)))
        slopes = np.zeros((len(goals), len(places)))
        for index, place in enumerate(places):
            for step in sorted((_PROBE, -_PROBE), key=lambda step: abs(place + step - 0.5)):
                probe = tuple(float(p + step * (at == index)) for at, p in enumerate(places))
                if 0 <= probe[index] <= 1 and self._measure(probe, goals) is not None:
                    slopes[:, index] = (self._misses(goals, probe) - here) / step
                    if slopes[:, index].any():
                        break
        return slopes

    def _misses(self, goals: Sequence[Goal], point: Point) -> _Vector:
        reached = self._measure(point, goals)
        if reached is None:
            return np.full(len(goals), _UNPLAYABLE)
        return np.array(list(map(Goal.miss, goals, reached)), dtype=float)

    def _cost(self, goals: Sequence[Goal], point: Point) -> float:
        return float(np.square(self._misses(goals, point)).sum())
