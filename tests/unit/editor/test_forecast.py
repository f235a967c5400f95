import subprocess
import sys

from fairway import DirectorSettings, load_tuning
from fairway.editor.forecast import Forecast

WITHOUT_GAMES = """
import sys
sys.modules["fairway_games"] = None
from fairway import DirectorSettings, load_tuning
from fairway.editor.forecast import Forecast
figures = next(filter(None, Forecast(load_tuning(), "earned", DirectorSettings(), True).work()))
print(figures["players"]["headings"], figures["chart"]["x_label"])
"""


def last_figures(curve, adaptive=True):
    *_, figures = Forecast(load_tuning(), curve, DirectorSettings(), adaptive).work()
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
