@tool
extends VBoxContainer
## Shows the FairwayDifficulty last selected, and edits its tuning file.

const FairwayGrid := preload("grid.gd")
const FairwayPreview := preload("preview.gd")
const FairwayRecords := preload("../records.gd")
const FairwayTuningEdit := preload("tuning_edit.gd")
const FairwayTuningFiles := preload("../tuning_files.gd")
## The forecast's share of each editor frame, while it is unfinished and in view.
const WORK_MS: float = 6.0

var _node: FairwayDifficulty
var _tuner: EditorFairwayTuner
var _is_stale: bool = false
var _file_hash: String = ""
var _edit_error: String = ""
var _previewed_preset: String = ""
var _dialog: EditorFileDialog

@onready var _tabs: TabContainer = %Tabs
@onready var _preview: FairwayPreview = %Preview
@onready var _levels: FairwayGrid = %Levels
@onready var _terms: FairwayGrid = %Terms
@onready var _preset: OptionButton = %Preset
@onready var _subject: Label = %Subject
@onready var _problem: Label = %Problem


func _enter_tree() -> void:
	# A node asks for this on every change to a property, be it by the inspector, undo or a script.
	get_tree().node_configuration_warning_changed.connect(_on_node_changed)


func _exit_tree() -> void:
	get_tree().node_configuration_warning_changed.disconnect(_on_node_changed)


func _ready() -> void:
	set_process(false)
	if is_part_of_edited_scene():
		return
	_tuner = EditorFairwayTuner.new()
	add_child(_tuner)
	_dialog = EditorFileDialog.new()
	_dialog.file_mode = EditorFileDialog.FILE_MODE_SAVE_FILE
	_dialog.title = "New Tuning File"
	_dialog.add_filter("*.toml", "Tuning")
	_dialog.disable_overwrite_warning = true  # a file that is there is refused instead
	_dialog.file_selected.connect(_start_blank)
	add_child(_dialog)
	%New.icon = get_theme_icon(&"New", &"EditorIcons")
	_tuner.forecast_grew.connect(_preview.show_forecast)
	_problem.add_theme_color_override(&"font_color", get_theme_color(&"warning_color", &"Editor"))
	custom_minimum_size.y = 290 * EditorInterface.get_editor_scale()
	visibility_changed.connect(_mark_stale)
	_mark_stale()


func _process(_delta: float) -> void:
	if not is_visible_in_tree():
		set_process(false)
	elif _is_stale:
		_is_stale = false
		_refresh()
	else:
		set_process(_tabs.visible and _tuner.forecast(WORK_MS))


func follow(node: FairwayDifficulty) -> void:
	if is_instance_valid(_node):
		for change: Signal in [_node.tree_entered, _node.tree_exited, _node.renamed]:
			change.disconnect(_mark_stale)
	_node = node
	for change: Signal in [_node.tree_entered, _node.tree_exited, _node.renamed]:
		change.connect(_mark_stale)
	_on_node_changed(node)


func _has_node() -> bool:
	return is_instance_valid(_node) and _node.is_inside_tree()


func _mark_stale() -> void:
	_is_stale = true
	set_process(true)


func _refresh() -> void:
	_problem.visible = false
	%New.visible = _has_node()
	_preset.visible = false
	if not _has_node():
		_tabs.visible = false
		_subject.text = "Select a FairwayDifficulty node to see and edit its tuning."
		return
	_file_hash = _hash_of_file()
	var described: Dictionary = _tuner.describe(_node, _previewed_preset)
	var view: FairwayRecords.FairwayPanelView
	if not described.has("error"):
		view = FairwayRecords.FairwayPanelView.new().read(described)
	var file: String = _node.tuning_path if _node.tuning_path else "the starters"
	var curve := view.curve if view else null
	_subject.text = " · ".join([_node.name] + ([curve.label] if curve else []) + [file])
	var problems: Array = [_edit_error] if _edit_error else []
	problems += Array(view.warnings) if view else [described.error]
	_problem.text = "\n".join(problems)
	_problem.visible = not problems.is_empty()
	_tabs.visible = view != null
	if _tabs.visible:
		_offer_presets(view.levels, view.level)
		_show_curve(curve)
		%Presets.show_grid(view.presets)
		%Dials.show_grid(view.dials)
		%Encounters.show_grid(view.encounters)


func _offer_presets(labels: Dictionary, shown: String) -> void:
	_preset.clear()
	for preset: String in labels:
		_preset.add_item(labels[preset])
		_preset.set_item_metadata(-1, preset)
	_preset.select(labels.keys().find(shown))
	_preset.visible = true


func _show_curve(curve: FairwayRecords.FairwayCurveView) -> void:
	_tabs.set_tab_hidden(_tabs.get_tab_idx_from_control(_levels.get_parent()), curve == null)
	_preview.show_plots(Array(curve.plots) if curve else [])
	if curve:
		_levels.show_grid(curve.levels)
		_terms.show_grid(curve.terms)
		_terms.visible = not curve.terms.rows.is_empty()


func _hash_of_file() -> String:
	var path: String = _node.tuning_path
	if not FileAccess.file_exists(path):
		return ""
	# Python refuses a file this large, so there is no need to read it.
	return "too large" if FileAccess.get_size(path) > 2_000_000 else FileAccess.get_md5(path)


func _on_node_changed(node: Node) -> void:
	if node == _node:
		_edit_error = ""
		_mark_stale()


func _on_preset_selected(index: int) -> void:
	_previewed_preset = _preset.get_item_metadata(index)
	_mark_stale()


func _on_cell_typed(key: Array, text: String) -> void:
	_edit("type_into", key, text)


func _edit(action: String, key: Array, text: String) -> void:
	if _has_node():
		var path: String = (
			_node.tuning_path if _node.tuning_path else FairwayTuningFiles.free_path()
		)
		_carry_out(path, _tuner.plan_edit(path, action, key, text))


func _ask_for_a_path() -> void:
	_dialog.current_path = FairwayTuningFiles.free_path()
	_dialog.popup_file_dialog()


func _start_blank(path: String) -> void:
	if _has_node():
		_carry_out(path, _tuner.plan_blank(path))
		%Presets.show()


func _carry_out(path: String, plan: Dictionary) -> void:
	if plan.has("error"):
		_on_edit_applied(plan.error)
		return
	var bytes: FairwayRecords.FairwayEditPlan = FairwayRecords.FairwayEditPlan.new().read(plan)
	var edit := FairwayTuningEdit.new(path, bytes.before, bytes.after)
	edit.applied.connect(_on_edit_applied)
	_on_edit_applied(edit.commit(_node))
	EditorInterface.get_resource_filesystem().update_file(path)


func _on_edit_applied(error: String) -> void:
	if _has_node():
		_node.update_configuration_warnings()
	_edit_error = "Not changed: %s" % error if error else ""
	_mark_stale()


## A text editor may change the file at any time, and Godot does not say so.
func _on_file_watch_timeout() -> void:
	if _has_node() and _hash_of_file() != _file_hash:
		_file_hash = _hash_of_file()
		_node.update_configuration_warnings()
