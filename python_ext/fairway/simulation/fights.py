"""A modelled player's run of fights against the director."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from fairway.director.director import Director
from fairway.simulation.fighters import Fighter
from fairway.tuning.director_settings import DirectorSettings

_GOOD_RUN = 200


class Fight(NamedTuple):
    step: int
    win_chance: float
    won: bool
    change: int


class RunSummary(NamedTuple):
    changes: int
    error: float  # mean |true win chance − target|
    win_rate: float
    longest_losing_streak: int


def play_fights(
    settings: DirectorSettings, fighter: Fighter, fights: int, seed: int, adaptive: bool = True
) -> Iterator[Fight]:
    """A seed deals the same luck whatever the settings, so that runs can be compared in pairs."""
    random, director = Random(seed), Director(settings)
    for skill in fighter.skills(fights, random):
        step, chance = director.step, fighter.win_chance(skill, director.strength)
        won = random.random() < chance
        yield Fight(step, chance, won, director.report(won).change if adaptive else 0)


def summarise(fights: list[Fight], target: float) -> RunSummary:
    outcomes = "".join("W" if fight.won else "L" for fight in fights)
    return RunSummary(
        changes=sum(fight.change != 0 for fight in fights),
        error=sum(abs(fight.win_chance - target) for fight in fights) / len(fights),
        win_rate=outcomes.count("W") / len(fights),
        longest_losing_streak=max(map(len, outcomes.split("W"))),
    )


def losses_to_ease(settings: DirectorSettings, limit: int = 2000) -> int | None:
    """Straight losses before relief, after a long good run on target. None if it never comes."""
    director = Director(settings)
    for fight in range(_GOOD_RUN):
        director.report(int((fight + 1) * settings.target) > int(fight * settings.target))
    for losses in range(1, limit + 1):
        if director.report(won=False).change < 0:
            return losses
    return None
