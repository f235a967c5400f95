@tool
extends EditorPlugin
## Works Fairway's plugin from inside the editor, and prints what it sees as JSON.

const TUNING: String = "res://tuning.toml"
const OWN: String = "res://own.toml"

var _seen: Dictionary = {}
var _node: Node
var _panel: Control


func _ready() -> void:
	await _until(func() -> bool: return not EditorInterface.get_resource_filesystem().is_scanning())
	await _frames(30)
	_seen.at_first = _plugin_parts()
	await _enable(true)
	_seen.enabled = _plugin_parts()
	await _select_node()
	await _change_a_property()
	await _edit_tables()
	await _start_blank()
	await _preview_a_preset()
	await _edit_beside_an_open_tab()
	await _lose_the_node()
	await _enable(false)
	_seen.disabled = _plugin_parts()
	await _enable(true)
	_seen.enabled_again = _plugin_parts()
	print("@@seen ", JSON.stringify(_seen))
	get_tree().quit()


func _select_node() -> void:
	EditorInterface.open_scene_from_path("res://game.tscn")
	await _until(func() -> bool: return EditorInterface.get_edited_scene_root() != null)
	_node = EditorInterface.get_edited_scene_root().get_node("Difficulty")
	_panel = _find("DifficultyPanel")[0]
	EditorInterface.get_selection().add_node(_node)
	var began: int = Engine.get_process_frames()
	await _until(func() -> bool: return _text("PlayersTitle").ends_with(": 24 runs each"))
	_seen.forecast_frames = Engine.get_process_frames() - began
	_seen.players = _rows(_panel.get_node("%Players"))
	await _frames()
	_seen.works_when_idle = _panel.is_processing()


func _change_a_property() -> void:
	_seen.plotted = [_first_plotted()]
	get_undo_redo().create_action("Set curve", UndoRedo.MERGE_DISABLE, _node)
	get_undo_redo().add_do_property(_node, &"curve", "classic")
	get_undo_redo().add_undo_property(_node, &"curve", "earned")
	get_undo_redo().commit_action()
	await _frames()
	_seen.plotted.append(_first_plotted())
	await _undo()
	_seen.plotted.append(_first_plotted())


func _edit_tables() -> void:
	await _type(["dials", "money", "bills", "hard"], "1.45")
	_seen.first_edit = [_node.tuning_path, FileAccess.get_file_as_string(TUNING)]
	await _write("# mine\n[dials.money]\nbills.hard = 2 # steep\n")
	await _until(func() -> bool: return ["Household bills", "0.7", "1", "2"] in _dial_rows())
	await _type(["dials", "money", "bills", "hard"], "99")
	_seen.refused = [_text("Problem"), FileAccess.get_file_as_string(TUNING)]
	await _type(["curves", "earned", "visible_ms", "values", 0], "1500")
	_seen.second_edit = [_first_plotted(), FileAccess.get_file_as_string(TUNING)]
	await _undo()
	_seen.undone = [_first_plotted(), FileAccess.get_file_as_string(TUNING)]
	await _undo()
	_seen.stale_undo = FileAccess.get_file_as_string(TUNING)
	_node.tuning_path = TUNING
	await _write("wave.spawns = 0")
	await _until(func() -> bool: return "wave.spawns" in _text("Problem"))
	_node.tuning_path = ""


func _start_blank() -> void:
	await _new_file(TUNING)
	_seen.not_overwritten = [_text("Problem"), FileAccess.get_file_as_string(TUNING)]
	await _new_file(OWN)
	var tabs: TabContainer = _panel.get_node("%Tabs")
	var shown: Array = range(tabs.get_tab_count()).filter(
		func(tab: int) -> bool: return not tabs.is_tab_hidden(tab)
	)
	_seen.blank = [_text("Subject"), shown.map(tabs.get_tab_title), _dial_rows()]
	await _press("Presets", "add_level", "nightmare")
	await _press("Dials", "add_dial", "Enemies")
	await _press("Dials", "add_row", "Damage")
	await _type(["dials", "enemies", "damage", "nightmare"], "2")
	for encounter: String in ["bat", "wolf"]:
		await _press("Encounters", "add_encounter", encounter)
	await _type(["encounters", "wolf", "rating"], "2")
	var encounters: Tree = _panel.get_node("%Encounters/Grid")
	encounters.get_root().get_child(0).select(5)
	await _press("Encounters", "remove", "")
	_seen.built = [_dial_rows(), _rows(encounters), FileAccess.get_file_as_string(OWN)]
	await _undo()
	_seen.removal_undone = _rows(encounters).size()


