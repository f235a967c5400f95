"""The public parts from which a game's own rules are built in Python."""

from fairway.director.director import DirectorState
from fairway.director.luck import Luck
from fairway.director.policies import register_policy
from fairway.director.policies.protocol import Policy, Trial
from fairway.files import locked, replace, write_whole
from fairway.game.events import Encounter
from fairway.game.game import Game
from fairway.game.state import MAX_SEED, GameState
from fairway.tuning.curves import Curve, Stage
from fairway.tuning.dial_table import Difficulty
from fairway.tuning.encounters import EncounterSpec
from fairway.tuning.levels import capitalised
from fairway.tuning.model import Tuning
from fairway.tuning.policy_names import POLICIES
from fairway.validation import (
    BadKeyError,
    Model,
    OneOf,
    Range,
    Share,
    problems,
    suggestion,
)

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
    "locked",
    "problems",
    "register_policy",
    "replace",
    "suggestion",
    "write_whole",
]
