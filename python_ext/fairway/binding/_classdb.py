"""Tells Godot's ClassDB about a class. Godot copies all that it is given here."""

from typing import Any

from fairway.binding import _calls
from fairway.binding import _variants as variants
from fairway.binding._api import Pointer, ffi, gd
from fairway.binding._declare import Node, Property, exposed_classes, signal
from fairway.binding._instances import LifeCycle
from fairway.binding._signatures import (
    VOID,
    Method,
    Type,
    accessors_of,
    methods_of,
    properties_of,
    type_of,
)
from fairway.binding._variants import Kind, name

_HINT_RANGE, _HINT_ENUM, _HINT_SUGGESTION, _HINT_FILE_PATH, _HINT_NODE = 1, 2, 3, 44, 34
_USAGE_DEFAULT, _USAGE_NIL_IS_VARIANT = 6, 1 << 17
_METHOD_NORMAL = 1


def parent_of(node_class: type[Node]) -> str:
    parents = (base.__name__ for base in node_class.__mro__[1:] if base in exposed_classes)
    return next(parents, node_class._engine_class)


def signals_of(node_class: type[Node]) -> list[signal]:
    return [member for member in vars(node_class).values() if isinstance(member, signal)]


def register(node_class: type[Node]) -> None:
    # Everything that can fail comes first, so that a bad class is not left half registered.
    methods, properties = methods_of(node_class), properties_of(node_class)
    signals = {
        declared.name: {key: type_of(kind) for key, kind in declared.arguments.items()}
        for declared in signals_of(node_class)
    }
    owner = name(node_class.__name__)
    gd.classdb_register_extension_class5(
        gd.library, owner, name(parent_of(node_class)), LifeCycle(node_class).creation_info()
    )
    for method in methods:
        _register_method(owner, method)
    group = ""
    for declared, kind in properties:
        if declared.group != group:
            group = declared.group
            gd.classdb_register_extension_class_property_group(
                gd.library, owner, variants.string(group), variants.string("")
            )
        _register_property(owner, declared, kind)
    for signal_name, arguments in signals.items():
        infos = [_info(*argument) for argument in arguments.items()]
        gd.classdb_register_extension_class_signal(
            gd.library, owner, name(signal_name), _array(infos), len(infos)
        )


def unregister(node_class: type[Node]) -> None:
    gd.classdb_unregister_extension_class(gd.library, name(node_class.__name__))


def _register_method(owner: Pointer, method: Method) -> None:
    arguments = [_info(*argument) for argument in method.arguments.items()]
    returned = [_info("", method.returns)]
    defaults = [variants.owned(value) for value in method.defaults]
    # The dictionaries keep every buffer alive until the call has returned.
    fields = {
        "name": name(method.name),
        "method_userdata": _calls.handle_of(method),
        "call_func": _calls.call,
        "ptrcall_func": _calls.ptrcall,
        "method_flags": _METHOD_NORMAL,
        "has_return_value": method.returns is not VOID,
        "return_value_info": _array(returned),
        "argument_count": len(arguments),
        "arguments_info": _array(arguments),
        "arguments_metadata": ffi.new("GDExtensionClassMethodArgumentMetadata[]", len(arguments)),
        "default_argument_count": len(defaults),
        "default_arguments": ffi.new("void *[]", defaults),
    }
    info = ffi.new("GDExtensionClassMethodInfo *", fields)
    gd.classdb_register_extension_class_method(gd.library, owner, info)


def _register_property(owner: Pointer, declared: Property, kind: Type) -> None:
    setter, getter = accessors_of(declared, kind)
    _register_method(owner, setter)
    _register_method(owner, getter)
    info = _info(declared.name, kind, *_hint(declared, kind))
    gd.classdb_register_extension_class_property(
        gd.library, owner, _array([info]), name(setter.name), name(getter.name)
    )


def _hint(declared: Property, kind: Type) -> tuple[int, str]:
    if declared.range:
        low, high = declared.range
        return _HINT_RANGE, f"{low},{high},{1 if kind.kind == Kind.INT else 0.001}"
    if declared.choices:
        return _HINT_ENUM, ",".join(declared.choices)
    if declared.suggestions:
        return _HINT_SUGGESTION, ""
    if declared.file:
        return _HINT_FILE_PATH, declared.file
    return (_HINT_NODE, kind.name) if kind.kind == Kind.OBJECT else (0, "")


def _info(label: str, kind: Type, hint: int = 0, hint_text: str = "") -> dict[str, Any]:
    return {
        "type": kind.kind,
        "name": name(label),
        "class_name": name(kind.name if kind.kind == Kind.OBJECT else ""),
        "hint": hint,
        "hint_string": variants.string(hint_text),
        "usage": _USAGE_DEFAULT | (_USAGE_NIL_IS_VARIANT if kind.kind == Kind.NIL else 0),
    }


def _array(infos: list[dict[str, Any]]) -> Pointer:
    """Valid while `infos` is."""
    return ffi.new("GDExtensionPropertyInfo[]", infos)
