"""A household, a tool and a showpiece need only their data, as far as the rules go."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import fairway_games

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
    "depot": """
[company.tools.spreader]
label = "Spreader"
blurb = "Feeds the lawn."
price = 100
repair = 20
life = 30
extra = "feed"
task = "Feed the lawn"
bonus = 0.1
seconds = 20
""",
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
from fairway_games.company.views.whole import company_view
from fairway_games.company.work import phone

company = run_company(load_tuning(), Plan({}, 1, days=60, plays_on=True))[0]
company.act("end_day")
phone.add_offer(company, company.gardens["lighthouse"], company.dice.roll(b"test", 0), 1e9)
extras = company_view(company)["offers"][-1]["extras"]
print(json.dumps([list(company.state.milestones), [it["text"]["text"] for it in extras]]))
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
    met, extras = json.loads(done.stdout)
    assert {"household/lighthouse", "tool/spreader", "showpiece/croquet"} <= set(met)
    assert "Feed the lawn" in extras
