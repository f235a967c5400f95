"""Annotated attributes and `onready`: what GDScript sees as plain variables."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any, ClassVar, Final, get_origin

from godot._classes.annotations import annotations_of
from godot._classes.loans import Stored
from godot._classes.types import VARIANT, VOID, Type, crosses, type_of
from godot._engine import errors
from godot._engine.containers import ContainerBase
from godot._engine.copies import written_as, written_in
from godot._engine.native import ConversionError

_MISSING: Any = object()


class _OwnCopy(Stored):
    """A list or the like, of which each instance gets its own."""

    def __init__(self, name: str, value: object) -> None:
        self.name, self._value = name, value

    def default(self) -> Any:
        return deepcopy(self._value)

    def __get__(self, instance: object, owner: Any = None) -> Any:
        return self._value if instance is None else self.value_of(instance)


class OnReady(Stored):
    def __init__(self, source: str | Callable[[Any], object]) -> None:
        self._source = source
        self.type = VARIANT

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def default(self) -> Any:
        return self.type.zero()

    def __get__(self, instance: object, owner: Any = None) -> Any:
        return self if instance is None else self.value_of(instance)

    def fill(self, node: Any) -> None:
        source = self._source
        value = source(node) if callable(source) else node.get_node_or_null(source)
        if value is None and not callable(source):
            raise ConversionError(f'there is no node at "{source}", seen from {node.get_path()}')
        vars(node)[self.name] = self.type.accept(value, self.name)


def onready(source: str | Callable[[Any], object], /) -> Any:
    """An attribute that is set just before `_ready`, and is empty until then.

    `source` is the path of a node, or a function that is given the object and returns the value.
    """
    return OnReady(source)


def python_bases(cls: type) -> list[type]:
    """It and those of its ancestors that are not the binding's own, nearest first."""
    return [base for base in cls.__mro__[:-1] if not _is_the_engines(base)]


def _is_the_engines(base: type) -> bool:
    return base.__module__.partition(".")[0] in ("godot", "fairway_native") and (
        "_engine_class" in vars(base) or "_godot_name" not in vars(base)
    )


def is_constant(name: str, annotation: object = None) -> bool:
    return name.isupper() or (get_origin(annotation) or annotation) is Final


def is_hidden(cls: Any, name: str) -> bool:
    """Private members are seen too, as GDScript's are, unless the class is guarded."""
    return "__" in name or (cls._guarded and name.startswith("_"))


def attributes_of(cls: Any) -> dict[str, Type]:
    """The inherited ones too. One of a type that Godot cannot hold stays Python's alone."""
    if not cls.__dictoffset__:
        return {}

    def may_be_one(name: str) -> bool:
        members = (written_as(base, name) for base in cls.__mro__ if name in vars(base))
        return not is_hidden(cls, name) and all(map(_is_plain, members))

    hints: dict[str, Any] = {}
    for base in reversed(python_bases(cls)):
        hints |= {
            n: hints.get(n, Any)
            for n, member in written_in(base).items()
            if type(member) is OnReady
        }
        hints |= annotations_of(base, may_be_one)
    found = {name: type_of(hint) for name, hint in hints.items() if _is_variable(name, hint)}
    return {name: kind for name, kind in found.items() if kind is not VOID and may_be_one(name)}


def _is_plain(member: object) -> bool:
    return type(member) in (_OwnCopy, OnReady) or not hasattr(type(member), "__get__")


def _is_variable(name: str, hint: Any) -> bool:
    is_shared = (get_origin(hint) or hint) is ClassVar
    return not is_shared and not is_constant(name, hint) and crosses(hint)


def give_defaults(cls: type, attributes: dict[str, Type]) -> None:
    """As in GDScript, one without a value starts empty, and no two instances share a list."""
    for name, kind in attributes.items():
        member = written_as(cls, name, _MISSING)
        if type(member) is OnReady:
            member.type = kind
            continue
        value = kind.zero() if member is _MISSING else member
        if issubclass(type(value), list | dict | ContainerBase):
            setattr(cls, name, _OwnCopy(name, value))
        elif member is _MISSING:
            setattr(cls, name, value)


def readying(cls: Any) -> Callable[[Any], None] | None:
    """What fills a node's `onready` attributes, its base's first; None if it has none."""
    members = {n: m for base in reversed(python_bases(cls)) for n, m in written_in(base).items()}
    waiting = [member for member in members.values() if type(member) is OnReady]
    if waiting and not hasattr(cls, "is_node_ready"):
        raise TypeError(f"{waiting[0].name} uses onready(), which only a node can")

    def fill(node: Any) -> None:
        for attribute in () if node.is_node_ready() else waiting:
            try:
                attribute.fill(node)
            except Exception as raised:
                errors.report(f"{type(node).__name__}.{attribute.name}", raised, (ConversionError,))

    return fill if waiting else None
