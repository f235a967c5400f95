"""The exposed classes: those that wait to be registered, and those that are."""

from _thread import RLock
from collections.abc import Callable
from typing import Any

from godot._classes.annotations import declared_classes
from godot._classes.help import load_help
from godot._classes.members import Declaration, Members
from godot._classes.placeholders import built_in as built_in
from godot._classes.registration import Registration
from godot._classes.reload import replace, tell_editor
from godot._engine import description, errors
from godot._engine.classes import singleton
from godot._engine.native import native

# Both in order of definition, so that a parent comes before its children.
_pending: list[Declaration] = []
registrations: dict[str, Registration] = {}
_editor_is_up = False
refused: set[str] = set()  # the names whose last registration failed
# A thread that a module starts may make a class while the main thread registers it.
_changing = RLock()
# Set by the script language, which takes the classes that are not to be engine classes.
takes_as_script: Callable[[Declaration], bool] | None = None


def declare(declaration: Declaration) -> None:
    cls = declared_classes[declaration.name] = declaration.cls
    cls._declaration = declaration
    if takes_as_script and takes_as_script(declaration):
        return
    cls._godot_name, cls._instantiate = declaration.name, _instantiate
    with _changing:
        _pending.append(declaration)


def discard_pending(module: str) -> None:
    """Forget the classes that a module declared before its import failed."""
    with _changing:
        _pending[:] = [each for each in _pending if each.cls.__module__ != module]


def register_pending() -> None:
    """Register each class declared since the last call; a known name replaces its older class.

    A failure is logged, and leaves that class as it was.
    """
    changed = []
    with _changing:
        while declaration := next(filter(_can_register, _pending), None):
            _pending.remove(declaration)
            try:
                changed.append(_register(Members(declaration)))
                refused.discard(declaration.name)
            except Exception as raised:
                refused.add(declaration.name)
                where = f"registering {declaration.name} from {declaration.cls.__module__}"
                errors.report(where, raised, plain=(TypeError,))
    if changed and _editor_is_up:
        tell_editor(changed)


def _can_register(declaration: Declaration) -> bool:
    base = declaration.cls._engine_class
    needs_editor = base in description.CLASSES and description.engine_class(base).editor_only
    return _editor_is_up or not needs_editor


def _register(members: Members) -> Registration:
    name, parent = members.declaration.name, members.declaration.parent_name
    if parent not in description.CLASSES and parent not in registrations:
        raise TypeError(f"its base class {parent} is not registered; see the error above")
    if not singleton("ClassDB").class_exists(parent):
        raise TypeError(f"this Godot has no {parent} to derive from")
    if name in registrations:
        replace(registrations, members)
        return registrations[name]
    if singleton("ClassDB").class_exists(name):
        raise TypeError("Godot already has a class of this name; choose another")
    registration = Registration(members)
    registration.register()
    registrations[name] = registration  # last, since other threads read this without the lock
    if registration.is_plugin:
        native.set_editor_plugin(name, True)
    return registration


def _instantiate(cls: Any) -> Any:
    registration = registrations.get(cls.__name__)
    if not (registration and registration.cls is cls):
        with _changing:
            if any(each.cls is cls for each in _pending):
                register_pending()
            registration = registrations.get(cls.__name__)
    if not registration and errors.quitting:
        raise SystemExit("Godot is quitting")
    if not registration or registration.cls._engine_class != cls._engine_class:
        raise TypeError(f"{cls.__name__} is not registered; see the error above")
    return registration.construct(cls, True)


def open_editor() -> None:
    global _editor_is_up
    for registration in registrations.values():
        load_help(registration.members)
    _editor_is_up = True
    register_pending()


def unregister_all(editor_only: bool) -> None:
    """A class with objects left stays, since they point at its record until they are deleted."""
    needed: set[str] = set()
    for name, registration in reversed(list(registrations.items())):
        if registration.editor_only != editor_only:
            continue
        if registration.is_plugin:
            native.set_editor_plugin(name, False)
        if name in needed or registration.instances():
            needed.add(registration.declaration.parent_name)
        else:
            registration.native.unregister()
        registration.native.forget_name()
        del registrations[name]
