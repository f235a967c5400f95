"""A modelled go at a company's fête."""

from random import Random

from fairway_games.clicker.stall import Go

_TARGETS = 40  # about a minute of `classic`


def modelled_go(random: Random, skill: float) -> Go:
    """A model's go. Its chance at each target runs from 55% at skill 0 to 95% at skill 1."""
    hits = streak = best_streak = 0
    for _ in range(_TARGETS):
        is_hit = random.random() < 0.55 + 0.4 * skill
        hits += is_hit
        streak = streak + 1 if is_hit else 0
        best_streak = max(best_streak, streak)
    return Go(hits, _TARGETS - hits, 0, best_streak)
