@tool
extends EditorPlugin
## Adds the Difficulty, Playtest, Bots and Packages panels, and the debugger's tabs.

# Loaded only once the extension is known to be there: they name its classes.
const PANEL: String = "res://addons/fairway/editor/panel/difficulty_panel.tscn"
const PLAYTEST: String = "res://addons/fairway/editor/playtest/playtest_panel.tscn"
const BOTS: String = "res://addons/fairway/editor/playtest/bots_panel.tscn"
const PACKAGES: String = "res://addons/fairway/editor/packages/packages_panel.tscn"
const DEBUGGER: String = "res://addons/fairway/editor/debugger/debugger_plugin.gd"

var _docks: Array[EditorDock] = []
var _panel: Control
var _debugger: EditorDebuggerPlugin


func _enter_tree() -> void:
	if not ClassDB.class_exists(&"EditorFairwayTuner"):
		push_warning("Fairway's extension is not loaded, so its panel is off. Reload the project.")
		return
	_panel = _add_panel("Difficulty", PANEL)
	_add_panel("Playtest", PLAYTEST)
	_add_panel("Bots", BOTS)
	_add_panel("Packages", PACKAGES)
	_debugger = (load(DEBUGGER) as GDScript).new()
	add_debugger_plugin(_debugger)
	EditorInterface.get_selection().selection_changed.connect(_follow_selection)
	_follow_selection()


func _exit_tree() -> void:
	if _docks.is_empty():
		return
	EditorInterface.get_selection().selection_changed.disconnect(_follow_selection)
	remove_debugger_plugin(_debugger)
	for dock: EditorDock in _docks:
		remove_dock(dock)
		dock.queue_free()
	_debugger = null
	_docks.clear()


func _add_panel(title: String, scene: String) -> Control:
	var panel: Control = (load(scene) as PackedScene).instantiate()
	var dock := EditorDock.new()
	dock.title = title
	dock.default_slot = EditorDock.DOCK_SLOT_BOTTOM
	dock.available_layouts = EditorDock.DOCK_LAYOUT_HORIZONTAL | EditorDock.DOCK_LAYOUT_FLOATING
	dock.add_child(panel)
	add_dock(dock)
	_docks.append(dock)
	return panel


func _follow_selection() -> void:
	for node: Node in EditorInterface.get_selection().get_selected_nodes():
		if node.is_class("FairwayDifficulty"):
			_panel.call(&"follow", node)
			_docks[0].make_visible()
			return
