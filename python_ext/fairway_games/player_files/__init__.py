"""What both games need to store a player's settings and records."""

from fairway.games import GameEntry

GAME = GameEntry("player_files", nodes=["fairway_games.player_files.node"])
