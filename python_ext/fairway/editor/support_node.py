"""What the editor needs even while the Fairway plugin is switched off: exports and reloads."""

from collections.abc import Callable

from fairway.editor import exported_tuning
from godot import EditorPlugin, Timer, exposed, load
from godot._host import packing
from godot._host.folder import MANIFEST, real_path
from godot._host.modules import MODULES_SETTING
from godot._host.running_engine import own_description
from godot._host.stubs import place_stubs
from godot._host.watcher import watcher

_EXPORT_PLUGIN = "res://addons/fairway/editor/export_plugin.gd"
_WATCH_EVERY_S = 0.5


@exposed(tool=True)
class FairwayEditorSupport(EditorPlugin):
    """Its public methods answer the export plugin."""

    def _enter_tree(self) -> None:
        self._export_plugin = load(_EXPORT_PLUGIN).new(self)
        self._export_plugin.declare_setting(MODULES_SETTING)
        self.add_export_plugin(self._export_plugin)
        self._watcher = watcher()
        self._timer = Timer()
        self._timer.timeout.connect(self._reload_saved)
        self.add_child(self._timer)
        self._timer.start(_WATCH_EVERY_S)
        place_stubs()

    def _exit_tree(self) -> None:
        self.remove_export_plugin(self._export_plugin)
        del self._export_plugin
        self._timer.queue_free()

    def _reload_saved(self) -> None:
        if self._watcher.reload_saved():
            place_stubs()

    def python_files(
        self, is_wanted: Callable[[str], bool], is_included: Callable[[str], bool]
    ) -> list[str]:
        return packing.python_files(is_wanted, is_included)

    def python_manifest(self, paths: list[str]) -> bytes:
        return packing.manifest(paths)

    def python_manifest_path(self) -> str:
        return MANIFEST

    def engine_description(self) -> str:
        """The file that describes this engine, if it is not the one that built the add-on."""
        return str(own_description()) if own_description().is_file() else ""

    def tuning_files(self) -> list[str]:
        return exported_tuning.tuning_files(real_path("res://"))

    def tuning_problem(self, path: str) -> str:
        return exported_tuning.tuning_problem(real_path(path))
