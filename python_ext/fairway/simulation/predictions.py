"""How well `Ratings` predicts recorded results, beside an Elo rating that was tuned to them."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from statistics import fmean
from typing import NamedTuple

from fairway.odds import logistic, logit
from fairway.ratings.ratings import Ratings

WARM_UP = 0.3  # the share of results that is not scored, and on which Elo is tuned
_K_FACTORS = (0.1, 0.2, 0.4, 0.8, 1.6)
_DECAYS = (0.0, 0.03, 0.1, 0.3)
_MOST_TUNED_ON = 20_000


class Attempt(NamedTuple):
    player: int
    encounter: int
    won: bool


class LogLosses(NamedTuple):
    ratings: float
    elo: float
    win_rate: float  # of always predicting the overall win rate


def log_losses(attempts: Sequence[Attempt]) -> LogLosses:
    """Each result is predicted before it is learnt from."""
    start = int(len(attempts) * WARM_UP)
    early = attempts[: min(start, _MOST_TUNED_ON)]
    candidates = product(_K_FACTORS, _K_FACTORS, _DECAYS)
    tuned = min(candidates, key=lambda factors: _log_loss(_by_elo(early, *factors), early, 0))
    chances = _by_ratings(attempts), _by_elo(attempts, *tuned), _by_win_rate(attempts)
    return LogLosses(*(_log_loss(each, attempts, start) for each in chances))


def _log_loss(chances: Iterator[float], attempts: Sequence[Attempt], start: int) -> float:
    given = [p if each.won else 1 - p for p, each in zip(chances, attempts, strict=True)]
    return -fmean(map(math.log, given[start:]))


def _by_ratings(attempts: Sequence[Attempt]) -> Iterator[float]:
    ratings = Ratings()
    for player, encounter, won in attempts:
        yield ratings.win_chance(str(player), str(encounter))
        ratings.report(str(player), str(encounter), won)


def _by_win_rate(attempts: Sequence[Attempt]) -> Iterator[float]:
    wins = 0
    for seen, attempt in enumerate(attempts):
        yield (wins + 1) / (seen + 2)  # Laplace's rule of succession
        wins += attempt.won


def _by_elo(
    attempts: Sequence[Attempt], player_k: float, encounter_k: float, decay: float
) -> Iterator[float]:
    """Players and encounters are opponents, whose K-factors shrink with their games."""
    points: defaultdict[tuple[str, int], float] = defaultdict(float)
    games: Counter[tuple[str, int]] = Counter()
    for attempt, usual in zip(attempts, _by_win_rate(attempts), strict=True):
        player, encounter = ("player", attempt.player), ("encounter", attempt.encounter)
        yield (chance := logistic(logit(usual) + points[player] - points[encounter]))
        for side, k in ((player, player_k), (encounter, -encounter_k)):
            points[side] += k / (1 + decay * games[side]) * (attempt.won - chance)
            games[side] += 1
