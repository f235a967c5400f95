"""The target clicker: its rules, modelled hands and study."""

from fairway.games import GameEntry

GAME = GameEntry(
    "clicker",
    studies={"clicker": "fairway_games.clicker.study:STUDY"},
    forecast="fairway_games.clicker.forecast:hands",
)
