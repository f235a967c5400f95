"""The engine's classes and singletons, made from its description."""

import sys
from _thread import RLock
from functools import cache
from typing import Any, NoReturn

from godot._engine import description, start_up
from godot._engine.calls import Form, methods, python_name
from godot._engine.description import EngineClass
from godot._engine.enums import enum_attributes
from godot._engine.native import native
from godot._engine.object_base import ObjectBase, dynamic_property


class SignalAttribute:
    __slots__ = ("name",)

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        return self if instance is None else native.signal(instance, self.name)


def does_nothing(self: object, *arguments: object) -> None:
    """Each virtual method, so that an override may call `super()`."""


def class_named(name: str) -> Any:
    if name not in native.object_types:
        made = _described(name) if name in description.CLASSES else _undescribed(name)
        native.object_types.setdefault(name, made)
    return native.object_types[name]


def _described(name: str) -> type:
    described = description.engine_class(name)
    parent = class_named(described.parent) if described.parent else ObjectBase
    functions = methods(name, described.methods, Form.BOUND, Form.STATIC, class_named=class_named)
    members = {
        **described.constants,
        **enum_attributes(name, described.enums),
        **{virtual[0]: does_nothing for virtual in described.virtuals},
        **{signal: SignalAttribute(signal) for signal in described.signals},
        **functions,
        **_properties(described, functions, parent),
    }
    if not described.parent:
        members["_notification"] = does_nothing
        members["set_script"] = _noticing(members["set_script"])
    if name == "ResourceLoader":
        members["load"] = start_up.loading_later(members["load"])
    return _new_class(name, parent, members)


def _noticing(attach: Any) -> Any:
    def set_script(self: object, *arguments: object, **keywords: object) -> None:
        attach(self, *arguments, **keywords)
        native.notice_script(self)

    return set_script


def _undescribed(name: str) -> type:
    """Another extension's class, or a newer engine's. Its members are found by name, when used."""
    class_db = singleton("ClassDB")
    parent = class_named(class_db.get_parent_class(name) or "Object")
    names = class_db.class_get_integer_constant_list(name, True)
    return _new_class(
        name, parent, {n: class_db.class_get_integer_constant(name, n) for n in names}
    )


def _new_class(name: str, parent: type, members: dict[str, Any]) -> type:
    own = {"__slots__": (), "__module__": "godot", "_godot_name": name, "_engine_class": name}
    return type(str(name), (parent,), members | own | {"_instantiate": _instantiate})


def _properties(described: EngineClass, functions: dict[str, Any], parent: type) -> dict[str, Any]:
    def accessor(name: str) -> Any:
        found = functions.get(python_name(name)) or getattr(parent, python_name(name), None)
        return found if isinstance(found, native.Method) else None

    made = {}
    for name, kind, getter, setter, index in described.properties:
        if accessor(getter) and (accessor(setter) or not setter):
            found = native.Property(name, accessor(getter), accessor(setter), index)
        else:  # the engine keeps an accessor private
            found = dynamic_property(name, kind if kind in description.KINDS else "Variant")
        made[python_name(name)] = found
    return made


def _instantiate(engine_class: Any) -> Any:
    name = engine_class._engine_class
    if name not in description.CLASSES and singleton("ClassDB").can_instantiate(name):
        return singleton("ClassDB").instantiate(name)
    if name not in description.CLASSES or not description.engine_class(name).instantiable:
        raise TypeError(
            f"{name} cannot be made directly; use a subclass, or a method that makes it"
        )
    if not start_up.importing:
        native.trust(engine_class)
    return native.construct(engine_class, name, None, True)


class _OnlyInEditor:
    """For one of the editor's singletons in a game, where even asking for it logs an error.

    pytest and other tools look for marks of their own on everything that a module has imported.
    """

    __slots__ = ()

    def __bool__(self) -> bool:
        return False

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} has no attribute {name!r}")


@cache
def singleton(name: str) -> Any:
    """One that is not running is looked up when used, so that importing it always works."""
    editors = name in description.CLASSES and description.engine_class(name).editor_only
    if editors and not in_editor():
        absent = type(f"Absent{name}", (_OnlyInEditor, class_named(name)), {"__slots__": ()})
        return native.singleton(absent, name)
    if name != "Engine" and not editors and (found := running_singleton(name)) is not None:
        return found
    return native.singleton(class_named(name), name)


_running: dict[str, Any] = {}
_looking_up = RLock()


def running_singleton(name: str) -> Any:
    """None if there is none. The engine's own are kept; a project's may come and go."""
    with _looking_up:
        if name in _running:
            return _running[name]
        engine = singleton("Engine")
        found = engine.get_singleton(name) if engine.has_singleton(name) else None
        if found is not None and name in description.SINGLETONS:
            _running[name] = found
        return found


def keep_singletons_for_threads() -> None:
    """The engine is about to add more, and its table of them cannot be read while that happens."""
    if (threading := sys.modules.get("threading")) and threading.active_count() > 1:
        for name in singleton("Engine").get_singleton_list():
            running_singleton(name)


@cache
def in_editor() -> bool:
    """Whether this process is the editor, not a running game."""
    return bool(singleton("Engine").is_editor_hint())
