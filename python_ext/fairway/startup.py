"""Where the C loader hands over: starts the binding, with the nodes that come with this build."""

import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from threading import Thread

import godot
from fairway.api_description import pack_description
from fairway.games import known_games
from fairway.packages.layout import put_additions_on_path
from godot._host import entry
from godot._host.running_engine import UnsupportedEngineError

_NODES = ("nodes.difficulty_node", "nodes.luck_node", "nodes.pacer_node")
_EDITOR_NODES = ("editor.support_node", "editor.tuner_node", "editor.worker_node")


def start(get_proc_address: int, library: int, initialization: int) -> None:
    entry.start(get_proc_address, library, initialization, _define_nodes, pack_description)
    _head_start.start()


def _import_rules() -> None:
    """While the engine starts its servers, which takes about as long and needs no Python."""
    with suppress(Exception):  # the nodes import them again, and report it
        import_module("fairway.game.game")


_head_start = Thread(target=_import_rules, daemon=True)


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
    _head_start.join()
    project = Path(godot.ProjectSettings.globalize_path("res://"))
    put_additions_on_path(project if project.is_absolute() else None)
    # An export has no editor in its engine, and so never runs what this variable names.
    if (request := os.environ.pop("FAIRWAY_PYTEST", "")) and godot.OS.has_feature("editor"):
        import_module("godot._testing.session").begin(request)
    for name in _NODES + (_EDITOR_NODES if godot.Engine.is_editor_hint() else ()):
        import_module(f"fairway.{name}")
    for game in known_games():
        for module in game.nodes:
            import_module(module)
