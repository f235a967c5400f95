"""How often the intervals of `tune game` hold the truth on a small budget. Prints Markdown."""

import math
from random import Random
from statistics import fmean, median

from fairway.bots.budget import Budget
from fairway.bots.subject import Subject
from fairway.bots.tuner import tune_director
from tests.unit.bots.models import SHAPES, bot, by_strength

BOTS = 300


def measure(encounters: int, bots: int) -> tuple[float, float, float]:
    """The share of strengths and of win rates inside their intervals, and the median miss."""
    strengths, rates, misses = [], [], []
    for seed in range(bots):
        random = Random(f"curve {seed}")
        centre, slope = 8 ** random.uniform(-1, 1), 1.5 * math.exp(random.uniform(0, 2.8))
        chance = bot(centre, slope, list(SHAPES)[seed % len(SHAPES)])
        players = by_strength(chance, seed)
        found = tune_director(players, Subject(), ["bot"], Budget(encounters)).bots[0]
        strengths.append(found.strength_low <= centre <= found.strength_high)
        rates += [point.low <= chance(point.strength) <= point.high for point in found.curve]
        misses.append(abs(chance(found.strength) - 0.7))
    return fmean(strengths), fmean(rates), median(misses)


if __name__ == "__main__":
    print("| budget | held the strength | held the win rates | median miss of the aim |")
    print("|---|---|---|---|")
    for budget in (20, 100):
        strength, rate, miss = measure(budget, BOTS)
        print(f"| {budget} | {strength:.0%} | {rate:.0%} | {miss * 100:.1f} points |", flush=True)
