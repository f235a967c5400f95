"""A frugal search for the strength that puts a bot on its aim. It can stop after any round."""

import math
from collections import Counter
from collections.abc import Sequence

from fairway.bots.budget import Turn
from fairway.bots.posterior import Posterior
from fairway.bots.search import Found
from fairway.bots.trials import Trial
from fairway.bots.win_curve import Point
from fairway.words import counted, percent

_SMALLEST_ROUND = 4
_GROWTH = 0.3  # a round is this share of all before it
# Each play of a round: where in the posterior, and how many logits easier. Two find the slope.
_PLAYS = (0.5, 0), (0.5, 0), (0.3, 1.0), (0.7, -1.0), (0.5, 0), (0.5, 0)
_SETTLED = 0.04  # of the win rate, to each side
_FAIR_TRIAL, _USUAL, _MOST = 40, 600, 1200  # encounters
_FLAT = 0.55  # a slope at which twice the strength takes a bot from 70% only to 61%


class Staircase:
    """Starts at the trial's strength, and aims for its target."""

    def __init__(self, trial: Trial, strengths: tuple[float, float]) -> None:
        self.trial = trial
        self._low, self._high = map(math.log, strengths)
        start = self._within(math.log(trial.encounter.strength))
        self.posterior = Posterior(trial.encounter.target, start, self._low, self._high)
        self._plays, self._wins = Counter[float](), Counter[float]()
        self.is_settled = False

    @property
    def played(self) -> int:
        return self._plays.total()

    @property
    def is_done(self) -> bool:
        is_hopeless = self.played >= _FAIR_TRIAL and self._is_out_of_range(0.99)
        return self.is_settled or self.played >= _MOST or is_hopeless

    def next_round(self, most: int) -> list[Trial]:
        size = min(max(_SMALLEST_ROUND, round(self.played * _GROWTH)), most)
        slope, trials = self.posterior.slope().value, []
        for number in range(self.played, self.played + size):
            share, logits = _PLAYS[number % len(_PLAYS)]
            x = self._within(self.posterior.place(share) - logits / slope)
            trials.append(self.trial.at(float(f"{math.exp(x):.4g}")))
        return trials

    def learn(self, results: Sequence[tuple[Trial, bool]]) -> None:
        plays = Counter(trial.encounter.strength for trial, _ in results)
        wins = Counter(trial.encounter.strength for trial, won in results if won)
        self._plays += plays
        self._wins += wins
        self.posterior.learn(_points(plays, wins))
        if self.played >= _USUAL / 6:
            _, low, high = self.posterior.chance(self.posterior.place())
            self.is_settled = high - low <= 2 * _SETTLED

    def problem(self) -> str:
        """Why no strength can be given, as the rest of a sentence about the bot; or ""."""
        aim, wins = percent(self.trial.encounter.target), self._wins.total()
        span = f"from strength {min(self._plays):g} to {max(self._plays):g}"
        record = f"it won {wins:,} of {counted(self.played, 'encounter')} {span}"
        advice = "Check that play() hands encounter.strength to the game, and that more is harder."
        if self._is_out_of_range(0.5):
            what = {0: "never wins", self.played: "never loses"}.get(wins)
            return f"{what or f'cannot be put on {aim}'}: {record}. {advice}"
        if sum(self.posterior.slope()) < _FLAT:
            return f"shows that strength makes no difference: {record}. {advice}"
        return ""

    def found(self) -> Found:
        x, low, high = self.posterior.interval()
        return Found(
            strength=float(f"{math.exp(self._within(x)):.3g}"),
            interval=(math.exp(low), math.exp(high)),
            slope=self.posterior.slope().value,
            chance=self.posterior.chance,
            is_settled=self.is_settled,
            points=_points(self._plays, self._wins),
        )

    def _is_out_of_range(self, sureness: float) -> bool:
        place = self.posterior.place
        return place(sureness) < self._low or place(1 - sureness) > self._high

    def _within(self, x: float) -> float:
        return max(self._low, min(x, self._high))


def _points(plays: Counter[float], wins: Counter[float]) -> list[Point]:
    return [Point(math.log(at), count, wins[at]) for at, count in sorted(plays.items())]


def climb(turn: Turn, staircases: Sequence[Staircase]) -> None:
    """Plays them all, a round at a time, until they are done or the turn is over."""
    while going := [each for each in staircases if not each.is_done]:
        turn.expected = turn.played + sum(max(_USUAL - each.played, 50) for each in going)
        if not (room := turn.room()):
            return
        going = sorted(going, key=lambda each: each.played)[:room]
        rounds = [each.next_round(room // len(going)) for each in going]
        outcomes = iter(turn.play([trial for trials in rounds for trial in trials]))
        for each, trials in zip(going, rounds, strict=True):
            each.learn([(trial, next(outcomes).won) for trial in trials])
