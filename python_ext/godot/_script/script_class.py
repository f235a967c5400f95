"""An exposed class as a script: the entries of an engine class, in a table in place of ClassDB."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from inspect import iscoroutine
from typing import Any

from godot._classes import registry
from godot._classes.members import Declaration, Members, rows_of
from godot._classes.methods import Method
from godot._classes.registration import Registration
from godot._classes.reload import class_for, renew
from godot._classes.types import VARIANT, Row, Type, row
from godot._engine.classes import class_named, does_nothing
from godot._engine.kinds import ARRAY, NIL
from godot._engine.native import native
from godot._engine.values import value_class
from godot._tasks.task import start

_USAGE_GROUP, _USAGE_SCRIPT_VARIABLE = 64, 4096
# As with a GDScript, these run in the object's own class and then in its script.
_RUN_IN_BOTH = ("_enter_tree", "_ready", "_process", "_physics_process", "_draw", "_exit_tree")
script_classes: list["ScriptClass"] = []


@dataclass(frozen=True)
class _OnHost(Declaration):
    """All that the class adds to its host is its own, whichever of its bases has it."""

    host: Any

    @property
    def parent(self) -> Any:
        return self.host

    def hides(self, method: str) -> bool:
        """Not a private one, even on a guarded host: the editor names handlers `_on_...`."""
        return "__" in method


class ScriptClass(Registration):
    """A host is the class of the object that the script is on: the engine's, or an exposed one."""

    def __init__(self, cls: Any, host: Any, tool: bool) -> None:
        super().__init__(Members(_OnHost(cls, tool, host)))
        self.runs, self.stands_in = self.declaration.runs, hasattr(cls, "_stands_in")
        self.methods = self.members.virtuals | {each.name: each for each in self.members.methods}
        self.exports = {p.export.name: p.export for p in self.members.properties if p.export}
        listings = (
            self._enter(listing, Method(listing.__name__, {}, Type(ARRAY), listing))
            for listing in (self._list_properties, self._list_methods)
        )
        self.table = native.Table(self.native, *listings, tuple(self._table_rows()))
        script_classes.append(self)

    def _table_rows(self) -> Iterator[tuple[object, ...]]:
        """A name, and the entries that call, get and set it. `_process` and its like are first."""

        def reader(name: str, read: Callable[..., object]) -> Any:
            return self._enter((name, "read"), Method(name, {}, VARIANT, partial(read, name)))

        for name in self.methods:
            yield native.raw_name(name), self._entries[name], reader(name, _callable), None
        for each in self.members.properties:
            accessors = (m and self._entries[m.name] for m in (each.getter, each.setter))
            yield native.raw_name(each.row[1]), None, *accessors
        for name in self.members.signals:
            yield native.raw_name(name), None, reader(name, _signal), None
        for name in self.members.constants:
            yield native.raw_name(name), None, reader(name, self._constant), None

    def _constant(self, name: str, instance: Any) -> object:
        return self.members.constants[name]

    def property_rows(self) -> list[Row]:
        rows, group = [], ""
        for each in self.members.properties:
            if each.row[1] in self.members.constants:
                continue
            if each.export and each.export.group != group:
                group = each.export.group
                rows.append(row(NIL, group, "", 0, "", _USAGE_GROUP))
            rows.append((*each.row[:5], each.row[5] | _USAGE_SCRIPT_VARIABLE))
        return rows

    def _list_properties(self, instance: Any) -> list[Row]:
        specials: Any = {each.name: each.function for each in self.members.specials if each}
        rows = self.property_rows()
        if validate := specials.get("_validate_property"):
            rows = [validate(instance, *each) or each for each in rows]
        if "_get_property_list" in specials and not is_python(self.declaration.parent):
            rows += specials["_get_property_list"](instance)
        return rows

    def _list_methods(self, instance: Any) -> list[Row]:
        rows = []
        for method in self.methods.values():
            (kind, _, class_name, hint, hint_text, _), *arguments = rows_of(method)
            rows += [row(kind, method.name, class_name, hint, hint_text, len(arguments))]
            rows += arguments
        return rows

    def attach(self, owner: Any, host: Any, script: Any) -> Any:
        """Returns the Python object that stands for the engine's from now on."""
        if is_python(host):
            native.Object.__setattr__(owner, "__class__", self.made)
        else:
            owner = native.rewrap(owner, _mixed(self.made, host))
        native.attach(owner, self.table, script)
        self.initialise(owner)
        return owner

    def take_over(self, instance: Any, older: "ScriptClass", script: Any) -> None:
        """After a reload, for an object that has the script already."""
        host, cls = host_of(instance), class_for(instance, self, older.runs)
        native.attach(instance, self.table, script)
        if type(instance) is not (cls := cls if is_python(host) else _mixed(cls, host)):
            renew(instance, cls, self)
        if older.stands_in:
            self.initialise(instance)

    def initialise(self, instance: Any) -> None:
        if self.runs:
            super().initialise(instance)

    def leave(self, instance: Any) -> None:
        """Called by the engine when the script is taken off an object of an exposed class."""
        made = registry.registrations[instance.get_class()].made
        native.Object.__setattr__(instance, "__class__", made)


