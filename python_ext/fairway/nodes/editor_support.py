"""What the editor needs even while the Fairway plugin is switched off: working exports."""

from fairway.binding import GodotObject, Node, exposed, singleton
from fairway.binding._entry import MODULES_SETTING

_EXPORT_PLUGIN = "res://addons/fairway/editor/export_plugin.gd"


@exposed(tool=True)
class FairwayEditorSupport(Node):
    _engine_class = "EditorPlugin"
    _export_plugin: GodotObject

    def _enter_tree(self) -> None:
        self._export_plugin = singleton("ResourceLoader").call("load", _EXPORT_PLUGIN).call("new")
        self._export_plugin.call("declare_setting", MODULES_SETTING)
        self.godot.call("add_export_plugin", self._export_plugin)

    def _exit_tree(self) -> None:
        self.godot.call("remove_export_plugin", self._export_plugin)
        del self._export_plugin
