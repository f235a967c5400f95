"""Tells the editor's debugger tab what a running game's director does."""

from collections.abc import Mapping
from functools import cache
from typing import Literal

from fairway.binding import Node, singleton
from fairway.difficulty.game import Game
from fairway.nodes.difficulty_views import status_view


@cache
def _is_watched() -> bool:
    return bool(singleton("EngineDebugger").call("is_active"))


def send(
    event: Literal["started", "returned", "result"],
    node: Node,
    game: Game,
    result: Mapping[str, object] | None = None,
) -> None:
    """Does nothing unless the game was started from the editor."""
    if _is_watched():
        source = [node.godot.call("get_instance_id"), node.godot.call("get_name")]
        director = game.director
        if result:
            average = director.judged_average if result["change"] else director.average
            result = {**result, "judged_average": average}
        data = [*source, status_view(game), result or {}]
        singleton("EngineDebugger").call("send_message", f"fairway:{event}", data)
