class_name Gauge
extends Control
## A dial with a needle, a hatched warning arc and a caption. Values run from 0 to 1.

const _SWEEP := PI * 1.2
const _START := -PI / 2.0 - _SWEEP / 2.0
const _RADIUS := 29.0

@export var caption := ""
## The caption while the needle is in the warning arc.
@export var warning := ""
@export var warning_from := 0.75

var value := 0.0:
	set(to):
		value = clampf(to, 0.0, 1.0)
		$Needle.rotation = _START + _SWEEP * value
		$Caption.text = warning if value > warning_from else caption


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
	face.position = $Needle.position
	add_child(face)
	move_child(face, 0)
	var needle := Sketch.new()
	needle.line([Vector2.ZERO, Vector2(_RADIUS - 3.0, 0)], Palette.INK, 3)
	$Needle.add_child(needle.sprite(Rect2(-4, -4, 36, 8)))
	value = 0.0