def is_python(host: Any) -> bool:
    return hasattr(host, "_declaration")


def host_of(owner: Any) -> Any:
    name = owner.get_class()
    return found.cls if (found := registry.registrations.get(name)) else class_named(name)


def base_name(cls: Any) -> str:
    """The class of an object that is made to have this script."""
    return str(cls._engine_class if "_godot_name" in vars(cls) else cls._godot_name)


def construct(cls: Any, script: Any) -> Any:
    """A new object with the script on it. Its `__init__` has yet to run."""
    host = registry.registrations.get(base_name(cls))
    chosen = script._using(script_class(cls, host and host.cls))
    instance = native.construct(cls, cls._engine_class, host and host.native, True)
    native.attach(instance, chosen.table, script)
    return instance


def script_class(cls: Any, host: Any = None) -> ScriptClass:
    """Raises TypeError if Godot cannot take the class's members."""
    return _script_class(cls, host if host and is_python(host) else None)


@cache
def _script_class(cls: Any, python_host: Any) -> ScriptClass:
    tool = cls._declaration.tool
    if python_host:
        # A tool must not wake a class that is not one.
        python_host = registry.registrations[python_host._godot_name].made if tool else python_host
        return ScriptClass(_mixed(cls, python_host), python_host, tool)
    return ScriptClass(cls, class_named(cls._engine_class), tool)


@cache
def _mixed(cls: Any, host: Any) -> Any:
    """The class with its host's members too, as when a Node2D's script is on a Sprite2D."""
    own: dict[str, Any] = {"__module__": cls.__module__, "__doc__": cls.__doc__}
    if issubclass(cls, host) and not is_python(host):
        return cls
    # Python changes an object's class only to one whose first base is laid out alike.
    front = type(host.__name__, (host,), {})
    # The object exists already, so `super().__init__()` must stop short of its class.
    back = type(host.__name__, (host,), {"__init__": does_nothing})
    if issubclass(host, cls):
        return type(cls.__name__, (back,), own)
    for name in () if issubclass(cls, host) else _RUN_IN_BOTH:
        first, second = (getattr(each, name, does_nothing) for each in (host, cls))
        if does_nothing not in (first, second):
            own[name] = _one_after_another(first, second)
    return type(cls.__name__, (front, cls, back), own)


def _one_after_another(first: Any, second: Any) -> Any:
    def both(*arguments: object) -> object:
        if iscoroutine(result := first(*arguments)):
            start(result)
        return second(*arguments)

    return both


def _callable(name: str, instance: Any) -> object:
    return value_class("Callable")(instance, name)


def _signal(name: str, instance: Any) -> object:
    return native.signal(instance, name)
