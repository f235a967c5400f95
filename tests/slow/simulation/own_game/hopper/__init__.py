from fairway.games import GameEntry

GAME = GameEntry(
    "hopper",
    tables={"hopper": "hopper.rules:rules_of"},
    studies={"jumps": "hopper.rules:STUDY"},
    searches={"jumps": "hopper.rules:SEARCH"},
)
