"""Finds other packages' games. Only the command line looks: it would slow a game's start."""

from importlib.metadata import entry_points

from fairway.games import GameEntry, register_game
from fairway_tools.steps import say

GROUP = "fairway.games"


def register_installed_games() -> None:
    """A broken one is named and passed over, so that the other commands still work."""
    for point in entry_points(group=GROUP):
        try:
            game = point.load()
            if not isinstance(game, GameEntry):
                raise TypeError("it is not a GameEntry")
        except Exception as error:
            say(f"the game {point.name} ({point.value}) cannot be loaded: {error}")
        else:
            register_game(game)
