import re
from pathlib import Path

GAME = Path(__file__).parents[2] / "godot_project"
KIT = GAME / "ui"


def test_the_kit_names_no_path_or_class_of_the_screens_above_it():
    above = [path for path in GAME.rglob("*.gd") if KIT not in path.parents]
    classes = {
        name for path in above for name in re.findall(r"class_name (\w+)", path.read_text("utf-8"))
    }
    assert {"MowSim", "ClickerField"} <= classes
    classes |= {"MowingCompany", "FeteStall"}
    files = [path for path in KIT.rglob("*") if path.suffix in {".gd", ".tscn", ".tres"}]
    assert KIT / "pause_menu.gd" in files
    for path in files:
        source = path.read_text("utf-8")
        assert not re.findall(r'res://godot_project/(?!ui/)\S+|load\("\.\./\S+', source), path
        named = r"\w+" if path.suffix == ".gd" else r' type="(\w+)"'
        assert not classes & set(re.findall(named, re.sub(r"#.*", "", source))), path
