"""The GDExtension entry point, which the C loader reaches through `fairway.startup`."""

import gc
from collections.abc import Callable

from godot._classes import registry
from godot._engine import classes, errors, start_up
from godot._engine.native import native
from godot._host import hooks, output, runtime, shutdown
from godot._host.modules import import_project_modules
from godot._host.running_engine import Packer, UnsupportedEngineError, follow_engine
from godot._host.script_sources import ProjectSources
from godot._script import lifecycle

_SCENE_LEVEL, _EDITOR_LEVEL = 2, 3
failure: Exception | None = None  # what kept the built-in classes from being defined


def start(
    get_proc_address: int,
    library: int,
    initialization: int,
    define_nodes: Callable[[], None],
    pack: Packer,
) -> None:
    """`define_nodes` imports the built-in `@exposed` classes once the engine can take them.

    `pack` makes a description from an engine's dump of its API.
    """
    gc.disable()  # until Fairway's own modules are in: they make much to search, and no garbage
    runtime.prepare()
    native.connect(get_proc_address, library, initialization, _Life(define_nodes, pack))


class _Life:
    """The compiled module calls these as the engine starts and quits."""

    def __init__(self, define_nodes: Callable[[], None], pack: Packer) -> None:
        self._define_nodes, self._pack = define_nodes, pack
        self._all_loaded = True

    def initialize(self, level: int) -> None:
        start_up.importing = True
        try:
            if level == _SCENE_LEVEL:
                native.open(hooks)
                output.capture_output()
                self._define_all()
                classes.keep_singletons_for_threads()
            elif level == _EDITOR_LEVEL and classes.in_editor():  # its binary runs games too
                from godot._host.stand_ins import update_stand_ins

                registry.open_editor()
                update_stand_ins(self._all_loaded)
        finally:
            start_up.importing = False

    def _define_all(self) -> None:
        global failure
        try:
            follow_engine(self._pack)
            self._define_nodes()
            lifecycle.start(ProjectSources())
        except Exception as raised:
            failure = raised
            if not isinstance(raised, UnsupportedEngineError):
                errors.report("starting Fairway", raised)
        registry.register_pending()  # first, so that a project can import them from `godot`
        registry.built_in.update(registry.registrations)
        gc.freeze()
        gc.enable()
        self._all_loaded = import_project_modules()
        registry.register_pending()

    def stop(self) -> None:
        shutdown.stop()

    def deinitialize(self, level: int) -> None:
        shutdown.stop()  # for a run that ends before it has a main loop
        if level == _EDITOR_LEVEL:
            registry.unregister_all(editor_only=True)
        elif level == _SCENE_LEVEL:
            lifecycle.stop()
            shutdown.release()
            output.release_output()
            shutdown.close()
