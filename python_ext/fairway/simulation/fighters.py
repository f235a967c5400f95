"""Modelled players of any game of wins and losses.

Skill is counted in tenths of strength: a player of skill 1 wins 70% at strength 1.1. Only `steady`
fits what the `steady` policy assumes (a fixed skill, a logistic win chance); the rest break it.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from statistics import NormalDist
from typing import Literal

_AT_OWN_LEVEL = 0.7
_NORMAL = NormalDist()
_NORMAL_AT_OWN_LEVEL = _NORMAL.inv_cdf(_AT_OWN_LEVEL)
_LOGITS_PER_PROBIT = 1.65  # gives the two shapes the same slope at 70%
_MOOD_CHANGE = 1 / 12  # the chance, each fight, that a hot spell turns cold or back


@dataclass(frozen=True)
class Fighter:
    skill: float = 0.0
    slope: float = 0.7  # logits of win chance lost to a tenth of strength
    shape: Literal["logistic", "normal", "linear"] = "logistic"
    growth: float = 0.0  # skill gained from the first fight to the last
    mood: float = 0.0  # skill added in a hot spell and lost in a cold one

    def skills(self, fights: int, random: Random) -> Iterator[float]:
        spell = random.choice((-1, 1))
        for fight in range(fights):
            if self.mood and random.random() < _MOOD_CHANGE:
                spell = -spell
            yield self.skill + self.growth * fight / fights + spell * self.mood

    def win_chance(self, skill: float, strength: float) -> float:
        lead = self.slope * (skill - math.log(strength, 1.1))
        if self.shape == "normal":
            return _NORMAL.cdf(_NORMAL_AT_OWN_LEVEL + lead / _LOGITS_PER_PROBIT)
        if self.shape == "linear":
            chance = _AT_OWN_LEVEL + lead * _AT_OWN_LEVEL * (1 - _AT_OWN_LEVEL)
            return min(max(chance, 0.05), 0.95)  # flukes and slips at any strength
        odds = _AT_OWN_LEVEL / (1 - _AT_OWN_LEVEL) * math.exp(lead)
        return odds / (1 + odds)


_SKILLS, _SLOPES = (-2, -1, 0, 1), (0.5, 0.7, 0.9)

# Each kind of player is a few fighters, taken in turn by seed.
KINDS: dict[str, tuple[Fighter, ...]] = {
    "random": (Fighter(slope=0),),
    "steady": tuple(Fighter(skill, slope) for skill in _SKILLS for slope in _SLOPES),
    "erratic": tuple(Fighter(skill + 0.3, s, "linear") for skill in _SKILLS for s in (0.4, 1.4)),
    "improving": tuple(Fighter(-2, slope, "normal", growth=4) for slope in _SLOPES),
    "tiring": tuple(Fighter(1, slope, "normal", growth=-4) for slope in _SLOPES),
    "streaky": tuple(Fighter(-0.5, slope, "normal", mood=1) for slope in _SLOPES),
}


def fighter_of(kind: str, seed: int) -> Fighter:
    return KINDS[kind][seed % len(KINDS[kind])]