func _preview_a_preset() -> void:
	await _type(["presets", "nightmare", "director", "policy"], "band")
	await _type(["presets", "nightmare", "director", "target"], "0.1")
	_seen.preset_warning = _text("Problem")
	await _type(["presets", "nightmare", "director", "adaptive"], "off")
	_panel.get_node("%Preset").item_selected.emit(3)
	await _until(func() -> bool: return "director is off" in _text("Notes"))
	_seen.previewed = _text("Preset")
	_seen.other_level = _panel.get_node("%Preset").get_item_text(1)


func _edit_beside_an_open_tab() -> void:
	var files := EditorInterface.get_file_system_dock()
	files.navigate_to_path(OWN)
	await _frames()
	for tree: Tree in files.find_children("*", "Tree", true, false):
		if tree.get_selected():
			tree.item_activated.emit()
	await _frames()
	var tab: CodeEdit = EditorInterface.get_script_editor().get_current_editor().get_base_editor()
	await _type(["dials", "enemies", "damage", "nightmare"], "3")
	_seen.open_tab = [tab.text, FileAccess.get_file_as_string(OWN)]
	tab.insert_text("# mine\n", 0, 0)
	await _type(["dials", "enemies", "damage", "nightmare"], "4")
	_seen.open_tab += [_text("Problem"), FileAccess.get_file_as_string(OWN)]
	tab.undo()


func _new_file(path: String) -> void:
	_panel.get_node("%New").pressed.emit()
	var dialog: EditorFileDialog = _panel.find_children("*", "EditorFileDialog", false, false)[0]
	dialog.hide()
	dialog.file_selected.emit(path)
	await _frames()


func _press(tab: String, action: String, typed: String) -> void:
	_panel.get_node("%%%s/Tools/Name" % tab).text = typed
	_panel.get_node("%%%s/Tools/%s" % [tab, action]).pressed.emit()
	await _frames()


func _lose_the_node() -> void:
	EditorInterface.get_selection().clear()
	await _frames()
	EditorInterface.get_selection().add_node(_node)
	await _frames()
	EditorInterface.mark_scene_as_unsaved()
	EditorInterface.close_scene()
	await _until(func() -> bool: return _text("Subject").begins_with("Select a"))


func _enable(enabled: bool) -> void:
	EditorInterface.set_plugin_enabled("fairway", enabled)
	await _frames()


func _plugin_parts() -> Array:
	var tuners: Array[Node] = get_tree().root.find_children("*", "EditorFairwayTuner", true, false)
	return [_find("DifficultyPanel").size(), _find("Director").size(), tuners.size()]


func _find(node_name: String) -> Array[Node]:
	return get_tree().root.find_children(node_name, "VBoxContainer", true, false)


func _type(key: Array, text: String) -> void:
	_panel.get_node("%Dials/Grid").emit_signal(&"cell_typed", key, text)
	await _frames()


func _write(text: String) -> void:
	FileAccess.open(TUNING, FileAccess.WRITE).store_string(text)
	await _frames()


func _undo() -> void:
	var history: int = get_undo_redo().get_object_history_id(_node)
	get_undo_redo().get_history_undo_redo(history).undo()
	await _frames()


func _first_plotted() -> float:
	return _panel.get_node("%CurvePlot").get_points(0)[0].y


func _text(label: String) -> String:
	return _panel.get_node("%" + label).text


func _dial_rows() -> Array:
	return _rows(_panel.get_node("%Dials/Grid"))


func _rows(tree: Tree) -> Array:
	var items: Array = tree.get_root().get_children() if tree.get_root() else []
	return items.map(func(item: TreeItem) -> Array: return range(tree.columns).map(item.get_text))


func _frames(count: int = 4) -> void:
	for _frame: int in count:
		await get_tree().process_frame


func _until(condition: Callable) -> void:
	while not condition.call():
		await get_tree().process_frame
