"""Tells pydantic how to check and write out a field of one of Godot's types."""

from functools import partial
from typing import Any

from godot._classes.types import Container, Type, type_of
from godot._engine.classes import class_named
from godot._engine.containers import ContainerBase, copied
from godot._engine.native import native
from godot._engine.object_base import ObjectBase


def teach_pydantic() -> None:
    for base in (native.Value, ObjectBase):
        base.__get_pydantic_core_schema__ = classmethod(_schema_of)


def _schema_of(cls: type, annotation: Any, handler: Any) -> Any:
    from pydantic_core import core_schema  # only pydantic calls this

    if "__is_pydantic_dataclass__" in vars(cls):  # its `__init__` checks its fields by this schema
        return handler(annotation)
    written = core_schema.plain_serializer_function_ser_schema(_as_json, when_used="json")
    return core_schema.no_info_before_validator_function(
        partial(_checked, type_of(annotation)), core_schema.any_schema(), serialization=written
    )


def _checked(kind: Type, value: Any) -> Any:
    """A vector, a transform or the like may be given as its numbers."""
    try:
        if isinstance(kind, Container):
            return kind.give(kind.accept(value, "it"), "it")
        if value is None:
            kind.refuse(value, "it")
        if isinstance(value, list | tuple) and (empty := kind.zero()) is not None:
            return _from_items(kind, empty, value)
        return kind.accept(value, "it")
    except TypeError as refused:
        raise ValueError(str(refused)) from None  # pydantic reports only this kind


def _from_items(kind: Type, empty: Any, items: Any) -> Any:
    if isinstance(empty, ContainerBase):
        sample = type(empty)()
        sample.resize(1)  # type: ignore[attr-defined]
        item_type = type_of(type(sample[0]))  # type: ignore[index]
        return kind.accept([_checked(item_type, item) for item in items], "it")
    fits = all(isinstance(number, int | float) for number in items)
    if not fits or len(items) != len(_numbers_of(empty)):
        kind.refuse(items, "it")
    return class_named("JSON").to_native({"type": kind.name, "args": items})


def _numbers_of(value: object) -> list[Any]:
    return list(class_named("JSON").from_native(value).get("args", ()))


def _as_json(value: Any) -> Any:
    if isinstance(value, native.Object):
        raise ValueError(f"{value!r} cannot be written as JSON")
    value = copied(value)
    if isinstance(value, dict):
        return {key: _as_json(item) for key, item in value.items()}
    if isinstance(value, list | ContainerBase):
        return [_as_json(item) for item in value]  # type: ignore[union-attr]
    if not isinstance(value, native.Value):
        return value
    return str(value) if type(value).__name__ == "NodePath" else _numbers_of(value)
