"""The exposed classes: those that wait to be registered, and those that are."""

from typing import Any
from weakref import WeakValueDictionary

from godot import _description, _errors
from godot._classes import in_editor, singleton
from godot._declare import Errors
from godot._members import Declaration, Members, Style
from godot._native import native
from godot._registration import Registration

# Both in order of definition, so that a parent comes before its children.
_pending: list[Declaration] = []
registrations: dict[str, Registration] = {}
_declared: WeakValueDictionary[str, Any] = WeakValueDictionary()
_editor_is_up = False


def declare(cls: Any, style: Style, tool: bool, plain_errors: Errors) -> None:
    cls._godot_name = cls.__name__
    _declared[cls.__name__] = cls
    if plain_errors:
        cls._plain_errors = plain_errors if isinstance(plain_errors, tuple) else (plain_errors,)
    _pending.append(Declaration(cls, style, tool))


def discard_pending(module: str) -> None:
    """Forget the classes that a module declared before its import failed."""
    _pending[:] = [each for each in _pending if each.cls.__module__ != module]


def register_pending() -> None:
    """Register each class declared since the last call; a known name replaces its older class.

    A failure is logged, and leaves that class as it was.
    """
    ready = [each for each in _pending if _editor_is_up or not _needs_editor(each)]
    _pending[:] = [each for each in _pending if each not in ready]
    changed = []
    for declaration in ready:
        try:
            changed.append(_register(Members(declaration)))
        except Exception as raised:
            where = f"registering {declaration.name} from {declaration.cls.__module__}"
            _errors.report(where, raised, plain=(TypeError,))
    if changed and _editor_is_up:
        from godot._reload import tell_editor

        tell_editor(changed)


def _needs_editor(declaration: Declaration) -> bool:
    base = declaration.cls._engine_class
    return base in _description.CLASSES and _description.engine_class(base).editor_only


def _register(members: Members) -> Registration:
    name, parent = members.declaration.name, members.declaration.parent_name
    if parent not in _description.CLASSES and parent not in registrations:
        raise TypeError(f"its base class {parent} is not registered; see the error above")
    if not singleton("ClassDB").class_exists(parent):
        raise TypeError(f"this Godot has no {parent} to derive from")
    if name in registrations:
        from godot._reload import replace

        replace(registrations, members)
        return registrations[name]
    if singleton("ClassDB").class_exists(name):
        raise TypeError("Godot already has a class of this name; choose another")
    registration = registrations[name] = Registration(members)
    registration.register()
    if registration.is_plugin:
        native.set_editor_plugin(name, True)
    return registration


def declared_class(name: str) -> Any:
    """The newest class of this name, registered or not; None if there is none."""
    return _declared.get(name)


def is_projects_own(name: str) -> bool:
    """Such a class is imported from its module."""
    return name in registrations and issubclass(registrations[name].cls, native.Object)


def instantiate(cls: Any) -> Any:
    if "_godot_name" not in vars(cls):
        raise TypeError(f"{cls.__name__} needs @exposed before it can be made")
    if any(each.cls is cls for each in _pending):
        register_pending()
    registration = registrations.get(cls.__name__)
    if not registration or registration.cls._engine_class != cls._engine_class:
        raise TypeError(f"{cls.__name__} is not registered; see the error above")
    return registration.construct(cls, True)


def open_editor() -> None:
    global _editor_is_up
    if in_editor():  # the editor's binary gets this far when it runs a game, too
        from godot._help import load_help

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
