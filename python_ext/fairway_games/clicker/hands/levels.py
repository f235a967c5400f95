"""How each hand fares on each level of a curve, and which levels are unfair."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple

from fairway.kit import Tuning
from fairway_games.clicker.hands.model import THROUGHPUTS, Hand
from fairway_games.clicker.hands.waves import spawn_of, wins_wave

SPIKE = 0.35  # a fall in win rate from one level to the next
OUT_OF_REACH = 0.05
_SEARCH_HALVINGS = 9


class Fault(NamedTuple):
    kind: str  # "spike" or "unbeatable"
    level: int
    hands: list[str]


def win_rate_at(
    tuning: Tuning, curve: str, hand: str, progress: float, waves: int, seed: int
) -> float:
    """The share of waves won at one fixed progress, at normal strength."""
    spawn = spawn_of(tuning.curve(curve).stage(progress))
    player = Hand(THROUGHPUTS[hand], Random(seed))
    return fmean(wins_wave(tuning, player, lambda: spawn) for _ in range(waves))


def fair_progress(
    tuning: Tuning, curve: str, hand: str, target: float, waves: int, seed: int
) -> float:
    """Where on a curve that only gets harder this hand wins `target` of its waves."""
    low, high = 0.0, float(tuning.curve(curve).thresholds[-1])
    for _ in range(_SEARCH_HALVINGS):
        middle = (low + high) / 2
        is_easy = win_rate_at(tuning, curve, hand, middle, waves, seed) > target
        low, high = (middle, high) if is_easy else (low, middle)
    return (low + high) / 2


def faults(win_rates: Mapping[str, Sequence[float]]) -> list[Fault]:
    """`win_rates` holds each hand's, one a level."""
    found: defaultdict[tuple[str, int], list[str]] = defaultdict(list)
    for hand, rates in win_rates.items():
        for level, (before, rate) in enumerate(pairwise([rates[0], *rates]), 1):
            if before - rate > SPIKE:
                found["spike", level].append(hand)
            if rate < OUT_OF_REACH:
                found["unbeatable", level].append(hand)
    return [Fault(kind, level, hands) for (kind, level), hands in sorted(found.items())]
