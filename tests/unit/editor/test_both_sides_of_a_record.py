import re
from pathlib import Path
from typing import get_origin, get_type_hints, is_typeddict

import pytest

from fairway.editor import bot_views, debugger_records, playtest_views

EDITOR = Path(__file__).parents[3] / "addons/fairway/editor"
IN_GDSCRIPT = {
    name: dict(re.findall(r"var (\w+): (\w+)", body))
    for script in EDITOR.glob("*/records.gd")
    for name, body in re.findall(r"class Fairway(\w+):\n((?:\t.*\n)+)", script.read_text("utf-8"))
}
IN_PYTHON = {
    name: record
    for module in (bot_views, debugger_records, playtest_views)
    for name, record in vars(module).items()
    if is_typeddict(record) and record.__module__ == module.__name__
}
TYPES = {int: "int", float: "float", bool: "bool", bytes: "PackedByteArray", list: "Array"}


def in_gdscript(kind):
    kind = get_origin(kind) or kind
    return "Dictionary" if kind is dict or is_typeddict(kind) else TYPES.get(kind, "String")


@pytest.mark.parametrize("name", sorted({"GameRecord", *IN_GDSCRIPT, *IN_PYTHON}))
def test_python_and_gdscript_declare_the_same_fields(name):
    fields = get_type_hints(IN_PYTHON[name])
    assert IN_GDSCRIPT[name] == {field: in_gdscript(kind) for field, kind in fields.items()}
