"""Records as the shapes by which co-op's `wire.gd` turns them into bytes."""

import json
import re

from fairway.validation import Range
from fairway_games.company.limits import FileSafe, Most
from fairway_tools.records.fields import Kind, fields_of, is_record

_MOST_LETTERS, _MOST_ITEMS = 120, 32
_ANY_NUMBER = Range(-(10**15), 10**15)


def constant_name(record: type) -> str:
    return re.sub(r"\B(?=[A-Z])", "_", record.__name__.removesuffix("View")).upper()


def shape_line(record: type) -> str:
    shapes = {field.name: _shape(field.kind) for field in fields_of(record)}
    return f"const {constant_name(record)} := {_dictionary(shapes)}"


def _dictionary(shapes: dict[str, str]) -> str:
    return "{" + ", ".join(f'"{key}": {shape}' for key, shape in shapes.items()) + "}"


def _shape(kind: Kind) -> str:
    most, limits = kind.mark(Most), kind.mark(Range) or _ANY_NUMBER
    if is_record(kind.base):
        name = constant_name(kind.base)
        return _typed("MAYBE", name) if kind.may_be_empty else name
    if kind.base is dict:
        key, value = kind.arguments
        if key.choices:
            return _dictionary(dict.fromkeys(key.choices, _shape(value)))
        return _typed("ARGUMENTS")
    if kind.base is list:
        return _typed("LIST", _shape(kind.arguments[0]), most.count if most else _MOST_ITEMS)
    if kind.choices:
        return _typed("CHOICE", json.dumps(kind.choices))
    if kind.mark(FileSafe):
        return _typed("ID")
    return {
        str: _typed("TEXT", most.count if most else _MOST_LETTERS),
        bool: _typed("FLAG"),
        int: _typed("WHOLE", int(limits.low), int(limits.high)),
        float: _typed("REAL", float(limits.low), float(limits.high)),
    }[kind.base]


def _typed(name: str, *arguments: object) -> str:
    return f"[{', '.join(map(str, (f'Wire.Type.{name}', *arguments)))}]"
