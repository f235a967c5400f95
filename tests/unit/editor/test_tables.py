import re
import tomllib

import pytest

from fairway import DirectorSettings, load_tuning
from fairway.editor import curve_tables, tables
from fairway.editor.cells import typed_value
from fairway.editor.forecast import Forecast
from fairway.simulation.fighters import KINDS
from fairway.tuning.editing import with_value
from fairway.tuning.loading import parse_tuning
from fairway.tuning.starters import FOLDER

BILLS = ["dials", "money", "bills", "hard"]
DUEL = b"""
fields.health = { label = "Health", strength = "multiply" }
curves.duel = { label = "Duel", thresholds = [0], health = { shape = "linear", start = 50 } }
"""


def cells(grid):
    return [cell for row in grid["rows"] for cell in row]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# only a comment",
        "# a\nformat = 1 # b\n",
        "[dials.money] # a\n# b\nbills.hard = 2 # c\n",
        "[dials.money]\nbills.relaxed = 0.5 # a\ntax.hard = 0.3\nbills.normal = 1 # b\n",
        "[dials.money]\nbills = { relaxed = 0.5 } # a\n",
        "[dials.money]\ntax.hard = 0.3 # a\n\n# b\n[wave]\nspawns = 7\n",
        "[dials.money.tax] # a\nhard = 0.3\n",
        "[dials.money.bills] # a\nnormal = 1\n",
        "[dials.machine]\nwear.hard = 2 # a\n[wave]\nspawns = 7\n[dials.money] # b\ntax.hard = 0.3",
        "dials.machine.wear.hard = 2 # a\nwave.spawns = 7\n",
        "dials.money.tax.hard = 0.3 # a\nwave.spawns = 7\ndials.machine.wear.hard = 2\n",
        "dials = { machine = { wear = { hard = 2 } } } # a\n",
        "[dials]\nmoney.tax.hard = 0.3 # a\n",
    ],
)
def test_an_edit_works_in_any_layout_and_keeps_the_comments(text):
    edited = with_value(text, BILLS, 1.45)
    assert parse_tuning(edited.encode(), "t").difficulty({"money": "hard"}).money.bills == 1.45
    assert re.findall("#.*", edited) == re.findall("#.*", text)


def test_an_edit_of_a_full_file_changes_one_number():
    text = (FOLDER / "dials.toml").read_text("utf-8")
    assert with_value(text, BILLS, 1.45) == text.replace("hard = 1.3,", "hard = 1.45,", 1)


def test_a_list_keeps_its_comments_and_a_windows_file_its_form():
    text = "\ufeff[curves.a]\r\nthresholds = [\r\n  0, # start\r\n  10, # next\r\n]\r\n"
    edited = with_value(text, ["curves", "a", "thresholds"], [0, 12])
    assert edited == text.replace("10", "12")


@pytest.mark.parametrize("table", ["{b = 1}", "{ b = 1 }"])
def test_a_key_added_to_an_inline_table_keeps_its_spacing(table):
    text = f"a = {table}  # kept"
    assert with_value(text, ["a", "c"], 2) == text.replace("1", "1, c = 2")


def test_a_name_that_needs_quotes_gets_them():
    edited = with_value("", ["curves", "my.curve é", "size_px", "start"], 50)
    assert tomllib.loads(edited) == {"curves": {"my.curve é": {"size_px": {"start": 50}}}}


def test_every_editable_cell_takes_its_own_text_back():
    tuning = load_tuning()
    grids = [tables.dial_grid(tuning)]
    for name in tuning.curves:
        grids += [curve_tables.level_grid(tuning, name), curve_tables.terms_grid(tuning, name)]
    typed = (
        typed_value(tuning, cell["key"], cell["text"])
        for grid in grids
        for cell in cells(grid)
        if "key" in cell
    )
    lines = {".".join(key): repr(value) for key, value in typed}
    text = "\n".join(f"{key} = {value}" for key, value in lines.items())
    rebuilt = parse_tuning(text.replace("True", "true").replace("False", "false").encode(), "t")
    assert len(lines) > 90
    assert rebuilt.model_dump() == tuning.model_dump()


@pytest.mark.parametrize("typed", ["", "1,5", "nan", "1.3x"])
def test_what_is_not_a_number_is_refused(typed):
    with pytest.raises(ValueError, match="is not a number"):
        typed_value(load_tuning(), BILLS, typed)


def test_a_changed_cell_tells_its_shipped_value():
    grid = tables.dial_grid(parse_tuning(b"dials.money.bills.hard = 2", "t"))
    assert [(c["text"], c["shipped"]) for c in cells(grid) if "shipped" in c] == [("2", "1.3")]


def test_another_games_curve_is_plotted_and_forecast_without_hands():
    tuning, settings = parse_tuning(DUEL, "t"), DirectorSettings()
    (plot,) = curve_tables.curve_plots(tuning, "duel", settings, adaptive=True)
    starts = {line["label"]: line["y"][0] for line in plot["lines"]}
    assert starts == pytest.approx({"step 0": 50, "easiest": 50 / 1.1**3, "hardest": 60.5})
    figures = next(filter(None, Forecast(tuning, "duel", settings, True, "normal").work()))
    players = {name["text"]: float(steps["text"]) for name, _, steps in figures["players"]["rows"]}
    assert list(players) == list(KINDS)
    assert min(players.values()) > 0
