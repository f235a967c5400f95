"""A game's global classes and autoloads win over any type that a script names for itself."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
ADDON = ROOT / "addons/fairway"
TOOLKIT = ROOT / "python_ext/fairway"
# What a script can declare that Godot looks up as a type, or keeps in one list for the project.
IN_SCRIPTS = [
    r"\bclass_name\s+(\w+)",
    r"^\s*(?:class|enum)\s+(\w+)",
    r"\bconst\s+(\w+)[^=\n]*=\s*\(?\s*preload\(\s*\"[^\"]*\.gd\"",
    r"\bconst\s+(\w*[a-z]\w*)",
    r"\b(?:add_to_group|add_action|add_autoload_singleton|add_custom_type)\(\s*&?\"([^\"]*)",
    r"\b(?:register_singleton|register_message_capture|add_custom_monitor)\(\s*&?\"([^\"]*)",
]
IN_RESOURCES = [r"\bgroups=\[\"([^\"]*)", r"^(\w+)/base_type"]
IN_PYTHON = [r"^@exposed.*\nclass (\w+)"]
PATTERNS = {".gd": IN_SCRIPTS, ".tscn": IN_RESOURCES, ".tres": IN_RESOURCES, ".py": IN_PYTHON}


def names_in(text, suffix):
    return {name for rule in PATTERNS[suffix] for name in re.findall(rule, text, re.MULTILINE)}


def test_every_name_that_could_clash_carries_the_prefix():
    files = [*ADDON.rglob("*.*"), *TOOLKIT.glob("nodes/*.py")]
    names = {
        (str(path.relative_to(ROOT)), name)
        for path in files
        if path.suffix in PATTERNS and not path.is_relative_to(ADDON / "bin")
        for name in names_in(path.read_text("utf-8"), path.suffix)
    }
    assert {"FairwayLineChart", "FairwayGrid", "FairwayLuck"} <= {name for _, name in names}
    assert {pair for pair in names if not re.match(r"_?(Editor)?[Ff]airway", pair[1])} == set()


@pytest.mark.parametrize(
    "line",
    [
        "class_name Grid",
        "class Grid extends Node:",
        "enum Grid { A }",
        'const Grid := preload("grid.gd")',
        '\tconst GRID: GDScript = preload("grid.gd")',
        "const Grid = FairwayGrid.FairwayCell",
        'add_to_group(&"grid")',
    ],
)
def test_each_kind_of_name_is_seen(line):
    assert {name.lower() for name in names_in(line, ".gd")} == {"grid"}
