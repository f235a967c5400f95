import json
import re

from godot_project.locale import extract


def test_gdscript_gives_prose_but_not_ids_comments_or_errors():
    source = """
## A "Quoted word" in a comment
const NAMES := {"mow_bar": "Safety bar", "ok": "Pause"}
func show() -> void:
    label.text = tr(
        "{time} ms"
    ) + tr("OK")  # "Not this"
    label.theme_type_variation = &"Heading"
    push_error("Only for a developer")
    load("res://a b.tscn").find_children("*", "Button")
    say("Lawn #2 is \\"done\\"")
"""
    found = list(extract.from_gdscript(source))
    assert found[:4] == ["Safety bar", "Pause", "{time} ms", "OK"]
    assert found[-1] == 'Lawn #2 is "done"'
    assert not {"Quoted word", "Not this", "Heading", "Only for a developer"} & set(found)


def test_scenes_give_text_options_and_tab_titles():
    source = """[gd_scene format=3]

[node name="Sound" type="Control"]
metadata/_tab_index = 1
text = "Two
lines"
key = "volume_music"
options = PackedStringArray("Hold", "Toggle")
"""
    assert list(extract.from_scene(source)) == ["Sound", "Two\nlines", "Hold", "Toggle"]


def test_python_gives_messages_but_not_docstrings_or_misuse_errors():
    source = '''
def pay():
    """Pay a bill."""
    if broken:
        raise ValueError("Call open first")
    raise RefusedError(say("You need ${amount}.", amount=3))
'''
    assert set(extract.from_python(source)) == {"You need ${amount}."}


def test_the_template_is_current():
    lines = re.findall(r"^msgid (.+)$", extract.TEMPLATE.read_text("utf-8"), re.MULTILINE)
    stored, current = set(map(json.loads, lines)) - {""}, set(extract.collect())
    assert {"Target clicker", "Level {level}!", "Household bills"} <= stored & current
    assert stored == current, "run python3 godot_project/locale/extract.py"
