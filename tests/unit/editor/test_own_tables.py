"""The panel on a format 2 file: its words, and adding, renaming and removing."""

import re
import tomllib
from pathlib import Path

import pytest

from fairway import DirectorSettings
from fairway.editor import curve_tables, tables
from fairway.editor.edits import ACTIONS, BLANK
from fairway.tuning.loading import parse_tuning

VOYAGE = (Path(__file__).parents[2] / "samples/tuning/format_2.toml").read_text("utf-8")
SETTINGS = DirectorSettings()
LAYOUTS = [
    "[encounters] # a\nwolf = { rating = 1 } # b\nbat = {} # c\n",
    "[encounters.wolf] # a\nrating = 1\n\n[encounters.bat] # c\n",
    "encounters.wolf.rating = 1\nencounters.bat = {} # c\n",
    "encounters = { wolf = { rating = 1 }, bat = {} } # c\n",
    "[encounters]\r\n'wolf'.rating = 1\r\n\"bat\" = {} # c\r\n",
]


def tuning_of(text):
    return parse_tuning(text.encode(), "t")


def do(text, action, key=(), typed=""):
    edited = ACTIONS[action](text, tuning_of(text), key, typed)
    tuning_of(edited)
    return edited


def texts(grid):
    return [[cell["text"] or cell.get("suffix") for cell in row] for row in grid["rows"]]


def grids(tuning):
    return [
        tables.dial_grid(tuning),
        tables.preset_grid(tuning, SETTINGS, True),
        tables.encounter_grid(tuning, SETTINGS, "storm"),
        curve_tables.level_grid(tuning, "fleet"),
    ]


def test_the_tables_are_in_the_files_own_words():
    dials, presets, encounters, _ = all_grids = grids(tuning_of(VOYAGE))
    assert dials["headings"] == ["Row", "Calm", "Breeze", "Gale", "Storm", "Max"]
    assert texts(dials)[:2] == [["Sea"], ["Swell", "0", "0.5", "1", "1.5", "3"]]
    by_name = {row[0]: row[1:] for row in texts(presets)}
    assert by_name["Adaptive"] == ["off", *["(on)"] * 4]
    assert by_name["Target"] == ["(0.92)", "(0.84)", "(0.7)", "(0.56)", "0.4"]
    assert len(by_name) == 5 + len(DirectorSettings.model_fields)
    assert texts(encounters)[3][:5] == ["kraken", "Kraken", "3", "0.3", "(main)"]
    assert texts(encounters)[3][5:9] == ["(1)", "(none)", "(high)", "19%"]
    chances = [int(row[-1][:-1]) for row in texts(encounters)[:4]]
    assert chances == sorted(set(chances), reverse=True)
    assert "shipped" not in str(all_grids)


def test_every_cell_takes_its_own_text_back():
    tuning = tuning_of(VOYAGE)
    cells = [c for grid in grids(tuning) for row in grid["rows"] for c in row if "key" in c]
    assert len(cells) > 100
    for cell in cells:
        edited = ACTIONS["type_into"](VOYAGE, tuning, cell["key"], cell["text"])
        assert tuning_of(edited).model_dump() == tuning.model_dump(), cell


def test_a_presets_setting_is_set_and_cleared_again():
    key = ("presets", "storm", "director", "policy")
    text = do(VOYAGE, "type_into", key, "learning")
    assert tuning_of(text).presets["storm"].director.written() == {"policy": "learning"}
    assert tomllib.loads(do(text, "type_into", key, "(band)"))["presets"]["storm"] == {}


