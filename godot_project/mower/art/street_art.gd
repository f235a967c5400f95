class_name StreetArt
extends RefCounted
## What lies around the plot: the neighbours' land, what the plan puts there, and the boundary.

var _art: Sketch
var _grounds: Grounds


func _init(art: Sketch, grounds: Grounds) -> void:
	_art = art
	_grounds = grounds


func draw() -> void:
	var features := FeatureArt.new(_art, _grounds)
	dim()
	features.lay(_grounds.garden.beyond)
	boundary()
	features.raise(_grounds.garden.beyond)


## Dims the neighbours' grass, so that the lawn to be cut stands out.
func dim() -> void:
	frame(_grounds.view, Color("1d5240", 0.42))


## Fills a box, all but the plot.
func frame(outer: Rect2, color: Color) -> void:
	var plot := PackedVector2Array(_grounds.garden.outside.points)
	var corner := outer.position
	# Round the box one way, then in along a slit and round the plot the other way.
	var keyhole := PackedVector2Array([plot[0], corner, Vector2(corner.x, outer.end.y), outer.end])
	keyhole.append_array([Vector2(outer.end.x, corner.y), corner])
	_art.polygon(keyhole + plot, color)


func boundary() -> void:
	FenceArt.new(_art, _grounds).boundary()
