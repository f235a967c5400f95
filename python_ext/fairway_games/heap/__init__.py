"""Keeps a long sitting's resident memory level."""

from fairway.games import GameEntry

GAME = GameEntry("heap", nodes=["fairway_games.heap.node"])
