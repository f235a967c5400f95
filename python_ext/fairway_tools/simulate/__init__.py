"""`fairway simulate`: the game's own rules against modelled players, without the engine."""

from fairway_tools.simulate.command_line import main

__all__ = ["main"]
