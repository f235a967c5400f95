"""The engine's enums, as IntEnum and IntFlag. They are slow to make, so each waits until used."""

from collections.abc import Callable
from enum import IntEnum, IntFlag
from functools import cache
from typing import Any

from godot._engine import description
from godot._engine.description import Enums


@cache
def enum_named(owner: str, name: str) -> Any:
    """`owner` is a class or built-in type, or empty for a global enum."""
    is_bit_field, values = _enums_of(owner)[name]
    base: Any = IntFlag if is_bit_field else IntEnum
    return base(name, values, module="godot", qualname=f"{owner}.{name}".removeprefix("."))


def _enums_of(owner: str) -> Enums:
    if owner in description.BUILT_INS:
        return description.built_in(owner).enums
    return description.engine_class(owner).enums if owner else description.global_enums()


def reader_of(type_name: str) -> Callable[[int], int] | None:
    """Turns a number into its member, if the type is an enum. One without a member stays an int."""
    prefix, _, path = type_name.partition("::")
    if prefix not in ("enum", "bitfield"):
        return None
    owner, _, name = path.replace("Variant.", "Variant").rpartition(".")
    is_known = owner in description.CLASSES or owner in description.BUILT_INS
    if (owner and not is_known) or name not in _enums_of(owner):
        return None
    enum = enum_named(owner, name)
    if issubclass(enum, IntFlag):
        return lambda number: enum(number) if number >= 0 else number
    return _Members({int(member): member for member in enum}).__getitem__


class _Members(dict[int, int]):
    def __missing__(self, number: int) -> int:
        return number


def settle(lazy: object, cls: type, name: str, value: object) -> None:
    """Put `value` in the place of the descriptor that made it, which is slow to call."""
    for base in cls.__mro__:
        if vars(base).get(name) is lazy:
            setattr(base, name, value)


class _Lazy:
    __slots__ = ("_enum", "_member", "_owner")

    def __init__(self, owner: str, enum: str, member: str) -> None:
        self._owner, self._enum, self._member = owner, enum, member

    def __get__(self, instance: object, owner: type) -> Any:
        enum = enum_named(self._owner, self._enum)
        value = enum[self._member] if self._member else enum
        settle(self, owner, self._member or self._enum, value)
        return value


def enum_attributes(owner: str, enums: Enums) -> dict[str, _Lazy]:
    """Each enum, and each of its members beside it."""
    return {
        member or enum: _Lazy(owner, enum, member)
        for enum, (_, values) in enums.items()
        for member in ("", *values)
    }
