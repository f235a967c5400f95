@tool
extends HBoxContainer
## One dial under Custom, with a button for each level.

signal turned(dial: String, level: String)

const FairwayOptions := preload("options.gd")

var _dial: Dictionary
var _labels: Dictionary[String, String] = {}
var _level := ""

@onready var _levels: FairwayOptions = %Levels


func show_dial(dial: Dictionary, presets: Array, icon: Texture2D) -> void:
	_dial = dial
	for preset: Dictionary in presets:
		_labels[preset.name] = preset.level_label
	%Icon.texture = icon
	%Icon.visible = icon != null
	%Label.text = dial.label
	_levels.offer(_labels)
	_levels.chosen.connect(func(level: String) -> void: turned.emit(dial.name, level))


## A dial without a description shows its rows' values in its place.
func show_level(level: String) -> void:
	_level = level
	_levels.show_chosen(level)
	var facts: Array = _dial.rows.map(
		func(row: Dictionary) -> String: return "%s: %s" % [atr(row.label), atr(row.texts[level])]
	)
	%Description.text = atr(_dial.description) if _dial.description else " · ".join(facts)
	%Description.tooltip_text = "\n".join(facts)


func set_tight(is_tight: bool) -> void:
	%Icon.custom_minimum_size = Vector2.ONE * (24 if is_tight else 34)
	%Description.max_lines_visible = 3 if is_tight else 2
	var share := clampf(_labels.size() * 0.5 - 0.7, 0.5, 3.0)
	_levels.size_flags_stretch_ratio = share * (1.25 if is_tight else 1.0)


## Such as "Enemies Hard", translated.
func get_setting() -> String:
	return "%s %s" % [atr(_dial.label), atr(_labels[_level])]
