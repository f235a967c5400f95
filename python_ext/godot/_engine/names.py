"""What each name in the `godot` package stands for."""

import math
from functools import cache
from typing import Any

from godot._engine import description
from godot._engine.calls import utility
from godot._engine.classes import class_named, singleton
from godot._engine.enums import enum_named
from godot._engine.objects import live_object
from godot._engine.start_up import loading_later
from godot._engine.values import value_class


@loading_later
def load(path: str) -> Any:
    """The resource at `path`, such as `res://mob.tscn`."""
    loader = singleton("ResourceLoader")
    if not loader.exists(path):
        raise FileNotFoundError(f"there is no resource at {path}")
    if (resource := loader.load(path)) is None:
        raise OSError(f"{path} cannot be loaded; Godot's error is above")
    return resource


def is_instance_valid(instance: object) -> bool:
    """Whether this is an object that has not been freed."""
    return live_object(instance) is not None


# GDScript has these of its own, beyond the engine's description.
_OWN: dict[str, object] = {
    "PI": math.pi,
    "TAU": math.tau,
    "INF": math.inf,
    "NAN": math.nan,
    "load": load,
    "is_instance_valid": is_instance_valid,
}


def resolve(name: str) -> Any:
    if name in _OWN:
        return _OWN[name]
    if name in description.SINGLETONS:
        return singleton(name)
    if name in description.CLASSES:
        return class_named(name)
    if name in description.BUILT_INS:
        return value_class(name)
    if name in description.utilities():
        return utility(name)
    if name in description.global_enums():
        return enum_named("", name)
    if name in _enum_of_member():
        return enum_named("", _enum_of_member()[name])[name]
    if singleton("ClassDB").class_exists(name):
        return singleton(name) if singleton("Engine").has_singleton(name) else class_named(name)
    raise AttributeError(f"module 'godot' has no attribute {name!r}")


def all_names() -> list[str]:
    described = (description.CLASSES, description.BUILT_INS, description.utilities())
    tables = (_OWN, *described, description.global_enums(), _enum_of_member())
    return sorted({name for table in tables for name in table})


@cache
def _enum_of_member() -> dict[str, str]:
    enums = description.global_enums().items()
    return {member: enum for enum, (_, values) in enums for member in values}
