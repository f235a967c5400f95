"""The target clicker: its rules, modelled hands and study."""

from fairway.games import GameEntry

GAME = GameEntry("clicker")
