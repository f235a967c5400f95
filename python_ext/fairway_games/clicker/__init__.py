"""The target clicker: its rules, modelled hands and study."""

from fairway.games import GameEntry

GAME = GameEntry(
    "clicker",
    nodes=["fairway_games.clicker.node"],
    studies={"clicker": "fairway_games.clicker.hands.study:STUDY"},
    forecast="fairway_games.clicker.hands.forecast:hands",
)
