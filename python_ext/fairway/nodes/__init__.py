"""The three nodes that a game uses, each thin over the rules. They import only inside Godot."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fairway.nodes.difficulty_node import FairwayDifficulty as FairwayDifficulty
    from fairway.nodes.difficulty_session import Session as Session
    from fairway.nodes.luck_node import FairwayLuck as FairwayLuck
    from fairway.nodes.pacer_node import FairwayPacer as FairwayPacer

_HOMES = {
    "FairwayDifficulty": "difficulty_node",
    "FairwayLuck": "luck_node",
    "FairwayPacer": "pacer_node",
    "Session": "difficulty_session",
}


def __getattr__(name: str) -> object:
    """On first use, so that the modules here that need no engine import without one."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
