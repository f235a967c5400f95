@tool
extends VBoxContainer
## Runs `tune game` on this project, and gives what it finds to the node or the tuning.

const FairwayBotViews := preload("bot_views.gd")
const FairwayJobBar := preload("job_bar.gd")
const FairwayLook := preload("../look.gd")
const FairwayReading := preload("reading.gd")
const FairwayRecords := preload("../records.gd")
const FairwaySubject := preload("subject.gd")
const FairwayTuningEdit := preload("../panel/tuning_edit.gd")
## In the order of the two drop-down lists.
const TASKS: Array[String] = ["director", "each", "check", "sweep"]
const BUDGETS: Array[Dictionary] = [{"least": 20, "usual": 20000}, {"least": 1, "usual": 10}]

var _bots: Array
var _tuned: FairwayRecords.FairwayTunedView
var _tuning_path: String

@onready var _job: FairwayJobBar = %Job
@onready var _list: HFlowContainer = %List
@onready var _problem: Label = %Problem
@onready var _run: Button = %Run
@onready var _apply: Button = %Apply
@onready var _undo: Button = %Undo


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


func _show_tuned(fields: Dictionary, tuning_path: String) -> void:
	_tuned = FairwayRecords.FairwayTunedView.new().read(fields)
	_tuning_path = tuning_path
	(%Findings as FairwayReading).show_paragraphs(_tuned.reading)
	(%Views as FairwayBotViews).show_tuned(_tuned)
	(%Empty as Control).hide()
	(%Result as Control).show()
	(%Save as Control).visible = not _tuned.playtest.is_empty()
	_undo.visible = not _tuned.diff.is_empty()
	_apply.visible = _undo.visible or not _tuned.settings.is_empty()
	_follow_changes()


## An undo, a text editor or another scene may change the node or the file at any time.
func _follow_changes() -> void:
	if _tuned == null or not is_visible_in_tree():
		return
	if _tuned.settings:
		_follow_node()
	elif _tuned.diff:
		_follow_file()


func _follow_node() -> void:
	var node := FairwaySubject.find()
	_apply.disabled = node == null or _has_settings(node)
	if node == null:
		_apply.text = "Open a scene with a FairwayDifficulty"
	else:
		_apply.text = ("%s has these settings" if _apply.disabled else "Apply to %s") % node.name


func _follow_file() -> void:
	var content := FileAccess.get_file_as_bytes(_tuning_path)
	_apply.disabled = content != _tuned.before
	_undo.disabled = content != _tuned.after
	var words := "Apply to %s"
	if _apply.disabled:
		words = "%s has changed; play again" if _undo.disabled else "%s has these strengths"
	_apply.text = words % _tuning_path.get_file()


## Through the editor's history, so that Ctrl+Z works too.
func _write(before: PackedByteArray, after: PackedByteArray) -> void:
	var node := FairwaySubject.find()
	var edit := FairwayTuningEdit.new(_tuning_path, before, after)
	edit.applied.connect(_say)
	_say(edit.commit(node if node and node.tuning_path == _tuning_path else null))
	_follow_file()


func _save_playtest(path: String) -> void:
	_say(_job.worker.write_file(path, _tuned.playtest.to_utf8_buffer()))


func _properties_of(node: FairwayDifficulty) -> Dictionary:
	var properties := {}
	for property: Dictionary in ClassDB.class_get_property_list(node.get_class(), true):
		properties[property.name] = node.get(property.name)
	return properties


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
	var budget: SpinBox = %Budget
	budget.apply()
	var asked := {
		"bots": _bots,
		"task": TASKS[(%Task as OptionButton).selected],
		"encounter": (%Encounter as LineEdit).text.strip_edges(),
		"sweep": (%Sweep as LineEdit).text,
		"budget": budget.value,
		"is_minutes": (%Unit as OptionButton).selected == 1,
	}
	var node := FairwaySubject.find()
	_job.worker.tune_game(asked, _properties_of(node) if node else {})
	_job.follow(_show_tuned.bind(node.tuning_path if node else ""))
	_enable_run()


func _on_task_selected(index: int) -> void:
	(%Sweep as Control).visible = TASKS[index] == "sweep"


func _on_unit_selected(index: int) -> void:
	var budget: SpinBox = %Budget
	budget.min_value = BUDGETS[index].least
	budget.value = BUDGETS[index].usual


func _on_undo_pressed() -> void:
	_write(_tuned.after, _tuned.before)


func _on_apply_pressed() -> void:
	if _tuned.diff:
		_write(_tuned.before, _tuned.after)
		return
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
