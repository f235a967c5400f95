"""A class's members as the dictionaries in which a script describes them."""

from godot._classes.members import defaults_of, rows_of, signal_rows
from godot._classes.methods import Method
from godot._classes.types import Row, Type

_FIELDS = ("type", "name", "class_name", "hint", "hint_string", "usage")
_NORMAL, _VARARG = 1, 16


def from_row(row: Row) -> dict[str, object]:
    return dict(zip(_FIELDS, row, strict=True))


def method(described: Method) -> dict[str, object]:
    result, *arguments = map(from_row, rows_of(described))
    return {
        "name": described.name,
        "args": arguments,
        "default_args": defaults_of(described),
        "flags": _NORMAL | (_VARARG if described.rest else 0),
        "return": result,
    }


def signal(name: str, arguments: dict[str, Type]) -> dict[str, object]:
    return {"name": name, "args": [from_row(row) for row in signal_rows(arguments)]}
