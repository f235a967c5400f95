"""Where the C loader hands over: starts the binding, with the nodes that come with this build."""

import sys
from importlib import import_module

import godot
from fairway.api_description import pack_description
from fairway.games import known_games
from godot._host import entry
from godot._host.running_engine import UnsupportedEngineError

_NODES = ("nodes.difficulty_node", "nodes.luck_node", "nodes.pacer_node")
_EDITOR_NODES = ("editor.support_node", "editor.tuner_node", "editor.worker_node")


def start(get_proc_address: int, library: int, initialization: int) -> None:
    entry.start(get_proc_address, library, initialization, _define_nodes, pack_description)


def problem() -> str:
    """What the loader tells the player once the nodes should be there. Empty if all is well."""
    if entry.failure is None or isinstance(entry.failure, UnsupportedEngineError):
        return str(entry.failure or "")
    return (
        f"Fairway's Python runtime is damaged in\n{sys.prefix}:\n{entry.failure}.\n\n"
        "Restore that folder by unpacking the game or the add-on again,\n"
        "and check that an antivirus program has not removed a file."
    )


def _define_nodes() -> None:
    for name in _NODES + (_EDITOR_NODES if godot.Engine.is_editor_hint() else ()):
        import_module(f"fairway.{name}")
    for game in known_games():
        for module in game.nodes:
            import_module(module)
