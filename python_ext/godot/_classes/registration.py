"""One exposed class in ClassDB. It outlives reloads, since the engine keeps its entries."""

from typing import Any

from godot._classes.members import Members, defaults_of, rows_of, signal_rows
from godot._classes.methods import Method
from godot._classes.placeholders import placeholder_of
from godot._engine import description, errors
from godot._engine.classes import class_named
from godot._engine.native import native
from godot._engine.text import StringName


class Registration:
    def __init__(self, members: Members) -> None:
        self.name = members.declaration.name
        self.native = native.Class(self.name, self)
        self._entries: dict[object, Any] = {}
        self.adopt(members)

    def adopt(self, members: Members) -> None:
        """Make calls reach this version of the class."""
        self.members, self.declaration = members, members.declaration
        self.cls = self.declaration.cls
        accessors = (each for p in members.properties for each in (p.getter, p.setter) if each)
        for method in (*members.methods, *accessors, *members.virtuals.values()):
            self._enter(method.name, method)
        specials = (m and self._enter(place, m) for place, m in enumerate(members.specials))
        hearers = (self._enter((m.name, level), m) for level, m in enumerate(members.hearers))
        virtuals = map(native.raw_name, members.virtuals)
        self.native.behave(tuple(specials), tuple(hearers), tuple(virtuals))
        self._placeholder: Any = None

    @property
    def made(self) -> Any:
        """The class of the objects that the engine makes."""
        if self.declaration.runs:
            return self.cls
        self._placeholder = self._placeholder or placeholder_of(self.cls)
        return self._placeholder

    def _enter(self, key: object, method: Method) -> Any:
        entry = self._entries.get(key) or native.Entry.__new__(native.Entry)
        entry.__init__(*method.entry_fields())
        self._entries[key] = entry
        return entry

    @property
    def editor_only(self) -> bool:
        return description.engine_class(self.cls._engine_class).editor_only

    @property
    def is_plugin(self) -> bool:
        return bool(self.cls._engine_class == "EditorPlugin" and self.declaration.tool)

    def register(self) -> None:
        parent = self.declaration.parent_name
        is_first, is_node = parent in description.CLASSES, issubclass(self.cls, class_named("Node"))
        self.native.register(StringName(parent), not self.is_plugin, is_first, is_node)
        for method in self.members.methods:
            self._add_method(method)
        group = ""
        for each in self.members.properties:
            if each.export and each.export.group != group:
                group = each.export.group
                self.native.add_group(group, "")
            for accessor in filter(None, (each.getter, each.setter)):
                self._add_method(accessor)
            setter = each.setter.name if each.setter else ""
            self.native.add_property(each.row, StringName(setter), StringName(each.getter.name))
        for name, (_, types) in self.members.signals.items():
            self.native.add_signal(StringName(name), signal_rows(types))
        for enum, name, value, is_bit_field in self.members.integers:
            self.native.add_constant(StringName(enum), StringName(name), value, is_bit_field)

    def _add_method(self, method: Method) -> None:
        entry, name = self._entries[method.name], StringName(method.name)
        self.native.add_method(entry, name, rows_of(method), defaults_of(method), bool(method.rest))

    def instances(self) -> list[Any]:
        found: list[Any] = native.instances(self.native)
        return found

    def construct(self, cls: Any, postinitialize: bool) -> Any:
        instance = native.construct(cls, cls._engine_class, self.native, postinitialize)
        for name, config in self.members.rpcs.items():
            instance.rpc_config(name, config)
        return instance

    def create(self, postinitialize: bool) -> Any:
        """Called by the engine."""
        instance = self.construct(self.made, postinitialize)
        self.initialise(instance)
        return instance

    def initialise(self, instance: Any) -> None:
        try:
            instance.__init__()
        except BaseException as raised:
            errors.report(f"{self.name}.__init__()", raised)

    def virtual(self, name: str) -> Any:
        """Called by the engine, once for each object and method."""
        if type(compiled := getattr(self.cls, name, None)) is type(native.do_nothing):
            return compiled
        return self._entries[name] if name in self.members.virtuals else None
