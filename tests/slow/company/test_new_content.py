"""A household, a tool and a showpiece need only their data, as far as the rules go."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import fairway_games

MANUAL = (Path(__file__).parents[3] / "docs/contributors/mowing.md").read_text("utf-8")
ADDED = {
    "households": """
[company.households.lighthouse]
name = "The keeper"
street = "linden"
garden = "clifftop"
temperament = "easygoing"
area_m2 = 80
grass = 0.3
pay = 1
debris = { stones = 2, slabs = 0, roots = 0, hoses = 0, sprinklers = 0 }
lines = "Mind the edge."
pleased = "Shipshape."
cross = "A wreck."
""",
    "depot": MANUAL.partition("# depot.toml")[2].partition("```")[0],
    "calendar": """
[company.showpieces.croquet]
garden = "croquet"
label = "The croquet lawn"
blurb = "Mow through the hoops."
task = "Hoops run"
host = "lighthouse"
area_m2 = 120
time = 1.2
pay = 2
grass = 0.2
line = "Hoops!"
pleased = "Pegged out."
cross = "A foul."
""",
}
PLAY = """
import json
from fairway import load_tuning
from fairway_games.company.owners.campaign import Plan, run_company
from fairway_games.company.rules import actions, play
from fairway_games.company.rules.work import phone
from fairway_games.company.state.result import read_result
from fairway_games.company.views.review import review_view

company = run_company(load_tuning(), Plan({}, 1, days=60, plays_on=True))[0]
actions.act(company, "end_day")
offer = phone.add_offer(company, company.gardens["lighthouse"], company.game.random("test"), 1e9)
play.start_job(company, offer.id)
# As the scene reports any tool: its seconds by its id, and its score by its extra.
reported = {"seconds": 90, "coverage": 1, "tool_seconds": {"rake": 20}, "scores": {"stones": 1}}
review = review_view(company, play.finish_job(company, read_result(reported)))
paid = {it["text"]["text"]: it["pay"] / review["pay"] for it in review["bonuses"]}
print(json.dumps([list(company.state.milestones), paid]))
"""


def test_a_modelled_owner_meets_what_the_data_adds(tmp_path):
    games = shutil.copytree(Path(fairway_games.__file__).parent, tmp_path / "fairway_games")
    for name, table in ADDED.items():
        with (games / "company" / "data" / f"{name}.toml").open("a") as file:
            file.write(table)
    done = subprocess.run(
        [sys.executable, "-c", PLAY],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    met, paid = json.loads(done.stdout)
    assert {"household/lighthouse", "tool/rake", "showpiece/croquet"} <= set(met)
    assert 0.1 <= paid["Rake up the stones"] < 0.4  # its bonus, or what its time is worth