def test_the_plot_starts_from_base_strength():
    settings = DirectorSettings(base_strength=2)
    (plot,) = curve_tables.curve_plots(tuning_of(VOYAGE), "fleet", settings, adaptive=False)
    assert [line["y"][0] for line in plot["lines"]] == [8]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_encounters_are_edited_in_any_layout(layout):
    text = BLANK + layout
    text = text.replace("\r\n", "\n").replace("\n", "\r\n") if "\r" in layout else text
    for (action, key, typed), wanted in {
        ("add_encounter", (), "Old é.1"): {"wolf": {"rating": 1}, "bat": {}, "Old é.1": {}},
        ("type_into", ("encounters", "wolf", "rating"), ""): {"wolf": {}, "bat": {}},
        ("type_into", ("encounters", "wolf"), "big wolf"): {"big wolf": {"rating": 1}, "bat": {}},
        ("remove", ("encounters", "wolf", "skill"), ""): {"bat": {}},
    }.items():
        edited = do(text, action, key, typed)
        assert tomllib.loads(edited)["encounters"] == wanted
        assert "# c" in edited
        assert edited.count("\r\n") in (0, edited.count("\n"))


def test_renaming_a_level_changes_only_that_word():
    edited = do(VOYAGE, "type_into", ("presets", "calm"), "still")
    assert edited == VOYAGE.replace("calm", "still")


def test_a_word_that_also_means_something_else_is_renamed_only_as_a_level():
    text = VOYAGE.replace('label = "Sea"', 'label = "max"')
    tuning = tuning_of(do(text, "type_into", ("presets", "max"), "typhoon"))
    assert (tuning.dials["sea"].label, tuning.dials["sea"].swell.typhoon) == ("max", 3)
    assert tuning.presets["typhoon"].director.target == 0.4


def test_a_level_is_added_beside_another_and_removed_again():
    text = do(VOYAGE, "add_level", ("presets", "gale", "label"), "squall")
    assert tuning_of(text).levels[2:5] == ["gale", "squall", "storm"]
    assert tuning_of(text).difficulty({"purse": "squall"}).purse.duty == 0.15
    assert tomllib.loads(do(text, "remove", ("presets", "squall"))) == tomllib.loads(VOYAGE)


def test_dials_and_rows_are_added_and_removed():
    text = do(do(VOYAGE, "add_dial", typed="The crew"), "add_row", typed="Daily pay")
    assert tuning_of(text).difficulty({}).the_crew.daily_pay == 1
    text = do(text, "remove", ("dials", "sea", "swell", "gale"))
    text = do(text, "remove", ("dials", "purse", "label"))
    rows = {name: list(dial.rows) for name, dial in tuning_of(text).dials.items()}
    assert rows == {"sea": [], "the_crew": ["daily_pay"]}


def test_a_starter_dial_is_removed_by_switching_it_off():
    assert "money" not in tuning_of(do("", "remove", ("dials", "money", "label"))).axes


@pytest.mark.parametrize(
    ("text", "action", "key", "typed", "why"),
    [
        (VOYAGE, "add_encounter", (), "brig", "'brig' is taken"),
        (VOYAGE, "add_encounter", (), "  ", "type a name"),
        (VOYAGE, "type_into", ("encounters", "sloop"), "brig", "'brig' is taken"),
        (VOYAGE, "type_into", ("encounters", "sloop", "target"), "70", "from 0.01 to 0.99"),
        (VOYAGE, "add_level", (), "show", "already means something else"),
        (VOYAGE, "add_row", (), "Label", "'label' is taken"),
        (VOYAGE, "remove", (), "", "select a cell"),
        (BLANK, "add_row", (), "Damage", "add a dial first"),
        ('format = 2\nlevels = ["a", "b"]', "remove", ("presets", "a"), "", "from 2 to"),
        ("", "add_level", (), "story", "New tuning file"),
        ("", "remove", ("dials", "money", "tax", "hard"), "", "comes from the starters"),
    ],
)
def test_what_cannot_be_done_says_why(text, action, key, typed, why):
    with pytest.raises(ValueError, match=re.escape(why)):
        do(text, action, key, typed)


def test_each_level_is_offered_with_its_own_aim():
    choices = tables.level_choices(parse_tuning(b"format = 2", "tuning"), 0.7)
    assert [text.split(" (")[1] for text in choices.values()] == [
        "aim 84%)",
        "aim 70%)",
        "aim 51%)",
    ]
