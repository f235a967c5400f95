@tool
extends VBoxContainer
## Shows the FairwayDifficulty last selected, and edits its tuning file.

const FairwayGrid := preload("grid.gd")
const FairwayPreview := preload("preview.gd")
const FairwayTuningEdit := preload("tuning_edit.gd")
## The forecast's share of each editor frame, while it is unfinished and in view.
const WORK_MS: float = 6.0

var _node: FairwayDifficulty
var _tuner: EditorFairwayTuner
var _is_stale: bool = false
var _file_hash: String = ""
var _edit_error: String = ""

@onready var _tabs: TabContainer = %Tabs
@onready var _preview: FairwayPreview = %Preview
@onready var _levels: FairwayGrid = %Levels
@onready var _terms: FairwayGrid = %Terms
@onready var _dials: FairwayGrid = %Dials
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
	_tabs.visible = false
	_problem.visible = false
	if not _has_node():
		_subject.text = "Select a FairwayDifficulty node to see its curve, players and tables."
		return
	_file_hash = _hash_of_file()
	var view: Dictionary = _tuner.describe(_node)
	var file: String = _node.tuning_path
	file = file if file else "shipped tuning (editing a table starts a tuning file)"
	_subject.text = " · ".join([_node.name, view.get("curve", _node.curve), file])
	var problems: Array = [_edit_error] if _edit_error else []
	problems += [view.error] if view.has("error") else view.warnings
	_problem.text = "\n".join(problems)
	_problem.visible = not problems.is_empty()
	if view.has("error"):
		return
	_tabs.visible = true
	_preview.show_plots(view.plots)
	_levels.show_grid(view.levels)
	_terms.show_grid(view.terms)
	_terms.visible = not view.terms.rows.is_empty()
	_dials.show_grid(view.dials)


func _hash_of_file() -> String:
	var path: String = _node.tuning_path
	if not FileAccess.file_exists(path):
		return ""
	# Python refuses a file this large, so there is no need to read it.
	return "too large" if FileAccess.get_size(path) > 2_000_000 else FileAccess.get_md5(path)


func _free_path() -> String:
	var path: String = "res://tuning.toml"
	var number: int = 1
	while FileAccess.file_exists(path):
		number += 1
		path = "res://tuning_%d.toml" % number
	return path


func _on_node_changed(node: Node) -> void:
	if node == _node:
		_edit_error = ""
		_mark_stale()


func _on_cell_typed(key: Array, text: String) -> void:
	if not _has_node():
		return
	var path: String = _node.tuning_path if _node.tuning_path else _free_path()
	var plan: Dictionary = _tuner.plan_edit(path, key, text)
	if plan.has("error"):
		_on_edit_applied(plan.error)
		return
	var edit := FairwayTuningEdit.new(path, plan)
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
