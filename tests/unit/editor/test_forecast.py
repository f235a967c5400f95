import subprocess
import sys

import pytest

from fairway import DirectorSettings, load_tuning
from fairway.editor.forecast import Forecast
from fairway.simulation.dial_strength import dial_strength

WITHOUT_GAMES = """
import sys
sys.modules["fairway_games"] = None
from fairway import DirectorSettings, load_tuning
from fairway.editor.forecast import Forecast
forecast = Forecast(load_tuning(), "earned", DirectorSettings(), True, "normal")
figures = next(filter(None, forecast.work()))
print(figures["players"]["headings"], figures["chart"]["x_label"])
"""


def last_figures(curve, adaptive=True):
    *_, figures = Forecast(load_tuning(), curve, DirectorSettings(), adaptive, "normal").work()
    return figures


def test_the_forecast_needs_no_game():
    done = subprocess.run([sys.executable, "-c", WITHOUT_GAMES], capture_output=True, text=True)
    assert done.stdout == "['Player', 'Wins', 'Steps'] Encounter\n", done.stderr


def test_a_game_brings_its_own_players_chart_and_remarks():
    figures = last_figures("classic")
    names = [row[0]["text"] for row in figures["players"]["rows"]]
    assert names[:5] == ["Clicker, ten minutes", "novice", "typical", "expert", "Any game"]
    assert [len(line["y"]) for line in figures["chart"]["lines"]] == [9, 9, 9]
    assert figures["remarks"][-1].startswith("Levels that a hand cannot beat:")
    assert figures["remarks"][-1].endswith("8, 9.")


def test_without_a_curve_the_chart_follows_the_step():
    ends = {line["label"]: line["y"][-1] for line in last_figures(None)["chart"]["lines"]}
    assert ends["tiring"] < -2 < ends["steady"] < 1 < ends["improving"]
    still = last_figures(None, adaptive=False)["chart"]["lines"]
    assert {step for line in still for step in line["y"]} == {0}


DIALS = """format = 2
[dials.fights]
label = "Fights"
damage = { label = "Damage", relaxed = 0.8, normal = 1, hard = 1.21 }
health = { label = "Your health", relaxed = 125, normal = 100, hard = 100 }
"""


def wins_unaided(tuning, level, **settings):
    *_, figures = Forecast(tuning, None, DirectorSettings(**settings), False, level).work()
    return next(
        int(r[1]["text"][:-1]) for r in figures["players"]["rows"] if r[0]["text"] == "steady"
    )


def test_the_players_feel_each_levels_dials(load):
    tuning = load(DIALS)
    assert [dial_strength(tuning, level) for level in tuning.levels] == pytest.approx([0.8, 1, 1.1])
    relaxed, normal, hard = (wins_unaided(tuning, level) for level in tuning.levels)
    assert relaxed - 15 > normal > hard + 10
    assert dial_strength(load_tuning(), "hard") == 1


def test_the_players_are_a_match_for_the_nodes_base_strength():
    assert wins_unaided(load_tuning(), "hard", base_strength=3) == wins_unaided(
        load_tuning(), "hard"
    )


def test_a_curve_that_only_shares_a_fields_name_with_the_clicker_gets_no_hands(voyage):
    figures = next(filter(None, Forecast(voyage, "fleet", DirectorSettings(), True, "gale").work()))
    assert figures["players"]["headings"] == ["Player", "Wins", "Steps"]
