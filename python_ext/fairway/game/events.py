"""What a game announces when an encounter starts, and when it ends."""

from typing import NamedTuple

from fairway.director.director import Reason, State


class Encounter(NamedTuple):
    """Strength is read once, here, and holds until the encounter ends."""

    id: int
    strength: float
    step: int
    adaptive: bool
    name: str
    skill: str
    target: float
    win_chance: float
    par: float | None


class Result(NamedTuple):
    """An encounter's outcome, and where it left its skill's director."""

    id: int
    won: bool
    fair: bool
    counted: bool
    change: int
    reason: Reason
    step: int
    state: State
    average: float
    name: str
    skill: str
    margin: float | None
    score: float | None
