"""Tells the editor's debugger tabs what a running game's director and pacer do.

Nothing is done unless the game was started from an editor that has the plugin on.
"""

import math
from functools import cache

from fairway.game.events import Encounter, Result
from fairway.game.game import Game
from fairway.nodes import debugger_records as records
from godot import EngineDebugger, Node, ProjectSettings

_PLUGIN = "res://addons/fairway/plugin.cfg"
_SAMPLE_SECONDS = 0.25


@cache
def _is_watched() -> bool:
    if not EngineDebugger.is_active():
        return False
    # Without the plugin, the editor would log a warning for each message.
    return _PLUGIN in ProjectSettings.get_setting("editor_plugins/enabled", [])


def _send(kind: str, *sent: object) -> None:
    EngineDebugger.send_message(f"fairway:{kind}", list(sent))


def _name_of(node: Node) -> str:
    """Godot's own names, such as @FairwayPacer@7, differ each time that a scene is loaded."""
    name = str(node.name)
    return name if name and not name.startswith("@") else str(node.get_class())


class DebuggerFeed:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._encounter: Encounter | None = None

    def arrived(self, arrival: records.Arrival, game: Game) -> None:
        self._encounter = game.encounter
        if _is_watched():
            skills = (records.skill_record(game, skill) for skill in game.skills)
            _send("game", records.game_record(game, arrival, _name_of(self._node)), *skills)

    def began(self, encounter: Encounter) -> None:
        self._encounter = encounter

    def ended(self, game: Game, result: Result, warning: str) -> None:
        if _is_watched() and self._encounter:
            record = records.result_record(game, self._encounter, result, warning)
            _send("result", record, records.skill_record(game, result.skill))


class PacingFeed:
    """Sends every change of pace, and the stress four times a second."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._sent = "", 0.0
        self._next_at = 0.0

    def sample(self, seconds: float, phase: str, intensity: float, stress: float) -> None:
        if not _is_watched() or (seconds < self._next_at and (phase, intensity) == self._sent):
            return
        self._sent, self._next_at = (phase, intensity), seconds + _SAMPLE_SECONDS
        record = records.PaceRecord(
            key=self._node.get_instance_id(),
            node=_name_of(self._node),
            seconds=seconds,
            phase=phase,
            intensity=intensity,
            stress=stress,
        )
        _send("pace", record)

    def seconds_to_sample(self, seconds: float) -> float:
        return self._next_at - seconds if _is_watched() else math.inf
