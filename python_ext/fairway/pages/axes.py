"""A chart's axes: their ranges, and the ticks along them."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fairway.words import shortened

_TICKS_WANTED = 6
_MOST_NAMES = 45
_LONGEST_NAME = 22


class Tick(NamedTuple):
    value: float
    text: str
    style: str = ""


class Axis(NamedTuple):
    low: float
    high: float
    ticks: Sequence[Tick]
    label: str = ""

    def share(self, value: float) -> float:
        """How far along the axis it is, from 0 to 1."""
        return (min(max(value, self.low), self.high) - self.low) / (self.high - self.low)


def number_axis(values: Iterable[float], label: str = "", percent: bool = False) -> Axis:
    """With room for all of `values`, and ticks at round numbers: whole ones, if the values are."""
    known = [value for value in values if math.isfinite(value)] or [0]
    low, high = min(known), max(known)
    if low == high:
        low, high = (low - 0.05, high + 0.05) if percent else (low - 1, high + 1)
    least = (high - low) / _TICKS_WANTED
    if not percent and all(value % 1 == 0 for value in known):
        least = max(least, 1)
    power = 10.0 ** math.floor(math.log10(least))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= least)
    ticks = [n * step for n in range(math.floor(low / step), math.ceil(high / step) + 1)]
    texts = (f"{tick * 100:.10g}%" if percent else f"{tick:,.10g}" for tick in ticks)
    return Axis(ticks[0], ticks[-1], list(map(Tick, ticks, texts)), label)


def name_axis(names: Sequence[str], label: str = "", styles: Sequence[str] = ()) -> Axis:
    """The names stand at 0, 1, 2 and so on. Of very many, only some are written."""
    every = math.ceil(len(names) / _MOST_NAMES) or 1
    ticks = [
        Tick(place, shortened(names[place], _LONGEST_NAME), styles[place] if styles else "")
        for place in range(0, len(names), every)
    ]
    return Axis(-0.5, max(len(names), 1) - 0.5, ticks, label)
