"""Godot's types for a class's members, worked out from Python annotations."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from fairway.binding._declare import Node, Property
from fairway.binding._objects import GodotObject
from fairway.binding._variants import ConversionError, Kind


@dataclass(frozen=True)
class Type:
    kind: Kind
    name: str  # as GDScript spells it
    python: Any

    def zero(self) -> Any:
        """What a failed call returns."""
        return None if self.kind in (Kind.NIL, Kind.OBJECT) else self.python()

    def accept(self, value: Any, role: str) -> Any:
        """`value` as this type, converted only where nothing is lost."""
        if isinstance(value, self.python) and (type(value) is not bool or self.kind != Kind.INT):
            return value
        if type(value) is int and self.kind in (Kind.BOOL, Kind.FLOAT):
            return self.python(value)
        if type(value) is float and self.kind == Kind.INT and value.is_integer():
            return int(value)
        if isinstance(value, tuple) and self.python is list:
            return value
        if isinstance(value, Mapping) and self.python is dict:
            return value
        raise ConversionError(f"{role} must be of type {self.name}, not {value!r:.60}")


VOID = Type(Kind.NIL, "void", object)
STRINGS = Type(Kind.STRINGS, "PackedStringArray", list)
_VARIANT = Type(Kind.NIL, "Variant", object)
_TYPES: dict[Any, Type] = {
    NoneType: VOID,
    bool: Type(Kind.BOOL, "bool", bool),
    int: Type(Kind.INT, "int", int),
    float: Type(Kind.FLOAT, "float", float),
    str: Type(Kind.STRING, "String", str),
    bytes: Type(Kind.BYTES, "PackedByteArray", bytes),
    GodotObject: Type(Kind.OBJECT, "Object", GodotObject | Node),
    **dict.fromkeys((dict, Mapping), Type(Kind.DICTIONARY, "Dictionary", dict)),
    **dict.fromkeys((list, tuple, Sequence), Type(Kind.ARRAY, "Array", list)),
    **dict.fromkeys((Any, object, Union, UnionType, inspect.Parameter.empty), _VARIANT),
}


def type_of(annotation: Any) -> Type:
    origin = get_origin(annotation) or annotation
    if origin in (Union, UnionType) and NoneType in get_args(annotation):
        first, *others = (type_of(part) for part in get_args(annotation) if part is not NoneType)
        if first.kind == Kind.OBJECT and not others:
            return Type(first.kind, first.name, first.python | None)
    if origin in _TYPES:
        return _TYPES[origin]
    if isinstance(origin, type) and issubclass(origin, Node):
        return Type(Kind.OBJECT, origin.__name__, origin)
    if isinstance(origin, type) and issubclass(origin, dict):  # a TypedDict
        return _TYPES[dict]
    raise TypeError(f"Godot has no type for {annotation}; use plain values or exposed nodes")


@dataclass(frozen=True)
class Method:
    name: str
    function: Callable[..., Any]
    arguments: dict[str, Type]
    returns: Type
    defaults: tuple[Any, ...] = ()
    any_thread: bool = False


def method_of(name: str, function: Callable[..., Any]) -> Method:
    hints = get_type_hints(function)
    parameters = list(inspect.signature(function).parameters.values())[1:]
    if any(p.kind not in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD) for p in parameters):
        raise TypeError(f"{function.__qualname__} can take only positional arguments from Godot")
    return Method(
        name,
        function,
        {p.name: type_of(hints.get(p.name, Any)) for p in parameters},
        type_of(hints.get("return", Any)),
        tuple(p.default for p in parameters if p.default is not p.empty),
    )


def methods_of(node_class: type[Node]) -> list[Method]:
    return [
        method_of(name, member)
        for name, member in vars(node_class).items()
        if inspect.isfunction(member) and not name.startswith("_")
    ]


def properties_of(node_class: type[Node]) -> list[tuple[Property, Type]]:
    hints = get_type_hints(node_class)
    return [
        (member, type_of(hints.get(name, type(member.default))))
        for name, member in vars(node_class).items()
        if isinstance(member, Property)
    ]


def accessors_of(declared: Property, kind: Type) -> tuple[Method, Method]:
    """A setter and a getter. Scenes load on worker threads, so both work from any."""
    name = declared.name
    return (
        Method(f"_set_{name}", declared.__set__, {name: kind}, VOID, any_thread=True),
        Method(f"_get_{name}", lambda node: getattr(node, name), {}, kind, any_thread=True),
    )
