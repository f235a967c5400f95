"""The built-in types, made from the engine's description. The engine does their arithmetic."""

from collections.abc import MutableMapping, MutableSequence
from functools import cache
from typing import Any

from godot._engine import description
from godot._engine.callables import CallableBase, SignalBase
from godot._engine.calls import Form, methods, python_name, utility
from godot._engine.containers import (
    ArrayBase,
    ContainerBase,
    DictionaryBase,
    NumbersBase,
    PackedBase,
)
from godot._engine.description import KINDS
from godot._engine.enums import enum_attributes, settle
from godot._engine.native import native


class _Plain:
    """A vector, a colour, a transform or the like."""

    __slots__ = ()

    def __repr__(self) -> str:
        return str(utility("var_to_str")(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (bytes(utility("var_to_bytes")(self)),)

    def __copy__(self) -> Any:
        return native.crossed(self)

    def __deepcopy__(self, memo: object) -> Any:
        return native.crossed(self)


def _unpickled(data: bytes) -> Any:
    return utility("bytes_to_var")(data)


_unpickled.__module__ = "godot._values"  # its lasting name in pickles, wherever this file moves


class _Constant:
    """A new copy each time, since `Vector2.ZERO` could otherwise be changed."""

    __slots__ = ("_kind", "_name")

    def __init__(self, kind: int, name: str) -> None:
        self._kind, self._name = kind, name

    def __get__(self, instance: object, owner: type) -> Any:
        copier = native.ByValue(self._name, native.constant(self._kind, self._name))
        settle(self, owner, self._name, copier)
        return copier.__get__(None, owner)


# A type that needs more than the description says has a row here.
_BASES: dict[str, tuple[type, ...]] = {
    "Callable": (native.Value, CallableBase),
    "Signal": (native.Value, SignalBase),
    "Array": (ArrayBase, native.Value, MutableSequence),
    "Dictionary": (DictionaryBase, native.Value, MutableMapping),
    "PackedStringArray": (PackedBase, native.Value, MutableSequence),
    "Packed": (NumbersBase, native.Numbers, MutableSequence),
}
_classes: dict[str, Any] = {}


@cache
def value_class(name: str) -> Any:
    described, kind = description.built_in(name), KINDS[name]
    bases = _BASES.get(name) or _BASES.get(name[: len("Packed")]) or (native.Value, _Plain)
    members: dict[str, Any] = {
        **methods(name, described.methods, Form.NAMED, Form.OF_KIND),
        **enum_attributes(name, described.enums),
        **{constant: _Constant(kind, constant) for constant in described.constants},
        **{member: native.Member(member) for member in described.members},
        "__slots__": (),
        "__module__": "godot",
        "_kind": kind,
    }
    if name == "Dictionary":
        del members["get"]
    if "abs" in members:
        members["__abs__"] = members["abs"]
    if issubclass(bases[0], ContainerBase):
        made = type(bases[-1])(name, bases, members | {"__len__": members["size"]})
    else:
        made = native.value_class(f"godot.{name}", kind, bases)
        members["__iter__"] = native.Value._iterate if described.indexed else None
        for key, member in members.items():
            setattr(made, key, member)
    # Two threads can get here at once, and there must be one class.
    return _classes.setdefault(name, made)


def construct_by_keyword(made: Any, given: tuple[object, ...], keywords: dict[str, object]) -> Any:
    for names in description.built_in(made.__name__).constructors:
        rest = [python_name(name) for name in names[len(given) :]]
        if set(rest) == set(keywords):
            return made(*given, *(keywords[name] for name in rest))
    raise TypeError(f"no constructor of {made.__name__} takes {', '.join(keywords)}")
