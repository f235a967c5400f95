"""What the editor needs even while the Fairway plugin is switched off: exports and reloads."""

from fairway.binding import GodotObject, Node, exposed, singleton
from fairway.binding._entry import MODULES_SETTING
from fairway.binding._project_folder import MANIFEST, real_path
from fairway.binding._project_reload import Watcher
from fairway.nodes import export_files
from fairway.nodes.type_stubs import place_stubs
from godot import Timer

_EXPORT_PLUGIN = "res://addons/fairway/editor/export_plugin.gd"
_WATCH_EVERY_S = 0.5


@exposed(tool=True)
class FairwayEditorSupport(Node):
    """Its public methods answer the export plugin."""

    _engine_class = "EditorPlugin"
    _export_plugin: GodotObject

    def _enter_tree(self) -> None:
        script = singleton("ResourceLoader").call("load", _EXPORT_PLUGIN)
        self._export_plugin = script.call("new", self.godot)
        self._export_plugin.call("declare_setting", MODULES_SETTING)
        self.godot.call("add_export_plugin", self._export_plugin)
        self._watcher = Watcher(self._listed_modules())
        self._timer = Timer()
        self._timer.timeout.connect(self._reload_saved)
        self.godot.call("add_child", self._timer)
        self._timer.start(_WATCH_EVERY_S)
        place_stubs()

    def _exit_tree(self) -> None:
        self.godot.call("remove_export_plugin", self._export_plugin)
        del self._export_plugin
        self._timer.queue_free()

    def _reload_saved(self) -> None:
        if self._watcher.reload_saved(self._listed_modules()):
            place_stubs()

    def _listed_modules(self) -> list[str]:
        return list(singleton("ProjectSettings").call("get_setting", MODULES_SETTING, []))

    def python_files(self) -> list[str]:
        return export_files.python_files()

    def python_manifest(self, paths: list[str]) -> bytes:
        return export_files.manifest(paths)

    def python_manifest_path(self) -> str:
        return MANIFEST

    def tuning_files(self) -> list[str]:
        return export_files.tuning_files()

    def tuning_problem(self, path: str) -> str:
        return export_files.tuning_problem(real_path(path))
