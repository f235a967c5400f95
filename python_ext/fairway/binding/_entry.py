"""The GDExtension entry point, reached from the C loader."""

import gc
from collections.abc import Callable

from fairway.binding import _log, _runtime
from fairway.binding._objects import singleton
from fairway.binding._project_modules import import_project_modules
from godot import _classes, _errors, _hooks, _registry, _shutdown, _start_up
from godot._native import native

_SCENE_LEVEL, _EDITOR_LEVEL = 2, 3
MODULES_SETTING = "fairway/python/modules"


def start(
    get_proc_address: int, library: int, initialization: int, define_nodes: Callable[[], None]
) -> None:
    """`define_nodes` imports the built-in `@exposed` classes once the engine can take them."""
    gc.disable()  # until Fairway's own modules are in: they make much to search, and no garbage
    _runtime.prepare()
    _errors.log = _log
    native.connect(get_proc_address, library, initialization, _Life(define_nodes))


class _Life:
    """The compiled module calls these as the engine starts and quits."""

    def __init__(self, define_nodes: Callable[[], None]) -> None:
        self._define_nodes = define_nodes

    def initialize(self, level: int) -> None:
        _start_up.importing = True
        try:
            if level == _SCENE_LEVEL:
                native.open(_hooks)
                _log.capture_output()
                self._define_all()
                _classes.keep_singletons_for_threads()
            elif level == _EDITOR_LEVEL:
                _registry.open_editor()
        finally:
            _start_up.importing = False

    def _define_all(self) -> None:
        try:
            self._define_nodes()
        except Exception as raised:
            _log.exception("starting Fairway", raised)
        _registry.register_pending()  # first, so that a project can import them from `godot`
        gc.freeze()
        gc.enable()
        listed = singleton("ProjectSettings").call("get_setting", MODULES_SETTING, [])
        import_project_modules(listed)
        _registry.register_pending()

    def stop(self) -> None:
        _shutdown.stop()

    def deinitialize(self, level: int) -> None:
        _shutdown.stop()  # for a run that ends before it has a main loop
        if level == _EDITOR_LEVEL:
            _registry.unregister_all(editor_only=True)
        elif level == _SCENE_LEVEL:
            _shutdown.release()
            _log.release_output()
            _shutdown.close()
