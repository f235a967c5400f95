"""Difficulty for games: progression curves, an adaptive director and locked dials.

Only the names below are public. They load on first use, so the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fairway._tuning import load_tuning as load_tuning
    from fairway.difficulty.director import Director as Director
    from fairway.difficulty.progression import Progression as Progression
    from fairway.difficulty.ratings import Ratings as Ratings
    from fairway.difficulty.settings import DirectorSettings as DirectorSettings
    from fairway.difficulty.tuning_file import TuningError as TuningError
    from fairway.errors import UsageError as UsageError
    from fairway.starters.dials import Dials as Dials

_HOMES = {
    "Dials": "starters.dials",
    "Director": "difficulty.director",
    "DirectorSettings": "difficulty.settings",
    "Progression": "difficulty.progression",
    "Ratings": "difficulty.ratings",
    "TuningError": "difficulty.tuning_file",
    "UsageError": "errors",
    "load_tuning": "_tuning",
}
__all__ = [
    "Dials",
    "Director",
    "DirectorSettings",
    "Progression",
    "Ratings",
    "TuningError",
    "UsageError",
    "load_tuning",
]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'fairway' has no attribute {name!r}")
    return getattr(import_module(f"fairway.{_HOMES[name]}"), name)
