"""`fairway tune`: finds settings for any game with its bot, and numbers for a game's own goals."""

from fairway_tools.tune.command_line import main

__all__ = ["main"]
