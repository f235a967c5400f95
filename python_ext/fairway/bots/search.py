"""Finds the strength at which a bot is on target, choosing each round's strengths from the last.

A ladder of doublings brackets it. Later rounds play at the best guess, which places it whatever
the curve's shape, and to either side, which gives the slope.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from fairway.bots.budget import USUAL_ENCOUNTERS
from fairway.bots.win_curve import Interval, Point, WinCurve, fit_curve
from fairway.errors import UsageError
from fairway.intervals import Z95, wilson
from fairway.odds import logistic, logit

Play = Callable[[Sequence[float]], Sequence[bool]]
SMALLEST_BUDGET = 1000  # encounters
STRENGTHS = (0.01, 100.0)
CLIFF_WIDTH = 0.005  # of strength, to each side

_CLIFF = 250  # a slope at which 1% of strength takes a bot from 80% to 25%
_CLIFF_HEIGHT = 0.25
_RUNG = 16  # encounters
_MOST_AT_AN_END = 256
_SMALLEST_ROUND = 48
_CHECK = 200
_OFFSETS = (0, 1.3, 0, -1.3, 0, 0)  # logits from the target, in each round
_NEAR, _WINDOW = 0.65, 2.5  # logits
# It stops at these standard deviations: of log strength, of log-odds, and of the slope's share.
_WANTED = 0.025, 0.12, 0.15
_STEADY = 0.04  # the slope's change in the last round
_SURE = 3.3  # standard deviations


class Found(NamedTuple):
    strength: float
    interval: tuple[float, float]  # at 95%
    slope: float
    chance: Callable[[float], Interval]  # of a win, by the logarithm of strength
    is_settled: bool
    points: list[Point]
    check: Point | None = None  # fresh encounters at that strength
    cliff: tuple[float, float] | None = None  # win rates just below and above, if none is on target


class StrengthSearch:
    """Raises `UsageError` when no strength puts the bot on target."""

    def __init__(
        self,
        bot: str,
        play: Play,
        target: float,
        strengths: tuple[float, float] = STRENGTHS,
        most: int = USUAL_ENCOUNTERS,
    ) -> None:
        self._bot, self._play, self._target, self._most = bot, play, target, most
        self._low, self._high = map(math.log, strengths)
        self._counts: dict[float, tuple[int, int]] = {}
        self._is_sheer = False
        self.played = 0
        self.expected = min(1000, most)  # a running guess at the encounters that it will take

    def run(self) -> Found:
        self._bracket()
        self._close_gap()
        aim = logit(self._target)
        whole = curve = self._falling(fit_curve(self._points()))
        x, standard_error, is_settled = self._within(curve.x_at(aim)), math.inf, False
        while not is_settled:
            self._try([x - offset / curve.slope.value for offset in _OFFSETS] * self._round())
            whole = self._falling(fit_curve(self._points()))
            before, curve = curve, self._around(x, curve) or whole
            is_steady = abs(math.log(curve.slope.value / before.slope.value)) < _STEADY
            x, standard_error, shortfall = self._place(x, curve)
            self._is_sheer = curve.slope.value > _CLIFF
            is_settled = (shortfall <= 1 and is_steady) or (self._is_sheer and self.played > _CHECK)
            self.expected = min(round(self.played * min(shortfall, 100) ** 2) + _CHECK, self._most)
            if x in (self._low, self._high):
                self._refuse_if_short_at(x)
            if self.played + 3 * _CHECK + self._round() * len(_OFFSETS) > self._most:
                break
        strength = float(f"{math.exp(x):.{3 if curve.slope.value < 10 else 4}g}")
        self.expected = self.played + _CHECK
        check = Point(math.log(strength), _CHECK, sum(self._try([math.log(strength)] * _CHECK)))
        cliff, (slope, slope_error) = self._cliff(check), curve.slope

        def chance(at: float) -> Interval:
            away = at - check.x
            error = math.hypot(standard_error * slope, away * slope_error)
            return Interval(*(logistic(aim - slope * away + z * error) for z in (0, -Z95, Z95)))

        factor = math.exp(min(Z95 * standard_error, 20))
        interval = strength / factor, strength * factor
        return Found(strength, interval, slope, chance, is_settled, self._points(), check, cliff)

    def _round(self) -> int:
        return max(_SMALLEST_ROUND, self.played // 8) // len(_OFFSETS)

    def _cliff(self, check: Point) -> tuple[float, float] | None:
        """Looked for only where the check missed the target, or the curve is sheer."""
        low, high = wilson(check.wins / check.plays, check.plays)
        if low < self._target < high and not self._is_sheer:
            return None
        below, above = (
            sum(self._try([check.x + side * CLIFF_WIDTH] * _CHECK)) / _CHECK for side in (-1, 1)
        )
        return (below, above) if below - above > _CLIFF_HEIGHT else None

    def _bracket(self) -> None:
        start = self._within(0)
        self._try([start] * _RUNG)
        low = self._climb(start, self._low, lambda rate: rate >= max(0.9, self._target))
        high = self._climb(start, self._high, lambda rate: rate <= min(0.2, self._target / 2))
        if self._gap(low, high) < _SURE:
            low = self._climb(low, self._low, lambda _: False)
            high = self._climb(high, self._high, lambda _: False)
        while abs(self._gap(low, high)) < _SURE and self._at(low).plays < _MOST_AT_AN_END:
            self._try([low, high] * int(self._at(low).plays))
        if self._gap(low, high) < _SURE:
            raise self._no_curve()
        for end in {low, high} & {self._low, self._high}:
            self._refuse_if_short_at(end)

    def _close_gap(self) -> None:
        """While every win lies below every loss, no curve can be fitted: look between them."""
        while True:
            low = max(x for x, _, wins in self._points() if wins)
            high = min(x for x, plays, wins in self._points() if wins < plays)
            if high - low < 1 / _CLIFF / 4:
                return
            self._try([low + (high - low) * (part + 0.5) / _RUNG for part in range(_RUNG)])

    def _climb(self, x: float, end: float, is_far_enough: Callable[[float], bool]) -> float:
        while x != end and not is_far_enough(self._rate(x)):
            x = self._within(x + math.copysign(math.log(2), end - x))
            self._try([x] * _RUNG)
        return x

    def _around(self, x: float, curve: WinCurve) -> WinCurve | None:
        """Far results count less: flukes and slips there say nothing of the slope here."""
        weighted = []
        for at, plays, wins in self._points():
            weight = math.exp(-(((at - x) * curve.slope.value / _WINDOW) ** 4))
            weighted.append(Point(at, plays * weight, wins * weight))
        local = fit_curve(weighted)
        return local if local.slope.value > local.slope.uncertainty else None

    def _place(self, x: float, curve: WinCurve) -> tuple[float, float, float]:
        """The next guess, its standard error, and the worst error as a multiple of that wanted."""
        slope = curve.slope
        near = [p for p in self._points() if abs(p.x - x) * slope.value <= _NEAR + 1e-9]
        close = fit_curve(near or [self._at(x)], slope)
        reach = 2 / slope.value
        found = self._within(max(x - reach, min(close.x_at(logit(self._target)), x + reach)))
        standard_error = close.odds(found).uncertainty
        errors = standard_error / slope.value, standard_error, slope.uncertainty / slope.value
        return found, errors[0], max(d / most for d, most in zip(errors, _WANTED, strict=True))

    def _refuse_if_short_at(self, end: float) -> None:
        while True:
            low, high = wilson(self._rate(end), self._at(end).plays / 3)  # about 99.9%
            if not low <= self._target <= high or self._at(end).plays >= _MOST_AT_AN_END:
                break
            self._try([end] * int(self._at(end).plays))
        if high < self._target if end == self._low else low > self._target:
            raise UsageError(
                f"{self._bot} cannot be put on {self._target:.0%}: {self._ends()}. Let strength "
                f"scale more of the game, make the bot {'better' if end == self._low else 'worse'}"
                ", or widen --range."
            )

    def _falling(self, curve: WinCurve) -> WinCurve:
        if not curve.falls:
            raise self._no_curve()
        return curve

    def _no_curve(self) -> UsageError:
        points = self._points()
        wins, low, high = sum(point.wins for point in points), points[0].x, points[-1].x
        span = f"{self.played:,} encounters from strength {math.exp(low):g} to {math.exp(high):g}"
        use = "Check that play() hands encounter.strength to the game"
        if wins == self.played:
            words = f"never loses, so strength makes no difference: it won all {span}. {use}, and "
            words += "give the bot a person's slips and delays."
        elif not wins:
            words = f"never wins, so strength makes no difference: it lost all {span}. {use}, and "
            words += "returns true for a win."
        elif self._gap(low, high) <= -_SURE:
            words = f"wins more as strength rises: {self._ends()}. A higher strength must be "
            words += "harder, and play() must return true for a win."
        else:
            words = f"shows that strength makes no difference: {self._ends()}. {use}, and that "
            words += "the game scales something that decides the result."
        return UsageError(f"{self._bot} {words}")

    def _ends(self) -> str:
        first, *_, last = self._points()
        return "it won " + " and ".join(
            f"{wins / plays:.0%} of {plays:,.0f} at strength {math.exp(x):g}"
            for x, plays, wins in (first, last)
        )

    def _gap(self, low: float, high: float) -> float:
        """How many standard deviations more it wins at `low` than at `high`."""
        first, second = self._at(low), self._at(high)
        rate = (first.wins + second.wins) / (first.plays + second.plays)
        variance = rate * (1 - rate) * (1 / first.plays + 1 / second.plays)
        return (self._rate(low) - self._rate(high)) / math.sqrt(variance) if variance else 0

    def _try(self, xs: Sequence[float]) -> Sequence[bool]:
        strengths = [_strength(self._within(x)) for x in xs]
        results = self._play(strengths)
        for strength, won in zip(strengths, results, strict=True):
            plays, wins = self._counts.get(strength, (0, 0))
            self._counts[strength] = plays + 1, wins + won
        self.played += len(strengths)
        return results

    def _within(self, x: float) -> float:
        return max(self._low, min(x, self._high))

    def _at(self, x: float) -> Point:
        if _strength(x) not in self._counts:
            self._try([x] * _RUNG)
        return Point(x, *self._counts[_strength(x)])

    def _rate(self, x: float) -> float:
        _, plays, wins = self._at(x)
        return wins / plays

    def _points(self) -> list[Point]:
        return [Point(math.log(at), *counts) for at, counts in sorted(self._counts.items())]


def _strength(x: float) -> float:
    return float(f"{math.exp(x):.5g}")
