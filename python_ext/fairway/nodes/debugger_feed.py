"""Tells the editor's debugger tab what a running game's director does."""

from functools import cache
from typing import Literal

from fairway.binding import GodotObject, singleton
from fairway.difficulty.encounters import Result
from fairway.difficulty.game import Game
from fairway.difficulty.roster import MAIN_SKILL
from fairway.nodes.difficulty_views import View, status_view


@cache
def _is_watched() -> bool:
    return bool(singleton("EngineDebugger").call("is_active"))


class DebuggerFeed:
    def __init__(self, node: GodotObject) -> None:
        self._node = node

    def send(
        self,
        event: Literal["started", "returned", "result"],
        game: Game,
        result: Result | None = None,
        warning: str = "",
    ) -> None:
        """Does nothing unless the game was started from the editor."""
        if not _is_watched():
            return
        status = status_view(game, result.skill if result else MAIN_SKILL)
        status["label"] = game.difficulty.label
        status["by_skill"] = {skill: status_view(game, skill) for skill in game.skills}
        source = [self._node.call("get_instance_id"), self._node.call("get_name")]
        data = [*source, status, _result_view(game, result, warning) if result else {}]
        singleton("EngineDebugger").call("send_message", f"fairway:{event}", data)


def _result_view(game: Game, result: Result, warning: str) -> View:
    director = game.director_of(result.skill)
    average = director.judged_average if result.change else director.average
    return {**result._asdict(), "judged_average": average, "warning": warning}
