from babel.messages.pofile import read_po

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
    $Row/Count.text = tr_n("a", "b", %List.size())
    say("Lawn #2 is \\"done\\"")
"""
    found = set(extract.from_gdscript(source))
    assert found == {"Safety bar", "Pause", "{time} ms", "OK", 'Lawn #2 is "done"', ("a", "b")}


def test_scenes_give_text_options_and_tab_titles():
    source = """[gd_scene format=3]

[node name="Sound" type="Control"]
metadata/_tab_index = 1
text = "Two
lines"
key = "volume_music"
options = PackedStringArray("Hold", "Toggle")
popup/item_0/text = "First"
"""
    assert list(extract.from_scene(source)) == ["Sound", "Two\nlines", "Hold", "Toggle", "First"]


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
    with extract.TEMPLATE.open("rb") as file:
        stored = {entry.id for entry in read_po(file)}
    current = {entry.id for entry in extract.collect()}
    assert {"The fête stall", "Level {level}!", "Household bills", "Goldfish"} <= stored & current
    assert stored == current, "run python3 godot_project/locale/extract.py"
