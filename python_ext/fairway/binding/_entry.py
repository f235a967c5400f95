"""The GDExtension entry point, reached from the C loader."""

import gc
from collections.abc import Callable

from fairway.binding import _classdb, _log, _variants
from fairway.binding._api import Pointer, ffi, gd
from fairway.binding._declare import Node, exposed_classes
from fairway.binding._objects import singleton

_SCENE_LEVEL, _EDITOR_LEVEL = 2, 3
_MODULES_SETTING = "fairway/python/modules"
_registered: list[type[Node]] = []
_callbacks: list[Pointer] = []  # Godot holds their addresses until it exits


def start(
    get_proc_address: int, library: int, initialization: int, define_nodes: Callable[[], None]
) -> None:
    """`define_nodes` imports the built-in `@exposed` classes once the engine can take them."""
    gd.connect(get_proc_address, library)

    def initialize(_: Pointer, level: int) -> None:
        if level == _SCENE_LEVEL:
            _log.capture_output()
            _register_all(define_nodes)
        elif level == _EDITOR_LEVEL:
            _load_help()

    _callbacks.append(ffi.callback("GDExtensionInitializeCallback", initialize))
    _callbacks.append(ffi.callback("GDExtensionDeinitializeCallback", _deinitialize))
    record = ffi.cast("GDExtensionInitialization *", initialization)
    record.minimum_initialization_level = _SCENE_LEVEL
    record.initialize, record.deinitialize = _callbacks[-2:]


def _register_all(define_nodes: Callable[[], None]) -> None:
    try:
        define_nodes()
    except Exception as raised:
        _log.exception("starting Fairway", raised)
    if modules := singleton("ProjectSettings").call("get_setting", _MODULES_SETTING, []):
        from fairway.binding._project_modules import import_project_modules

        import_project_modules(modules)
    for node_class in exposed_classes:
        try:
            if singleton("ClassDB").call("class_exists", node_class.__name__):
                raise TypeError("Godot already has a class of this name; choose another")
            _classdb.register(node_class)
            _registered.append(node_class)
        except Exception as raised:
            _log.exception(f"registering {node_class.__name__}", raised)


def _load_help() -> None:
    if singleton("Engine").call("is_editor_hint"):
        from fairway.binding._help import load_help

        for node_class in _registered:
            load_help(node_class)


def _deinitialize(_: Pointer, level: int) -> None:
    """Python itself is never finalised: compiled modules do not survive that."""
    if level == _SCENE_LEVEL:
        while _registered:
            _classdb.unregister(_registered.pop())
        _log.release_output()
        gc.collect()  # lets go of engine objects that only garbage still holds
        _variants.release_names()
