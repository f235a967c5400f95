class_name KindArt
extends RefCounted
## Draws some of the [GardenKinds]. A subclass has `_lay_KIND(shape)` for what lies flat, and
## `_raise_KIND(shape, at)` for what stands up, which is drawn afterwards.

const SHADOW := Color(Sketch.SHADE, 0.3)

var _art: Sketch
var _garden: Garden
var _looks: GardenLooks
var _climate: Climate


func _init(art: Sketch, grounds: Grounds) -> void:
	_art = art
	_garden = grounds.garden
	_looks = grounds.looks
	_climate = grounds.climate


func lay(shape: GardenShape) -> void:
	if has_method("_lay_" + shape.kind):
		call("_lay_" + shape.kind, shape)


func raise(shape: GardenShape) -> void:
	if has_method("_raise_" + shape.kind):
		call("_raise_" + shape.kind, shape, Vector2(shape.centre))


func _tint(shape: GardenShape, usual: Color) -> Color:
	return shape.tint if shape.tint.a > 0.0 else usual


func _speckle(shape: GardenShape, cm2_each: float, size: float, color: Color) -> void:
	var tones: Array[Color] = [color.darkened(0.14), color.lightened(0.2), color.darkened(0.05)]
	var sparse := maxf(cm2_each, shape.rect().get_area() / 4500.0) * tones.size()
	for tone in tones.size():
		_art.discs(Spread.over(_art, shape, sparse, 4), size * (1.25 - tone * 0.25), tones[tone])
