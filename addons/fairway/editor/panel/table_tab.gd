@tool
extends VBoxContainer
## A table of the tuning, over a name field and buttons that add to it or remove from it.

## `action` is one of `ACTIONS` in fairway/editor/edits.py.
signal edit_wanted(action: String, key: Array, text: String)

const FairwayGrid := preload("grid.gd")
const FairwayRecords := preload("../records.gd")

## Each button's words, by its action. Enter in the name field does the first.
@export var actions: Dictionary[String, String] = {}
## Shown in place of a table with no rows.
@export_multiline var empty_text: String = ""
@export var hint_text: String = ""
@export var first_column_ratio: int = 1

@onready var _grid: FairwayGrid = $Grid
@onready var _name: LineEdit = $Tools/Name


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	$Empty.text = empty_text
	$Tools/Hint.text = hint_text
	$Tools/Hint.tooltip_text = hint_text
	_grid.first_column_ratio = first_column_ratio
	_grid.cell_typed.connect(
		func(key: Array, text: String) -> void: edit_wanted.emit("type_into", key, text)
	)
	_name.text_submitted.connect(_ask.bind(actions.keys()[0]).unbind(1))
	for action: String in actions:
		var button := Button.new()
		button.name = action
		button.text = actions[action]
		button.icon = get_theme_icon(&"Remove" if action == "remove" else &"Add", &"EditorIcons")
		button.pressed.connect(_ask.bind(action))
		$Tools.add_child(button)
	$Tools/Hint.move_to_front()


func show_grid(grid: FairwayRecords.FairwayGrid) -> void:
	_grid.show_grid(grid)
	_grid.visible = not grid.rows.is_empty()
	$Empty.visible = grid.rows.is_empty()


func _ask(action: String) -> void:
	edit_wanted.emit(action, _grid.get_selected_key(), _name.text)
	_name.clear()
