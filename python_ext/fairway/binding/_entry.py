"""The GDExtension entry point, reached from the C loader."""

import gc
from collections.abc import Callable

from fairway.binding import _classdb, _log, _runtime, _variants
from fairway.binding._api import Pointer, ffi, gd
from fairway.binding._declare import Node, exposed_classes
from fairway.binding._instances import in_editor
from fairway.binding._objects import singleton
from fairway.binding._project_modules import import_project_modules

_SCENE_LEVEL, _EDITOR_LEVEL = 2, 3
MODULES_SETTING = "fairway/python/modules"
_registered: list[type[Node]] = []
_callbacks: list[Pointer] = []  # Godot holds their addresses until it exits


def start(
    get_proc_address: int, library: int, initialization: int, define_nodes: Callable[[], None]
) -> None:
    """`define_nodes` imports the built-in `@exposed` classes once the engine can take them."""
    _runtime.prepare()
    gd.connect(get_proc_address, library)

    def initialize(_: Pointer, level: int) -> None:
        if level == _SCENE_LEVEL:
            _log.capture_output()
            _define_all(define_nodes)
        elif level == _EDITOR_LEVEL and not in_editor():
            return  # the editor's binary reaches this level when it runs a game, too
        _register(level)

    _callbacks.append(ffi.callback("GDExtensionInitializeCallback", initialize))
    _callbacks.append(ffi.callback("GDExtensionDeinitializeCallback", _deinitialize))
    record = ffi.cast("GDExtensionInitialization *", initialization)
    record.minimum_initialization_level = _SCENE_LEVEL
    record.initialize, record.deinitialize = _callbacks[-2:]


def _define_all(define_nodes: Callable[[], None]) -> None:
    try:
        define_nodes()
    except Exception as raised:
        _log.exception("starting Fairway", raised)
    import_project_modules(singleton("ProjectSettings").call("get_setting", MODULES_SETTING, []))


def _level_of(node_class: type[Node]) -> int:
    return _EDITOR_LEVEL if node_class._engine_class == "EditorPlugin" else _SCENE_LEVEL


def _register(level: int) -> None:
    for node_class in exposed_classes:
        if _level_of(node_class) != level:
            continue
        try:
            if singleton("ClassDB").call("class_exists", node_class.__name__):
                raise TypeError("Godot already has a class of this name; choose another")
            _classdb.register(node_class)
            _registered.append(node_class)
        except Exception as raised:
            _log.exception(f"registering {node_class.__name__}", raised)
    if level == _EDITOR_LEVEL:
        from fairway.binding._help import load_help

        for node_class in _registered:
            if _level_of(node_class) == _EDITOR_LEVEL:
                gd.editor_add_plugin(_variants.name(node_class.__name__))
            else:
                load_help(node_class)


def _deinitialize(_: Pointer, level: int) -> None:
    """Python itself is never finalised: compiled modules do not survive that."""
    while _registered and _level_of(_registered[-1]) == level:
        node_class = _registered.pop()
        if level == _EDITOR_LEVEL:
            gd.editor_remove_plugin(_variants.name(node_class.__name__))
        _classdb.unregister(node_class)
    if level == _SCENE_LEVEL:
        _log.release_output()
        gc.collect()  # lets go of engine objects that only garbage still holds
        _variants.release_names()
