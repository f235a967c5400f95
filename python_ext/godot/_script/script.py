"""A `.py` file as a resource. Its module is imported only once something asks about its class."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import PurePosixPath
from types import ModuleType
from typing import Any

from godot._classes import registry
from godot._classes.exposing import exposed
from godot._classes.placeholders import editor_default
from godot._classes.types import type_of
from godot._engine import errors
from godot._engine.classes import class_named, in_editor, singleton
from godot._engine.native import native
from godot._engine.objects import is_freed
from godot._script import descriptions, state, text
from godot._script.script_class import (
    ScriptClass,
    base_name,
    construct,
    host_of,
    script_class,
    script_classes,
)

_OK, _COMPILATION_FAILED = 0, 36
scripts_by_class: dict[type, Any] = {}


@exposed(tool=True)
class FairwayPythonScript(class_named("ScriptExtension")):  # type: ignore[misc]
    """A Python file as a script. Its `exposed` class is what it adds to an object."""

    _instance_create = _placeholder_instance_create = native.create_instance
    _update_exports = native.do_nothing

    def __init__(self) -> None:
        self._source = ""
        self._is_read = self._has_complained = False
        self._last_good: ScriptClass | None = None
        self._in_use: set[ScriptClass] = set()

    def new(self, *arguments: object) -> Any:
        """Makes an object that has this script. The arguments are for its `__init__`."""
        if not (loaded := self._needed()):
            return None
        instance = construct(loaded.cls, self)
        instance.__init__(*arguments)
        return instance

    def _loaded(self) -> Any:
        if not self._is_read:
            self._read(state.sources.module_at)
        return self._last_good

    def _read(self, module_of: Callable[..., Any]) -> bool:
        """After a failure the class stays as it was."""
        path = self.resource_path
        if self._is_read:
            self._in_use.clear()
        try:
            module = module_of(path, self._source)
            registry.register_pending()
            if cls := module and _main_class(module, path):
                self._last_good = script_class(cls)
                if not state.sources.path_of_module(cls.__module__):
                    scripts_by_class[cls] = self
            return bool(cls)
        except BaseException as raised:
            self._has_complained = True
            errors.report(f"loading {path or 'a script'}", raised)
            return False
        finally:
            self._is_read = True

    def _needed(self) -> Any:
        """A module with no class may be opened and imported, but not put on an object."""
        if not (self._loaded() or self._has_complained):
            self._complain("it cannot be a script, since it has no class marked @exposed")
        return self._last_good

    def _complain(self, problem: str) -> None:
        self._has_complained = True
        errors.error(self.resource_path or "a script", problem, self.resource_path or "Python", 1)

    def _class_on(self, host: Any) -> Any:
        """None if it does not load, or does not fit."""
        if not (loaded := self._needed()):
            return None
        needed = loaded.cls._engine_class
        try:
            if issubclass(host, class_named(needed)):
                return script_class(loaded.cls, host)
            self._complain(
                f"{loaded.name} derives from {needed}, so a {host.__name__} cannot have it"
            )
        except TypeError as raised:
            self._complain(str(raised))
        return None

    def _attach_to(self, owner: Any) -> Any:
        """Called by the engine. In the editor, a stand-in keeps the values of a broken script."""
        host = host_of(owner)
        if (chosen := self._class_on(host)) is None:
            if not in_editor():
                return None
            chosen = _stand_in_on(host)
        return self._using(chosen).attach(owner, host, self)

    def _using(self, chosen: Any) -> Any:
        self._in_use.add(chosen)
        return chosen

    def _signals(self) -> Any:
        """Godot saves each connection once for each time that its signal is listed.

        So this has a stand-in's, and leaves out those that the object's own class lists.
        """
        shown = filter(None, self._in_use.copy() or [self._loaded()])
        return {name: types for each in shown for name, (_, types) in each.members.signals.items()}

    def _renew(self, instance: Any, older: Any, kept: Any) -> None:
        """Give an object the class as it is now, and the values that a stand-in `kept`."""
        host = host_of(instance)
        newer = self._class_on(host) or (_stand_in_on(host) if older.stands_in else older)
        self._using(newer).take_over(instance, older, self)
        for name, value in kept.items():
            instance.set(name, value)
        if newer is not older:
            instance.notify_property_list_changed()
            if instance.is_class("Node"):
                instance.update_configuration_warnings()

    def _reload(self, keep_state: bool) -> int:
        if in_editor() and self.resource_path:
            state.sources.reload_saved()
            return _OK
        with _renewing([each for each in _attached() if each[0].get_script() is self]):
            has_loaded = self._read(state.sources.module_from_text)
        return _OK if has_loaded else _COMPILATION_FAILED

    def _editor_can_reload_from_file(self) -> bool:
        return True

    def _has_source_code(self) -> bool:
        return bool(self._source)

    def _get_source_code(self) -> str:
        return self._source

    def _set_source_code(self, code: str) -> None:
        self._source = code

    def _get_language(self) -> Any:
        return state.language

    def _is_valid(self) -> bool:
        return self._loaded() is not None

    def _is_tool(self) -> bool:
        return self._is_valid() and self._loaded().declaration.tool

    def _can_instantiate(self) -> bool:
        return self._needed() is not None and self._loaded().runs

    def _is_placeholder_fallback_enabled(self) -> bool:
        return False

    def _get_instance_base_type(self) -> str:
        return base_name(self._loaded().cls) if self._loaded() else ""

    def _get_base_script(self) -> Any:
        for base in self._loaded().cls.__mro__[1:] if self._loaded() else ():
            if "_declaration" in vars(base) and state.sources.path_of_module(base.__module__):
                return script_of(base)
        return None

    def _inherits_script(self, script: Any) -> bool:
        other = isinstance(script, FairwayPythonScript) and script._loaded()
        return bool(other and self._loaded() and issubclass(self._loaded().cls, other.cls))

    def _instance_has(self, object: Any) -> bool:
        return object is not None and object.get_script() is self

    def _get_global_name(self) -> str:
        return ""

    def _get_doc_class_name(self) -> str:
        return ""

    def _get_documentation(self) -> list[object]:
        return []

    def _get_member_line(self, member: str) -> int:
        return text.line_of(member, self._source)

    def _has_method(self, method: str) -> bool:
        return self._is_valid() and method in self._loaded().methods

    def _has_static_method(self, method: str) -> bool:
        return False

    def _get_method_info(self, method: str) -> object:
        return (
            descriptions.method(self._loaded().methods[method]) if self._has_method(method) else {}
        )

    def _get_script_method_list(self) -> object:
        return self._loaded() and [*map(descriptions.method, self._loaded().methods.values())]

    def _has_script_signal(self, signal: str) -> bool:
        shown = (self._loaded(), *self._in_use)
        return any(each and signal in each.members.signals for each in shown)

    def _get_script_signal_list(self) -> object:
        return [descriptions.signal(name, types) for name, types in self._signals().items()]

    def _get_script_property_list(self) -> object:
        """With its constants, since GDScript takes another language's constant for a type."""
        rows = self._loaded().property_rows() if self._loaded() else []
        rows += [type_of(type(v)).row(name, usage=0) for name, v in self._get_constants().items()]
        return [*map(descriptions.from_row, rows)]

    def _get_members(self) -> object:
        return self._loaded() and [each.row[1] for each in self._loaded().members.properties]

    def _has_property_default_value(self, property: str) -> bool:
        return self._is_valid() and property in self._loaded().exports

    def _get_property_default_value(self, property: str) -> object:
        export = self._loaded().exports[property]
        default = editor_default(export)
        return None if default is None else export.type.give(default, property)

    def _get_constants(self) -> Any:
        return self._loaded().members.constants if self._loaded() else {}

    def _get(self, name: str) -> object:
        """Godot asks about a resource's own properties too, and those must import nothing."""
        return self._get_constants().get(name) if name[:1].isupper() else None

    def _get_rpc_config(self) -> object:
        return self._loaded() and self._loaded().members.rpcs


