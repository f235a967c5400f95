"""`fairway simulate`: the game's own rules against modelled players, without the engine."""

from fairway.tooling.simulate.command_line import main

__all__ = ["main"]
