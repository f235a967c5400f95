from pathlib import Path

from babel.messages.pofile import read_po

from godot_project.locale.extract import from_gdscript, from_scene

PICKER = Path(__file__).parents[3] / "addons/fairway/picker"


def test_the_pickers_template_lists_its_words():
    words = {
        message
        for pattern, read in (("*.gd", from_gdscript), ("*.tscn", from_scene))
        for path in PICKER.glob(pattern)
        for message in read(path.read_text("utf-8"))
    }
    with (PICKER / "picker.pot").open("rb") as file:
        assert {message.id for message in read_po(file)} - {""} == words
