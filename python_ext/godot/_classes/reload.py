"""Replaces a registered class with its new version, under its live objects."""

import re
import sys
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from godot._classes.exports import Export, ExportedProperty
from godot._classes.help import load_help
from godot._classes.loans import end_loans
from godot._classes.members import Members
from godot._classes.placeholders import Placeholder
from godot._classes.registration import Registration
from godot._engine.classes import class_named, in_editor, singleton
from godot._engine.native import native


def replace(registrations: dict[str, Registration], members: Members) -> None:
    """Raises before anything has changed."""
    new = members.declaration.cls
    registration = registrations[new.__name__]
    family = _family(registrations, registration)
    _check(registration, members, family)
    instances = {each: each.instances() for each in family}  # held, so that none goes meanwhile
    reshaped = members.shape() != registration.members.shape()
    stale = {method.name for each in family for method in each.members.methods}
    was_running = registration.declaration.runs
    for each in reversed(family) if reshaped else ():
        each.native.unregister()
    registration.adopt(members)
    if reshaped:
        _register_again(registrations, instances)
    for instance in instances[registration]:
        renew(instance, class_for(instance, registration, was_running), registration)
    if reshaped:
        _recompile_scripts(stale)
        for instance in chain.from_iterable(instances.values()):
            instance.notify_property_list_changed()


def _register_again(
    registrations: dict[str, Registration], instances: dict[Registration, list[Any]]
) -> None:
    for each in instances:
        registrations[each.name] = registrations.pop(each.name)  # its new parent may be younger
        each.register()
        for instance in instances[each]:
            each.native.reattach(instance)


def class_for(instance: Any, registration: Registration, was_running: bool) -> Any:
    """What a tool's Python has made runs, whether or not its class is a tool."""
    is_the_engines = was_running or isinstance(instance, Placeholder)
    return registration.made if is_the_engines else registration.cls


def renew(instance: Any, new: Any, registration: Registration) -> None:
    """Gives it the new class, which may have become a tool or stopped being one."""
    old, was_placeholder = type(instance), isinstance(instance, Placeholder)
    values = getattr(instance, "__dict__", {})
    if values:
        end_loans(instance)
    if issubclass(new, Placeholder) and not was_placeholder:
        values |= {name: instance.get(name) for name in _exports(old, ExportedProperty)}
    native.Object.__setattr__(instance, "__class__", new)
    _renew_exports(values, old, new)
    if was_placeholder and not issubclass(new, Placeholder):
        kept = {name: values.pop(name) for name in _exports(new, Export) if name in values}
        registration.initialise(instance)
        for name, value in kept.items():
            instance.set(name, value)


def _exports(cls: type, kind: type) -> list[str]:
    return [name for name in dir(cls) if issubclass(type(getattr(cls, name, None)), kind)]


def _family(registrations: dict[str, Registration], head: Registration) -> list[Registration]:
    """It and its descendants, parents first."""
    family = [head]
    for each in registrations.values():
        if any(each.declaration.parent_name == known.name for known in family):
            family.append(each)
    return family


def _check(registration: Registration, members: Members, family: Sequence[Registration]) -> None:
    old, new = registration.cls, members.declaration.cls
    home = sys.modules.get(old.__module__)
    if old.__module__ != new.__module__ and getattr(home, old.__name__, None) is old:
        raise TypeError(f"Godot already has a class of this name, from {old.__module__}")
    if old._engine_class != new._engine_class and any(each.instances() for each in family):
        advice = "close its scenes first, then save the module again"
        raise TypeError(f"its base class cannot change while it is in use; {advice}")
    if members.declaration.parent_name in (each.name for each in family):
        raise TypeError("it cannot derive from its own subclass; restart Godot")


def _renew_exports(values: dict[str, Any], old: type, new: type) -> None:
    """A value that was the default follows the new default, as does one that no longer fits."""
    for name, value in list(values.items()):
        before, after = getattr(old, name, None), getattr(new, name, None)
        if not (isinstance(before, Export) and isinstance(after, Export)):
            continue
        try:
            values[name] = after.type.accept(native.crossed(value), name)
            if not isinstance(before, ExportedProperty) and value == before.default():
                del values[name]
        except TypeError:
            del values[name]


def _recompile_scripts(methods: set[str]) -> None:
    """Compiled GDScript holds the addresses of the methods that it calls, which are now freed."""
    if not methods:
        return
    call = re.compile(rf"\b(?:{'|'.join(map(re.escape, methods))})\s*\(")
    for script in set(_loaded_scripts()):
        if call.search(script.source_code):
            script.reload(True)


def _loaded_scripts() -> Iterator[Any]:
    loader = singleton("ResourceLoader")
    for path in _script_files("res://"):
        if loader.has_cached(path):
            yield loader.load(path)
    if in_editor() and singleton("Engine").has_singleton("EditorInterface"):
        for root in singleton("EditorInterface").get_open_scene_roots():
            nodes = [root, *root.find_children("*", "", True, False)] if root else []
            yield from filter(None, (node.get_script() for node in nodes))


def _script_files(folder: str) -> Iterator[str]:
    access = class_named("DirAccess")
    files = list(access.get_files_at(folder))
    # Fairway's own scripts call no project's class.
    if folder != "res://addons/fairway/" and not class_named("FileAccess").file_exists(
        f"{folder}.gdignore"
    ):
        yield from (folder + name for name in files if name.endswith(".gd"))
        for name in access.get_directories_at(folder):
            yield from _script_files(f"{folder}{name}/")


def tell_editor(changed: Sequence[Registration]) -> None:
    for registration in changed:
        load_help(registration.members)
    # GDScript learns the names of an extension's classes from this signal.
    manager = singleton("GDExtensionManager")
    for path in manager.get_loaded_extensions():
        if path.endswith("/fairway.gdextension"):
            manager.extension_loaded.emit(manager.get_extension(path))
