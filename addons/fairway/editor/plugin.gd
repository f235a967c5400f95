@tool
extends EditorPlugin
## Adds the Difficulty panel and the debugger's Director tab.

# Loaded only once the extension is known to be there: they name its classes.
const PANEL: String = "res://addons/fairway/editor/panel/difficulty_panel.tscn"
const DEBUGGER: String = "res://addons/fairway/editor/debugger/debugger_plugin.gd"

var _dock: EditorDock
var _panel: Control
var _debugger: EditorDebuggerPlugin


func _enter_tree() -> void:
	if not ClassDB.class_exists(&"EditorFairwayTuner"):
		push_warning("Fairway's extension is not loaded, so its panel is off. Reload the project.")
		return
	_panel = (load(PANEL) as PackedScene).instantiate()
	_dock = EditorDock.new()
	_dock.title = "Difficulty"
	_dock.default_slot = EditorDock.DOCK_SLOT_BOTTOM
	_dock.available_layouts = EditorDock.DOCK_LAYOUT_HORIZONTAL | EditorDock.DOCK_LAYOUT_FLOATING
	_dock.add_child(_panel)
	add_dock(_dock)
	_debugger = (load(DEBUGGER) as GDScript).new()
	add_debugger_plugin(_debugger)
	EditorInterface.get_selection().selection_changed.connect(_follow_selection)
	_follow_selection()


func _exit_tree() -> void:
	if not _dock:
		return
	EditorInterface.get_selection().selection_changed.disconnect(_follow_selection)
	remove_debugger_plugin(_debugger)
	remove_dock(_dock)
	_dock.queue_free()
	_debugger = null
	_dock = null


func _follow_selection() -> void:
	for node: Node in EditorInterface.get_selection().get_selected_nodes():
		if node.is_class("FairwayDifficulty"):
			_panel.call(&"follow", node)
			_dock.make_visible()
			return
