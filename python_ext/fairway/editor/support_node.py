"""What the editor needs even while the Fairway plugin is switched off: exports and reloads."""

from collections.abc import Callable
from typing import Any

from fairway.editor import exported_tuning
from fairway.packages.layout import current_install, put_additions_on_path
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
        self._packages = current_install(real_path("res://"))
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
        if (packages := current_install(real_path("res://"))) != self._packages:
            self._packages = packages
            put_additions_on_path(real_path("res://"))
            self._watcher.take_all_as_saved()  # one may have failed for want of a package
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

    def runtime_additions(self, features: list[str], python_files: list[str]) -> dict[str, Any]:
        """The `folders` that go over an export's runtime, or the `problem` that stops it."""
        from fairway.packages.exporting import additions_for
        from fairway.packages.uv import PackageError

        try:
            folders = additions_for(real_path("res://"), features, map(real_path, python_files))
        except (PackageError, OSError) as error:
            return {"folders": [], "problem": str(error)}
        return {"folders": [folder.as_posix() for folder in folders], "problem": ""}

    def engine_description(self) -> str:
        """The file that describes this engine, if it is not the one that built the add-on."""
        return str(own_description()) if own_description().is_file() else ""

    def tuning_files(self) -> list[str]:
        return exported_tuning.tuning_files(real_path("res://"))

    def tuning_problem(self, path: str) -> str:
        return exported_tuning.tuning_problem(real_path(path))
