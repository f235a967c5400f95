"""The public parts from which a game's own rules are built in Python."""

from fairway.difficulty.curves import Curve, Stage
from fairway.difficulty.dial_table import Difficulty
from fairway.difficulty.director import DirectorState
from fairway.difficulty.encounters import Encounter
from fairway.difficulty.game import MAX_SEED, Game, GameState
from fairway.difficulty.luck import Luck
from fairway.difficulty.tuning import Tuning
from fairway.difficulty.validation import (
    BadKeyError,
    Model,
    OneOf,
    Range,
    Share,
    problems,
    suggestion,
)
from fairway.files import replace, write_whole

__all__ = [
    "MAX_SEED",
    "BadKeyError",
    "Curve",
    "Difficulty",
    "DirectorState",
    "Encounter",
    "Game",
    "GameState",
    "Luck",
    "Model",
    "OneOf",
    "Range",
    "Share",
    "Stage",
    "Tuning",
    "problems",
    "replace",
    "suggestion",
    "write_whole",
]
