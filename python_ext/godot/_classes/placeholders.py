"""What the editor makes of a class that is not a tool: its values, with none of its code."""

import dis
import inspect
from typing import Any

from godot._classes.attributes import python_bases
from godot._classes.exports import Export, ExportedProperty
from godot._classes.specials import SPECIAL_NAMES
from godot._engine import description
from godot._engine.classes import does_nothing
from godot._engine.copies import written_in
from godot._engine.native import ConversionError
from godot._engine.object_base import ObjectBase

# The classes that come with the add-on, and not from a project. Like the engine's, they always run.
built_in: set[str] = set()
_LEFT_ALONE = {"__init_subclass__", "_instantiate", "__annotate__", "__annotate_func__"}
_CONSTANT_LOADS = ("LOAD_CONST", "LOAD_SMALL_INT")
_MISSING: Any = object()


class Placeholder:
    __slots__ = ()

    def __init_subclass__(cls) -> None:
        """The binding's own, and not that of the project's class."""
        vars(ObjectBase)["__init_subclass__"].__func__(cls)


class _Kept(Export):
    def __init__(self, export: Export) -> None:
        vars(self).update(vars(export), type=export.type)
        self._export = export

    def default(self) -> Any:
        return editor_default(self._export)


def placeholder_of(cls: Any) -> Any:
    """A subclass in which each export only stores its value, and each method refuses to run."""
    if vars(cls).get("_godot_name") in built_in:
        return cls
    running = next(
        base
        for base in cls.__mro__
        if "_engine_class" in vars(base) or vars(base).get("_godot_name") in built_in
    )
    silent = {*description.virtuals_of(cls._engine_class), *SPECIAL_NAMES, "__del__"}
    members: dict[str, Any] = {"__module__": cls.__module__, "__slots__": ()}
    own = (base for base in python_bases(cls) if base not in running.__mro__)
    for name in {name for base in own for name in written_in(base)} - _LEFT_ALONE:
        member, inherited = getattr(cls, name), inspect.getattr_static(running, name, _MISSING)
        if isinstance(member, Export):
            members[name] = _Kept(member)
        elif isinstance(member, property):
            members[name] = None if inherited is _MISSING else inherited
        elif inspect.isfunction(inspect.getattr_static(cls, name)):
            unheard = does_nothing if name in silent else _refusal(name)
            members[name] = unheard if inherited is _MISSING else inherited
    members["__hash__"] = running.__hash__
    return type(cls)(cls.__name__, (Placeholder, cls), members)


def _refusal(name: str) -> Any:
    def refuse(self: Any, *arguments: object, **keywords: object) -> None:
        # A scene's connections are live in the editor too.
        if not any(
            each["callable"].get_method() == name for each in self.get_incoming_connections()
        ):
            advice = "mark it @exposed(tool=True) to run it in the editor"
            raise ConversionError(f"{type(self).__name__} is not a tool; {advice}")

    return refuse


def editor_default(export: Export) -> Any:
    """Found without running the class's code. None if only its getter could tell.

    Any value differs from None, so a scene still saves whatever the property is set to.
    """
    if not isinstance(export, ExportedProperty):
        return export.default()
    name = _returned_attribute(export.accessors.fget)
    value = _starting_value(export.owner, name) if name else _MISSING
    if value is not _MISSING and value is not None:
        return export.with_default(value).default()
    return export.default() if export.has_default else None


def _returned_attribute(getter: Any) -> str:
    """`_speed`, if all that the getter does is `return self._speed`."""
    steps = _instructions(getter)
    is_plain = [step.opname for step in steps[1:]] == ["LOAD_ATTR", "RETURN_VALUE"]
    return str(steps[1].argval) if is_plain and steps[0].opname.startswith("LOAD_FAST") else ""


def _starting_value(cls: Any, name: str) -> Any:
    """The constant that `__init__` gives an attribute, or else the class's own value."""
    steps = _instructions(cls.__init__)
    stores = [
        n for n, step in enumerate(steps) if (step.opname, step.argval) == ("STORE_ATTR", name)
    ]
    if stores:
        source = steps[stores[0] - 2]  # then comes `self`, and then the store
        return source.argval if len(stores) == 1 and source.opname in _CONSTANT_LOADS else _MISSING
    value = getattr(cls, name, _MISSING)
    return _MISSING if hasattr(type(value), "__get__") else value


def _instructions(function: Any) -> list[Any]:
    steps = dis.get_instructions(function) if inspect.isfunction(function) else ()
    return [step for step in steps if step.opname != "RESUME"]
