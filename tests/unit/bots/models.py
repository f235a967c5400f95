"""Modelled bots, which play trials without the engine."""

import math
from random import Random
from statistics import NormalDist

from fairway.bots.trials import Outcome

# A win chance, by how far strength is past the one at which it is 70%.
SHAPES = {
    "logistic": lambda past: 1 / (1 + math.exp(min(past, 99)) * 3 / 7),
    "normal": lambda past: NormalDist().cdf(0.5244 - past / 1.65),
    "flukes and slips": lambda past: 0.1 + 0.75 / (1 + math.exp(min(past, 99)) / 4),
}


def bot(centre, slope, shape="logistic"):
    return lambda strength: SHAPES[shape](slope * math.log(strength / centre))


class Players:
    """`chance(bot, trial)` is that of a win."""

    def __init__(self, chance, seed=0):
        self.chance, self.random, self.trials = chance, Random(seed), []

    def __call__(self, bot, trials, tick):
        self.trials += [(bot, trial) for trial in trials]
        tick(len(trials))
        return [Outcome(self.random.random() < self.chance(bot, trial)) for trial in trials]


def by_strength(chance, seed=0):
    return Players(lambda _, trial: chance(trial.encounter.strength), seed)
