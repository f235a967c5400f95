"""Modelled hands on a mouse: a reaction, then a movement timed by Fitts's law."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

FIELD_PX = (800, 500)
THROUGHPUTS = {"novice": 3.7, "typical": 4.3, "expert": 4.9}  # bits/s
REACTION_MS = 230
AIMING_MISSES = 0.04
# The model's own assumption: each reaction and movement varies log-normally by this much.
SPREAD = 0.15
_USUAL_DISTANCE_PX = 300
_PLACING_TRIES = 20

Point = tuple[float, float]


class Spawn(NamedTuple):
    """The fields of a stage that a hand feels."""

    visible_ms: float
    spawn_ms: float
    size_px: float
    targets: int

    @property
    def demand(self) -> float:
        """The throughput, in bits/s, that just reaches a target at the usual distance."""
        bits = math.log2(_USUAL_DISTANCE_PX / self.size_px + 1)
        return 1000 * bits / max(self.visible_ms - REACTION_MS, 1)


class Hand:
    """Plays spawn after spawn, carrying its place and any lateness from one to the next."""

    def __init__(self, throughput: float, random: Random) -> None:
        self._ms_per_bit = 1000 / throughput
        self._random = random
        self._at: Point = (FIELD_PX[0] / 2, FIELD_PX[1] / 2)
        self._busy_ms = 0.0

    def play(self, spawn: Spawn) -> int:
        """How many of the spawn's targets it hits, going for the nearest first."""
        targets = self._scatter(spawn)
        now = max(self._busy_ms, self._varied(REACTION_MS))
        hits = 0
        while targets and now < spawn.visible_ms:
            target = min(targets, key=self._distance)
            targets.remove(target)
            now += self._movement_ms(self._distance(target), spawn.size_px)
            while self._random.random() < AIMING_MISSES:  # see the miss, then correct it
                now += self._varied(REACTION_MS) + self._movement_ms(spawn.size_px, spawn.size_px)
            self._at = target
            hits += now <= spawn.visible_ms
        self._busy_ms = min(now, spawn.visible_ms) - spawn.spawn_ms
        return hits

    def _scatter(self, spawn: Spawn) -> list[Point]:
        """Places wholly inside the field and, where there is room, clear of each other."""
        size, draw = spawn.size_px, self._random.random
        width, height = FIELD_PX[0] - size, FIELD_PX[1] - size
        placed: list[Point] = []
        for _ in range(spawn.targets):
            for _ in range(_PLACING_TRIES):
                point = (size / 2 + draw() * width, size / 2 + draw() * height)
                if not placed or _nearest(point, placed) >= size:
                    break
            placed.append(point)
        return placed

    def _distance(self, target: Point) -> float:
        return math.dist(self._at, target)

    def _movement_ms(self, distance: float, size: float) -> float:
        return self._varied(self._ms_per_bit * math.log2(distance / size + 1))

    def _varied(self, mean: float) -> float:
        return mean * math.exp(self._random.gauss(-(SPREAD**2) / 2, SPREAD))


def _nearest(point: Point, others: Sequence[Point]) -> float:
    return min(math.dist(point, other) for other in others)
