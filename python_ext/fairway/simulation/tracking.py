"""How well a director would have followed a real player, given their recorded scores.

A run is won if its score reaches the par times the director's strength. The scores are taken as
they were, so the player does not feel a step.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from fairway.game.game import Game
from fairway.tuning.director_settings import DirectorSettings
from fairway.tuning.encounters import EncounterSpec
from fairway.tuning.model import shipped_tuning

WARM_UP = 20  # runs that do not count towards the win rate
NEAR = 0.1  # of win rate
AHEAD = 30  # runs that show whether a strength suits the player
FEWEST_RUNS = WARM_UP + AHEAD


class Tracking(NamedTuple):
    off_target: float  # the distance of the player's win rate from the aim
    changes: float  # of step, in 100 runs
    runs_to_get_near: float


def track(
    scores: Sequence[float], par: float, settings: DirectorSettings, by_score: bool
) -> Tracking:
    """Unless `by_score`, the director hears only whether each run was won."""
    roster = {"run": EncounterSpec(par=par)}
    game = Game(shipped_tuning(), {}, seed=0, settings=settings, encounters=roster)
    results, strengths = [], []
    for score in scores:
        strengths.append(strength := game.begin_encounter("run" if by_score else "").strength)
        if by_score:
            results.append(game.end_scored_encounter(score / strength))
        else:
            results.append(game.end_encounter(score >= par * strength))

    def suits(run: int) -> bool:
        wins = fmean(score >= par * strengths[run] for score in scores[run : run + AHEAD])
        return abs(wins - settings.target) <= NEAR + 1e-9

    last = len(scores) - AHEAD
    return Tracking(
        abs(fmean(result.won for result in results[WARM_UP:]) - settings.target),
        100 * fmean(result.change != 0 for result in results[WARM_UP:]),
        next(filter(suits, range(last)), last),
    )
