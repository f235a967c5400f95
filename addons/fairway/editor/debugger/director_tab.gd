@tool
extends VBoxContainer
## A running game's director, live. The record stays when the game stops, until the next run.

const FairwayChart := preload("../chart.gd")
const FairwayLook := preload("../look.gd")
const FairwayRecording := preload("recording.gd")
const FairwayRecords := preload("../records.gd")
const RESULTS_SHOWN: int = 200
const MOST_GAMES: int = 50
const MOST_SKILL_ROWS: int = 3
const SKILL_HELP: Dictionary[int, String] = {
	1: "How much better than an average player, in logits, give or take its uncertainty.",
	2: "The step, and the strength that it gives.",
	3: "What one step harder costs this player, in logits, as learnt so far.",
	4: "The recent win rate. A step or a return puts it back at the target.",
}

var _recordings: Dictionary[int, FairwayRecording] = {}
var _shown: FairwayRecording
## Null until one is clicked.
var _chosen_skill: Variant
var _to_save: Array

@onready var _games: OptionButton = %Games
@onready var _status: Label = %Status
@onready var _saved: Label = %Saved
@onready var _save: Button = %Save
@onready var _plotted: OptionButton = %Plotted
@onready var _steps_only: CheckBox = %StepsOnly
@onready var _warning: Label = %Warning
@onready var _measure: FairwayChart = %Measure
@onready var _step: FairwayChart = %Step
@onready var _skills: Tree = %Skills
@onready var _log: Tree = %Log
@onready var _dialog: FileDialog = %Dialog
@onready var _redraw: Timer = %Redraw


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	var skills: Dictionary[String, int] = {
		"Skill": 70, "Estimate": 104, "Step": 92, "Per step": 72, "Average": 72, "State": 80
	}
	FairwayLook.set_columns(_skills, skills, "Skill")
	var results: Dictionary[String, int] = {
		"#": 44, "Encounter": 112, "Chance": 66, "Result": 58, "Step": 46, "Why": 80
	}
	FairwayLook.set_columns(_log, results, "Why")
	_warning.add_theme_color_override(&"font_color", FairwayLook.color(&"warning_color"))
	_step.set_unit("whole")
	_step.min_gutter = FairwayLook.scaled(46)
	_measure.min_gutter = _step.min_gutter
	(%Body as Control).custom_minimum_size.y = FairwayLook.scaled(240)
	# Not in the project, where Godot would import a CSV as a translation.
	_dialog.current_path = OS.get_system_dir(OS.SYSTEM_DIR_DOCUMENTS).path_join("results.csv")
	visibility_changed.connect(_refresh)


func clear() -> void:
	_recordings.clear()
	_shown = null
	_saved.text = ""
	_refresh_soon()


func receive_game(game: FairwayRecords.FairwayGameRecord, skills: Array) -> void:
	if not _recordings.has(game.key):
		_recordings[game.key] = FairwayRecording.new()
	_recordings[game.key].arrive(game, skills)
	if _shown == null or _shown.entries.is_empty():
		_show(_recordings[game.key])
	_refresh_soon()


func receive_result(
	result: FairwayRecords.FairwayResultRecord, skill: FairwayRecords.FairwaySkillRecord
) -> void:
	var recording: FairwayRecording = _recordings.get(result.key)
	if recording == null:
		return  # Godot drops messages in a flood, and dropped the game's
	recording.add(result, skill)
	if recording.entries.size() == 1:
		_show(recording)
	_refresh_soon()


func _show(recording: FairwayRecording) -> void:
	_shown = recording
	_chosen_skill = null
	_plotted.select(1 if recording.game.judges_average else 0)


## A flood of results costs a few redraws a second.
func _refresh_soon() -> void:
	if _redraw.is_stopped() and is_inside_tree():
		_redraw.start()


func _refresh() -> void:
	if not is_visible_in_tree():
		return
	for part: Control in [_games, _plotted, _steps_only, _save, %Body]:
		part.visible = _shown != null
	_warning.visible = _shown != null and not _shown.warnings.is_empty()
	if _shown == null:
		_status.text = "Nothing has been played yet. Run your game, and begin an encounter."
		return
	_list_games()
	_status.text = _describe(_shown.game)
	_warning.text = "\n".join(_shown.warnings.values())
	_warning.tooltip_text = _warning.text
	_save.disabled = _shown.entries_of(_skill()).is_empty()
	_plot(_shown.entries_of(_skill()).slice(-RESULTS_SHOWN))
	_list_skills()
	_list_results()


## The one clicked, or else the first to be played.
func _skill() -> String:
	if _chosen_skill != null and _chosen_skill in _shown.skills_in_use():
		return _chosen_skill
	return _shown.entries[0].skill.name if _shown.entries else _shown.skills_in_use()[0]


func _list_games() -> void:
	if _games.get_popup().visible:
		return
	_games.clear()
	var listed: Array = _recordings.values().filter(
		func(recording: FairwayRecording) -> bool: return recording.entries or recording == _shown
	)
	for index: int in range(maxi(listed.size() - MOST_GAMES, 0), listed.size()):
		_games.add_item("%d. %s" % [index + 1, listed[index].game.node])
		_games.set_item_metadata(-1, listed[index])
		if listed[index] == _shown:
			_games.select(_games.item_count - 1)


