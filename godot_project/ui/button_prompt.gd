class_name ButtonPrompt
extends HBoxContainer
## A key or button and what it does. It follows the last used device and the player's bindings.

@export var action := "ui_accept":
	set(value):
		action = value
		_refresh()
@export var text := "":
	set(value):
		text = value
		_refresh()
## Outlined light text, for use straight over the lawn or the backdrop.
@export var over_art := false:
	set(value):
		over_art = value
		_refresh()
## The least width of the key's cap, to line up a column of prompts.
@export var cap_width := 28.0


func _ready() -> void:
	$Cap.custom_minimum_size.x = cap_width
	Controls.changed.connect(_refresh)
	_refresh()


func _refresh() -> void:
	if not is_node_ready():
		return
	$Cap.text = Controls.get_prompt(action)
	$Cap.theme_type_variation = &"PadCap" if Controls.device == "gamepad" else &"KeyCap"
	$Text.text = text
	$Text.visible = not text.is_empty()
	$Text.theme_type_variation = &"HudLabel" if over_art else &""
