"""The mowing company: jobs, money, the machine, mishaps and saves. No engine or global state."""

from fairway.games import GameEntry

GAME = GameEntry(
    "company",
    # Users' tuning files may call the table `mowing`.
    tables=dict.fromkeys(("company", "mowing"), "fairway_games.company.tuning:company_tuning"),
    nodes=["fairway_games.company.node"],
    studies={"campaign": "fairway_games.company.owners.study:STUDY"},
    searches={"campaign": "fairway_games.company.owners.search:SEARCH"},
)