def _main_class(module: ModuleType, path: str) -> Any:
    """Of several exposed classes, the one that is named like the file, or else the last."""
    own = [
        each
        for each in vars(module).values()
        if issubclass(type(each), type)  # not isinstance(), which would load a preloaded resource
        if "_declaration" in vars(each) and each.__module__ == module.__name__
    ]
    wanted = PurePosixPath(path).stem.replace("_", "").lower()
    named = [each for each in own if each.__name__.lower() == wanted]
    return (named or own or [None])[-1]


def script_of(cls: Any) -> Any:
    """Its file; or, for any other class of that file, a script with no path."""
    if cls not in scripts_by_class:
        path = state.sources.path_of_module(cls.__module__)
        if path and _main_class(sys.modules[cls.__module__], path) is cls:
            script = native.call(singleton("ResourceLoader"), "load", path)
        else:
            script = FairwayPythonScript()
            script._last_good, script._is_read = script_class(cls), True
        scripts_by_class[cls] = script
    return scripts_by_class[cls]


def instantiate(cls: Any) -> Any:
    """For `Player()`, where that is a script's class."""
    return construct(cls, script_of(cls))


@cache
def _stand_in_on(host: Any) -> ScriptClass:
    return ScriptClass(state.sources.stand_in_on(host), host, tool=True)


def _attached() -> list[tuple[Any, ScriptClass]]:
    return [(instance, each) for each in script_classes for instance in each.instances()]


@contextmanager
def _renewing(attached: list[tuple[Any, ScriptClass]]) -> Iterator[None]:
    kept = [vars(instance).pop("_kept", {}) for instance, _ in attached]
    for instance, _ in attached:
        native.lift_script(instance)
    try:
        yield
    finally:
        for (instance, older), values in zip(attached, kept, strict=True):
            if not is_freed(instance) and (script := instance.get_script()):
                script._renew(instance, older, values)


@contextmanager
def following_reload() -> Iterator[None]:
    with _renewing(_attached()):
        yield
        _stand_in_on.cache_clear()
        for script in registry.registrations[FairwayPythonScript.__name__].instances():
            if script._is_read and script.resource_path:
                script._read(state.sources.module_at)
