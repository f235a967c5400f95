"""Difficulty for games: progression curves, an adaptive director and locked dials.

Only the names below are public. They load on first use, so the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fairway.director.director import Director as Director
    from fairway.errors import UsageError as UsageError
    from fairway.game.progression import Progression as Progression
    from fairway.ratings.ratings import Ratings as Ratings
    from fairway.tuning.director_settings import DirectorSettings as DirectorSettings
    from fairway.tuning.loading import load_tuning as load_tuning
    from fairway.tuning.reading import TuningError as TuningError

_HOMES = {
    "Director": "director.director",
    "DirectorSettings": "tuning.director_settings",
    "Progression": "game.progression",
    "Ratings": "ratings.ratings",
    "TuningError": "tuning.reading",
    "UsageError": "errors",
    "load_tuning": "tuning.loading",
}
__all__ = [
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