func _describe(game: FairwayRecords.FairwayGameRecord) -> String:
	var parts: Array[String] = [game.label]
	if not game.adaptive:
		parts.append("the director is off")
		return " · ".join(parts)
	parts.append("policy %s" % game.policy)
	parts.append("aim %s" % FairwayLook.percent(game.target))
	if game.judges_average:
		var band: Array = [roundi(game.band_low * 100), FairwayLook.percent(game.band_high)]
		parts.append("quiet band %d to %s" % band)
	parts.append("steps %s to %s" % [_signed(-game.max_ease), _signed(game.max_toughen)])
	return " · ".join(parts)


func _plot(entries: Array) -> void:
	var game := _shown.game
	var shows_average := _plotted.selected == 1
	var measures := PackedVector2Array()
	var ranges := PackedVector2Array()
	var steps := PackedVector2Array()
	for entry: FairwayRecording.FairwayEntry in entries:
		var measure := entry.result.judged_average if shows_average else entry.skill.estimate
		measures.append(Vector2(entry.number, measure))
		ranges.append(Vector2.ONE * measure + Vector2(-1, 1) * entry.skill.uncertainty)
		steps.append(Vector2(entry.number, entry.skill.step))
	_measure.clear()
	_step.clear()
	_measure.set_unit("share" if shows_average else "number")
	_measure.band = Vector2.ZERO
	_step.y_span = Vector2(-game.max_ease, game.max_toughen)
	if entries.is_empty():
		return
	var whose := _shown.skills[_skill()].label + ": " if _shown.skills.size() > 1 else ""
	if shows_average:
		_measure.add_series(whose + "recent win rate", measures)
		if game.judges_average:
			_measure.band = Vector2(game.band_low, game.band_high)
	else:
		_measure.add_series(whose + "estimate, with its uncertainty", measures)
		_measure.add_ranges(ranges)
	_step.add_series(whose + "step", steps, FairwayLook.color(&"warning_color"), true)


func _list_skills() -> void:
	var names := _shown.skills_in_use()
	var selected := _skill()
	var root: TreeItem = _skills.get_root() if _skills.get_root() else _skills.create_item()
	while root.get_child_count() > names.size():
		root.get_child(-1).free()
	for index: int in names.size():
		var skill := _shown.skills[names[index]]
		var item := root.get_child(index) if index < root.get_child_count() else root.create_child()
		var texts: Array[String] = [
			skill.label,
			"%+.2f ± %.2f" % [skill.estimate, skill.uncertainty],
			"%s (×%.2f)" % [_signed(skill.step), skill.strength],
			"%.2f" % skill.step_worth,
			FairwayLook.percent(skill.average),
			skill.state,
		]
		FairwayLook.fill(item, texts)
		item.set_metadata(0, skill.name)
		for column: int in SKILL_HELP:
			item.set_tooltip_text(column, SKILL_HELP[column])
		if skill.name == selected and not item.is_selected(0):
			_skills.set_block_signals(true)
			item.select(0)
			_skills.set_block_signals(false)
	var rows := mini(names.size(), MOST_SKILL_ROWS)
	var row_height := _skills.get_item_area_rect(root.get_child(0)).size.y
	_skills.custom_minimum_size.y = FairwayLook.scaled(50) + rows * row_height


func _list_results() -> void:
	_log.clear()
	var root: TreeItem = _log.create_item()
	var skill := _skill()
	var listed := _shown.steps if _steps_only.button_pressed else _shown.entries
	for entry: FairwayRecording.FairwayEntry in listed.slice(-RESULTS_SHOWN):
		var item: TreeItem = root.create_child(0)
		var result := entry.result
		var texts: Array[String] = [
			str(entry.number),
			result.label if result.label else "Unnamed",
			FairwayLook.percent(result.win_chance),
			"won" if result.won else "lost",
			_signed(entry.skill.step),
			entry.explain(),
		]
		FairwayLook.fill(item, texts)
		item.set_tooltip_text(1, "%s\nSkill: %s" % [texts[1], entry.skill.label])
		item.set_tooltip_text(2, "The aim is %s." % FairwayLook.percent(result.aim))
		for column: int in texts.size():
			if result.change:
				item.set_custom_font(column, get_theme_font(&"bold", &"EditorFonts"))
				item.set_custom_color(column, FairwayLook.color(&"accent_color"))
			elif entry.skill.name != skill:
				item.set_custom_color(column, FairwayLook.color(&"font_placeholder_color"))


func _signed(step: int) -> String:
	return "%+d" % step if step else "0"


func _on_game_selected(index: int) -> void:
	_show(_games.get_item_metadata(index))
	_refresh_soon()


func _on_skill_selected() -> void:
	_chosen_skill = _skills.get_selected().get_metadata(0)
	_refresh_soon()


func _on_save_pressed() -> void:
	_to_save = _shown.entries_of(_skill())
	_dialog.popup_file_dialog()


func _on_file_selected(path: String) -> void:
	var rows: Array = _to_save.map(
		func(entry: FairwayRecording.FairwayEntry) -> Array: return entry.as_replayed()
	)
	var tuner := EditorFairwayTuner.new()
	var error: String = tuner.save_results(path, rows)
	tuner.free()
	_saved.text = error if error else "Saved %s" % path.get_file()
	_saved.tooltip_text = error if error else 'fairway simulate director --replay "%s"' % path
