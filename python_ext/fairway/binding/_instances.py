"""A class's life cycle callbacks: making and freeing nodes, virtual methods, notifications."""

from functools import cache
from typing import Any

from fairway.binding import _calls, _log
from fairway.binding import _variants as variants
from fairway.binding._api import Pointer, ffi, gd
from fairway.binding._declare import Node, Property
from fairway.binding._objects import python_nodes, singleton, wrap
from fairway.binding._signals import Outbox
from fairway.binding._signatures import STRINGS, VOID, Method, type_of
from fairway.binding._variants import Kind

_POSTINITIALIZE = 0
_VIRTUALS = {
    "_ready": {},
    "_enter_tree": {},
    "_exit_tree": {},
    "_process": {"delta": type_of(float)},
    "_physics_process": {"delta": type_of(float)},
}
_WARNINGS = "_get_configuration_warnings"
# Godot holds these callbacks' addresses for as long as it runs.
_callbacks: list[Pointer] = []


@cache
def in_editor() -> bool:
    """Whether this process is the editor, not a running game."""
    return bool(singleton("Engine").call("is_editor_hint"))


class LifeCycle:
    def __init__(self, node_class: type[Node]) -> None:
        self._class = node_class
        self._active = node_class._runs_in_editor or not in_editor()
        virtuals = [
            Method(name, getattr(node_class, name), arguments, VOID)
            for name, arguments in _VIRTUALS.items()
            if self._active and hasattr(node_class, name)
        ]
        if hasattr(node_class, _WARNINGS):
            virtuals.append(Method(_WARNINGS, getattr(node_class, _WARNINGS), {}, STRINGS))
        self._virtuals = {method.name: _calls.handle_of(method) for method in virtuals}

    def creation_info(self) -> Pointer:
        info = ffi.new("GDExtensionClassCreationInfo5 *")
        info.is_exposed = self._class._engine_class == "Node"
        info.call_virtual_with_data_func = _calls.call_virtual
        functions: dict[str, Any] = {
            "create_instance_func": self._create,
            "free_instance_func": self._free,
            "get_virtual_call_data_func": self._find_virtual,
        }
        # Left unset unless needed, so that the engine has no reason to call Python.
        if self._active and hasattr(self._class, "_notification"):
            functions["notification_func"] = self._notify
        if in_editor():
            functions["validate_property_func"] = self._suggest
        for field, function in functions.items():
            _callbacks.append(ffi.callback(ffi.typeof(getattr(info, field)), function))
            setattr(info, field, _callbacks[-1])
        return info

    def _create(self, _: Pointer, postinitialize: int) -> Pointer:
        pointer = gd.classdb_construct_object2(variants.name(self._class._engine_class))
        instance_id = gd.object_get_instance_id(pointer)
        class_name = self._class.__name__
        gd.object_set_instance(pointer, variants.name(class_name), _calls.as_pointer(instance_id))
        handle = wrap(pointer)
        try:
            node = self._class.__new__(self._class)
            node.godot, node._outbox = handle, Outbox(handle)
            self._class.__init__(node)
            python_nodes[instance_id] = node
        except BaseException as raised:
            _log.exception(f"{class_name}.__init__()", raised)
        if postinitialize:
            handle.call("notification", _POSTINITIALIZE)
        return pointer

    def _free(self, _: Pointer, instance: Pointer) -> None:
        python_nodes.pop(_calls.as_number(instance), None)

    def _find_virtual(self, _: Pointer, name: Pointer, _hash: int) -> Pointer:
        return self._virtuals.get(variants.read_typed(Kind.STRING_NAME, name), ffi.NULL)

    def _notify(self, instance: Pointer, what: int, _reversed: int) -> None:
        function = self._class._notification  # type: ignore[attr-defined]
        method = Method("_notification", function, {"what": type_of(int)}, VOID, any_thread=True)
        _calls.run(method, instance, lambda: [what], lambda _: None)

    def _suggest(self, instance: Pointer, info: Pointer) -> bool:
        """Fill in an inspector's list that depends on the node."""
        declared = getattr(self._class, variants.read_typed(Kind.STRING_NAME, info.name), None)
        if not (isinstance(declared, Property) and declared.suggestions):
            return False
        _calls.run(
            Method(declared.name, declared.suggestions, {}, type_of(list), any_thread=True),
            instance,
            list,
            lambda words: variants.write_typed(Kind.STRING, info.hint_string, ",".join(words)),
        )
        return True
