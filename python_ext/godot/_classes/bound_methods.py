"""Gives an engine object's methods what GDScript's have, as in `self.hit.call_deferred(3)`.

The attributes go on Python's own type of bound methods, since a type of ours would slow each call.
Any other object's methods behave as they did.
"""

from functools import partial
from types import MethodType
from typing import Any

from godot._engine.native import native
from godot._engine.objects import engine_object
from godot._engine.values import value_class


def _attribute(name: str, method: MethodType) -> Any:
    owner = engine_object(method.__self__)
    if owner is None or hasattr(method.__func__, name):
        return getattr(method.__func__, name)
    if name == "rpc":
        return partial(owner.rpc, method.__name__)
    if name == "rpc_id":
        return lambda peer, *arguments: owner.rpc_id(peer, method.__name__, *arguments)
    return getattr(value_class("Callable")(method), name)


def extend_bound_methods() -> None:
    names = ("bind", "bindv", "unbind", "call_deferred", "rpc", "rpc_id")
    native.extend_methods({name: property(partial(_attribute, name)) for name in names})
