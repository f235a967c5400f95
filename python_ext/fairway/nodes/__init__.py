"""Thin Godot nodes over the rules. These modules import only inside Godot."""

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
_MODULES = ("difficulty_node", "luck_node", "pacer_node")
_EDITOR_MODULES = ("editor_support", "editor_tuner", "editor_worker")


def __getattr__(name: str) -> object:
    """The loader imports this package before the engine can take a class."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def _start(get_proc_address: int, library: int, initialization: int) -> None:
    """Called by the C loader with the GDExtension entry point's three pointers."""
    from fairway.binding._entry import start

    start(get_proc_address, library, initialization, _define_nodes)


def _define_nodes() -> None:
    from fairway.binding import in_editor
    from fairway.games import known_games

    for name in _MODULES + (_EDITOR_MODULES if in_editor() else ()):
        import_module(f"{__name__}.{name}")
    for game in known_games():
        for module in game.nodes:
            import_module(module)
