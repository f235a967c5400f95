@tool
extends VBoxContainer
## A running game's director, live. The record stays when the game stops, until the next run.

const FairwayChart := preload("../chart.gd")
const FairwayRecording := preload("recording.gd")
const RESULTS_SHOWN: int = 200

var _recordings: Array[FairwayRecording] = []
var _by_node: Dictionary[int, FairwayRecording] = {}
var _shown: FairwayRecording
var _to_save: FairwayRecording

@onready var _games: OptionButton = %Games
@onready var _status: Label = %Status
@onready var _saved: Label = %Saved
@onready var _save: Button = %Save
@onready var _average: FairwayChart = %Average
@onready var _step: FairwayChart = %Step
@onready var _log: Tree = %Log
@onready var _dialog: FileDialog = %Dialog


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	var headings: Array[String] = ["#", "Result", "Step", "Why"]
	for column: int in headings.size():
		_log.set_column_title(column, headings[column])
		_log.set_column_title_alignment(column, HORIZONTAL_ALIGNMENT_LEFT)
		_log.set_column_expand(column, column == headings.size() - 1)
		_log.set_column_custom_minimum_width(
			column, roundi(48 * EditorInterface.get_editor_scale())
		)
	_average.set_unit("share")
	_step.set_unit("whole")
	# Not in the project, where Godot would import a CSV as a translation.
	_dialog.current_path = OS.get_system_dir(OS.SYSTEM_DIR_DOCUMENTS).path_join("results.csv")
	visibility_changed.connect(set_process.bind(true))


## Runs for one frame after a change, so a flood of results costs one redraw.
func _process(_delta: float) -> void:
	set_process(false)
	if is_visible_in_tree() and not is_part_of_edited_scene():
		_refresh()


func clear() -> void:
	_recordings.clear()
	_by_node.clear()
	_shown = null
	_saved.text = ""
	set_process(true)


func receive(
	event: String, node_id: int, node_name: String, status: Dictionary, result: Dictionary
) -> void:
	if event == "started" or not _by_node.has(node_id):
		_start_recording(node_id, node_name)
	var recording: FairwayRecording = _by_node[node_id]
	recording.status = status
	if event == "result":
		recording.add(result)
		if recording.results.size() == 1:
			_shown = recording
	elif event == "returned":
		recording.has_returned = true
	set_process(true)


func _start_recording(node_id: int, node_name: String) -> void:
	var previous: FairwayRecording = _by_node.get(node_id)
	if previous and previous.results.is_empty():
		_recordings.erase(previous)
	_shown = FairwayRecording.new()
	_shown.title = node_name if node_name else "FairwayDifficulty"
	_by_node[node_id] = _shown
	_recordings.append(_shown)


func _refresh() -> void:
	_games.clear()
	for recording: FairwayRecording in _recordings:
		_games.add_item("%d. %s" % [_games.item_count + 1, recording.title])
	_games.select(_recordings.find(_shown))
	_games.visible = _shown != null
	_save.disabled = _shown == null or _shown.results.is_empty()
	var recent: Array = _shown.results.slice(-RESULTS_SHOWN) if _shown else []
	_status.text = _describe(_shown.status) if _shown else "Run a game to watch its director."
	if _shown:
		_average.band = _shown.quiet_band()
		_step.y_span = Vector2(-_shown.status.max_ease, _shown.status.max_toughen)
	_average.clear()
	_step.clear()
	if recent:
		_average.add_series("Average", _points(recent, "judged_average"))
		_step.add_series("Step", _points(recent, "step"), Color.TRANSPARENT, true)
	_show_log(recent)


func _describe(status: Dictionary) -> String:
	if not status.adaptive:
		return "The director is off."
	var band: Vector2 = _shown.quiet_band() * 100
	var parts: Array[String] = [
		"State: %s" % status.state,
		"step %s" % _signed(status.step),
		"average %d%%" % roundi(status.average * 100),
		"quiet band %d to %d%%" % [roundi(band.x), roundi(band.y)],
		"policy %s" % status.policy,
	]
	return " · ".join(parts)


func _show_log(recent: Array) -> void:
	_log.clear()
	var root: TreeItem = _log.create_item()
	for result: Dictionary in recent:
		var item: TreeItem = root.create_child(0)
		var texts: Array[String] = [
			str(result.id),
			"won" if result.won else "lost",
			_signed(result.step),
			_shown.explain(result)
		]
		for column: int in texts.size():
			item.set_text(column, texts[column])
			if result.change:
				item.set_custom_font(column, get_theme_font(&"bold", &"EditorFonts"))
				item.set_custom_color(column, get_theme_color(&"accent_color", &"Editor"))


func _points(results: Array, key: String) -> PackedVector2Array:
	return results.map(func(result: Dictionary) -> Vector2: return Vector2(result.id, result[key]))


func _signed(step: int) -> String:
	return "%+d" % step if step else "0"


func _on_game_selected(index: int) -> void:
	_shown = _recordings[index]
	set_process(true)


func _on_save_pressed() -> void:
	_to_save = _shown
	_dialog.popup_file_dialog()


func _on_file_selected(path: String) -> void:
	var tuner := EditorFairwayTuner.new()
	var error: String = tuner.save_results(path, _to_save.results)
	tuner.free()
	_saved.text = error if error else "Saved %s" % path.get_file()
	_saved.tooltip_text = error if error else 'fairway simulate director --replay "%s"' % path
