"""A class's constants and enums, as GDScript sees them."""

from collections.abc import Collection
from enum import Enum, Flag
from typing import Any, NamedTuple

from godot._classes.annotations import annotations_of
from godot._classes.attributes import is_constant, is_hidden, python_bases
from godot._classes.types import crosses
from godot._engine.copies import written_in
from godot._engine.start_up import Preloaded

_INTEGERS = range(-(2**63), 2**63)


class Integer(NamedTuple):
    """The only kind of constant that an engine class can have."""

    enum: str
    name: str
    value: int
    is_bit_field: bool


def constants_of(cls: Any, bases: Collection[type]) -> dict[str, Any]:
    """Those that `bases` define: each enum, and what is named in capitals or marked `Final`."""
    found = {}
    for base in (each for each in reversed(python_bases(cls)) if each in bases):
        values = {
            name: value
            for name, value in written_in(base).items()
            if not is_hidden(cls, name) and _can_be_constant(value)
        }
        hints = annotations_of(base, values.__contains__) if values else {}
        for name, value in values.items():
            if is_enum(value) or is_constant(name, hints.get(name)):
                found[name] = value
    return found


def _can_be_constant(value: object) -> bool:
    return is_enum(value) or type(value) is Preloaded or crosses(type(value))


def is_enum(value: Any) -> bool:
    return issubclass(type(value), type) and issubclass(value, Enum) and crosses(value)


def is_integer(value: Any) -> bool:
    return issubclass(type(value), int) and type(value) is not bool and int(value) in _INTEGERS


def members_of(enum: type[Enum]) -> dict[str, Any]:
    return {name: member.value for name, member in enum.__members__.items()}


def integers_of(own: dict[str, Any], inherited: dict[str, Any]) -> list[Integer]:
    """A class's enums share one set of names, so a member whose name is taken gets a prefix."""
    found = [
        Integer("", name, int(value), False) for name, value in own.items() if is_integer(value)
    ]
    taken = {*own, *inherited}
    taken.update(name for each in inherited.values() if is_enum(each) for name in members_of(each))
    for title, enum in own.items():
        for name, value in members_of(enum).items() if is_enum(enum) else ():
            if is_integer(value):
                shown = f"{title.upper()}_{name}" if name in taken else name
                found.append(Integer(title, shown, value, issubclass(enum, Flag)))
                taken.add(shown)
    return found
