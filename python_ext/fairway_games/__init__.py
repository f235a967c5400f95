"""Fairway's own games. They use the toolkit through its public names, as anyone's game would."""

from fairway_games import clicker, company, heap, player_files

GAMES = (clicker.GAME, company.GAME, heap.GAME, player_files.GAME)
