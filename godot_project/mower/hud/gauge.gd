class_name Gauge
extends Control
## A dial with a needle, a hatched warning arc and a caption. Values run from 0 to 1.

const _SWEEP := PI * 1.2
const _START := -PI / 2.0 - _SWEEP / 2.0
const _RADIUS := 29.0
const _PIVOT := Vector2(42, 36)

@export var caption := ""
## The caption while the needle is in the warning arc.
@export var warning := ""
@export var warning_from := 0.75

var value := 0.0:
	set(to):
		value = clampf(to, 0.0, 1.0)
		_needle.rotation = _START + _SWEEP * value
		$Caption.text = warning if value > warning_from else caption

## It moves every tick, so it has a layer of its own, above the HUD's kept picture.
var _needle: Sprite2D


func _ready() -> void:
	var art := Sketch.new()
	for step in 24:
		var from := Vector2.from_angle(_START + _SWEEP * step / 24.0) * _RADIUS
		var to := Vector2.from_angle(_START + _SWEEP * (step + 1) / 24.0) * _RADIUS
		if step / 24.0 < warning_from:
			art.line([from, to], Palette.GRASS, 7)
		elif step % 2 == 1:
			art.line([to * 0.86, to * 1.14], Palette.CLAY, 4.5)
	art.disc(Vector2.ZERO, 5, Palette.INK)
	var face := art.sprite(Rect2().grow(38))
	face.position = _PIVOT
	add_child(face)
	move_child(face, 0)
	var needle := Sketch.new()
	needle.line([Vector2.ZERO, Vector2(_RADIUS - 3.0, 0)], Palette.INK, 3)
	_needle = needle.sprite(Rect2(-4, -4, 36, 8))
	$Live.add_child(_needle)
	value = 0.0
	set_notify_transform(true)
	_place_needle()


func _notification(what: int) -> void:
	if _needle and what in [NOTIFICATION_TRANSFORM_CHANGED, NOTIFICATION_VISIBILITY_CHANGED]:
		_place_needle()


func _place_needle() -> void:
	_needle.position = global_position + _PIVOT
	_needle.visible = is_visible_in_tree()
