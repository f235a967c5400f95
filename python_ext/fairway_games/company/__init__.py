"""The mowing company: jobs, money, the machine, mishaps and saves. No engine or global state."""

from fairway.games import GameEntry

GAME = GameEntry(
    "company",
    tables={"mowing": "fairway_games.company.tuning:company_tuning"},
    nodes=["fairway_games.company.node"],
    studies={"campaign": "fairway_games.company.owners.study:STUDY"},
)
