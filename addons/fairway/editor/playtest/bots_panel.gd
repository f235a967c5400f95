@tool
extends VBoxContainer
## Runs `tune game` on this project, and gives its settings to the node.

const FairwayChart := preload("../chart.gd")
const FairwayJobBar := preload("job_bar.gd")
const FairwayLook := preload("../look.gd")
const FairwayReading := preload("reading.gd")
const FairwayRecords := preload("records.gd")
const FairwaySubject := preload("subject.gd")

var _bots: Array
var _tuned: FairwayRecords.FairwayTunedView

@onready var _job: FairwayJobBar = %Job
@onready var _list: HFlowContainer = %List
@onready var _problem: Label = %Problem
@onready var _run: Button = %Run
@onready var _apply: Button = %Apply


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	custom_minimum_size.y = FairwayLook.scaled(340)
	_problem.add_theme_color_override(&"font_color", FairwayLook.color(&"warning_color"))
	(%Add as Button).icon = FairwayLook.icon(&"Add")
	_run.icon = FairwayLook.icon(&"Play")
	(%Sample as Label).add_theme_font_override(&"font", get_theme_font(&"source", &"EditorFonts"))
	(%Sample as Label).add_theme_color_override(&"font_color", FairwayLook.color(&"accent_color"))
	_set_bots(EditorInterface.get_editor_settings().get_project_metadata("fairway", "bots", []))


func _can_drop_data(_at: Vector2, data: Variant) -> bool:
	return data is Dictionary and data.get("type") == "files"


## From the FileSystem dock.
func _drop_data(_at: Vector2, data: Variant) -> void:
	_add_bots(data.files)


func _add_bots(paths: PackedStringArray) -> void:
	var new := Array(paths).filter(func(path: String) -> bool: return path not in _bots)
	_set_bots(_bots + new)


func _remove_bot(path: String) -> void:
	_set_bots(_bots.filter(func(bot: String) -> bool: return bot != path))


func _set_bots(bots: Array) -> void:
	_bots = bots
	EditorInterface.get_editor_settings().set_project_metadata("fairway", "bots", _bots)
	for chip: Node in _list.get_children():
		chip.queue_free()
	for path: String in _bots:
		var chip := Button.new()
		chip.text = path.get_file()
		chip.tooltip_text = "Take %s off the list" % path
		chip.icon = FairwayLook.icon(&"Close")
		chip.icon_alignment = HORIZONTAL_ALIGNMENT_RIGHT
		chip.flat = true
		chip.pressed.connect(_remove_bot.bind(path))
		_list.add_child(chip)
	_enable_run()


func _enable_run() -> void:
	_run.disabled = _bots.is_empty() or _job.is_busy()


func _show_tuned(fields: Dictionary) -> void:
	_tuned = FairwayRecords.FairwayTunedView.new(fields)
	(%Findings as FairwayReading).show_paragraphs(_tuned.reading)
	(%Curves as FairwayChart).show_chart(_tuned.curves)
	(%Empty as Control).hide()
	(%Result as Control).show()
	_follow_node()


## An undo or another scene may change the node at any time.
func _follow_node() -> void:
	if _tuned == null or not is_visible_in_tree():
		return
	var node := FairwaySubject.find()
	_apply.disabled = node == null or _has_settings(node)
	if node == null:
		_apply.text = "To apply these, open a scene that has a FairwayDifficulty"
	else:
		_apply.text = ("%s has these settings" if _apply.disabled else "Apply to %s") % node.name


func _has_settings(node: Node) -> bool:
	return _tuned.settings.keys().all(
		func(key: String) -> bool: return is_equal_approx(node.get(key), _tuned.settings[key])
	)


func _say(problem: String) -> void:
	_problem.text = problem
	_problem.tooltip_text = problem
	_problem.visible = not problem.is_empty()


func _on_add_pressed() -> void:
	(%Dialog as FileDialog).popup_file_dialog()


func _on_run_pressed() -> void:
	_say("")
	# The bots play what is on disk.
	if EditorInterface.get_editor_settings().get_setting("run/auto_save/save_before_running"):
		EditorInterface.save_all_scenes()
	var encounter := (%Encounter as LineEdit).text.strip_edges()
	_job.worker.tune_game(_bots, encounter, FairwaySubject.target())
	_job.follow(_show_tuned)
	_enable_run()


func _on_apply_pressed() -> void:
	var node := FairwaySubject.find()
	if node == null:
		return
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Apply the bots' settings", UndoRedo.MERGE_DISABLE, node)
	for key: String in _tuned.settings:
		history.add_do_property(node, key, _tuned.settings[key])
		history.add_undo_property(node, key, node.get(key))
	history.commit_action()
	_follow_node()
