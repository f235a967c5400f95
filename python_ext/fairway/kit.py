"""The public parts from which a game's own rules are built in Python."""

from fairway.difficulty.curves import Curve, Stage
from fairway.difficulty.dial_table import Difficulty
from fairway.difficulty.director import DirectorState
from fairway.difficulty.encounters import Encounter
from fairway.difficulty.game import Game
from fairway.difficulty.game_state import MAX_SEED, GameState
from fairway.difficulty.levels import capitalised
from fairway.difficulty.luck import Luck
from fairway.difficulty.policies import POLICIES, register_policy
from fairway.difficulty.policies.protocol import Policy, Trial
from fairway.difficulty.roster import EncounterSpec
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
    "POLICIES",
    "BadKeyError",
    "Curve",
    "Difficulty",
    "DirectorState",
    "Encounter",
    "EncounterSpec",
    "Game",
    "GameState",
    "Luck",
    "Model",
    "OneOf",
    "Policy",
    "Range",
    "Share",
    "Stage",
    "Trial",
    "Tuning",
    "capitalised",
    "problems",
    "register_policy",
    "replace",
    "suggestion",
    "write_whole",
]
