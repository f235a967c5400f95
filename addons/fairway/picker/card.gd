@tool
extends Button
## One preset, or Custom: a picture or a gauge, its name, and what to expect.

const FairwayGauge := preload("gauge.gd")
## A card without a description lists this many of the dials' rows.
const _MAX_FACTS := 3
## Heights in font sizes, alone on a row of cards and among several rows.
const _ROOMY_ART := 6.0
const _TIGHT_ART := 2.0

var _title := ""
var _description := ""
var _level_label := ""
## Pairs of a row's label and its value.
var _facts: Array[PackedStringArray] = []
var _is_compact := false
var _is_tight := false

@onready var _gauge: FairwayGauge = %Gauge


func _ready() -> void:
	$Content.minimum_size_changed.connect(_fit)
	resized.connect(_fit, CONNECT_DEFERRED)
	_fit()


func _draw() -> void:
	if button_pressed:  # a tick, so that the choice does not rest on colour alone
		var unit := get_theme_default_font_size() / 16.0
		var tick := PackedVector2Array([Vector2(-29, 19), Vector2(-23, 25), Vector2(-13, 13)])
		var place := Transform2D(0.0, Vector2.ONE * unit, 0.0, Vector2(size.x, 0))
		draw_polyline(place * tick, %Title.get_theme_color(&"font_color"), 2.5 * unit, true)


func show_preset(preset: Dictionary, dials: Array, rank: int, ranks: int) -> void:
	_title = preset.label
	_description = preset.description
	_level_label = preset.level_label if preset.level_label != preset.label else ""
	for dial: Dictionary in dials:
		for row: Dictionary in dial.rows:
			_facts.append(PackedStringArray([row.label, row.texts[preset.name]]))
	_facts = _facts.slice(0, _MAX_FACTS)
	_gauge.show_rank(rank, ranks)


func show_custom(description: String) -> void:
	_title = "Custom"
	_description = description


func set_picture(picture: Texture2D) -> void:
	%Picture.texture = picture
	_gauge.visible = picture == null


## A tight card leaves its words to `get_about()`.
func set_room(is_only_row: bool, is_tight: bool) -> void:
	var height := _ROOMY_ART if is_only_row else _TIGHT_ART
	%Art.custom_minimum_size.y = height * get_theme_default_font_size()
	for side: String in ["margin_top", "margin_bottom"]:
		$Content.add_theme_constant_override(side, 4 if is_tight else 10)
	_is_tight = is_tight
	_show_parts()


## A compact card shows only its name, to make room for the dials.
func show_state(is_chosen: bool, is_compact: bool) -> void:
	set_pressed_no_signal(is_chosen)
	var facts := _facts.map(
		func(fact: PackedStringArray) -> String: return "%s: %s" % [atr(fact[0]), atr(fact[1])]
	)
	%Title.text = get_title()
	%Level.text = atr(_level_label)
	%Description.text = atr(_description) if _description else "\n".join(facts)
	_is_compact = is_compact
	_show_parts()
	accessibility_name = %Title.text
	accessibility_description = %Description.text


func get_title() -> String:
	return atr(_title)


## The level's name and the description, on one line.
func get_about() -> String:
	return " · ".join(("%s\n%s" % [%Level.text, %Description.text]).split("\n", false))


func _show_parts() -> void:
	%Art.visible = not _is_compact
	for label: Label in [%Level, %Description]:
		label.visible = not (_is_compact or _is_tight) and label.text != ""


## A Button does not grow around its children.
func _fit() -> void:
	custom_minimum_size.y = $Content.get_combined_minimum_size().y
	$Content.size = size
