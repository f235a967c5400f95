class_name Debris
extends RefCounted
## One thing lying in the lawn.

const _HOSE_LINKS := 22
const _HOSE_LINK_CM := 10

var kind: StringName
var shape: GardenShape
## A hose's path, in centimetres.
var links: Array[Vector2i] = []
## What a piece of the kind "loose" or "animal" is.
var thing: JobViews.Thing


func _init(of_kind: StringName, at: Vector2i, salt: int) -> void:
	kind = of_kind
	var half := Vector2i(4, 4)
	if kind == &"slab":
		half = Vector2i(22, 19)
	elif kind == &"root":
		half = Vector2i(32, 9) if MowMath.roll(salt, 3) < 600 else Vector2i(9, 32)
	elif kind == &"loose" or kind == &"animal":
		half = Vector2i(10, 10)
	elif kind == &"hose":
		half = Vector2i.ONE * (_HOSE_LINKS * _HOSE_LINK_CM / 2 + 15)
		_uncoil(at, salt)
	shape = GardenShape.new(kind, at, half, 8)


## Slabs and roots stay where they are, and no grass grows on them.
func is_fixed() -> bool:
	return kind == &"slab" or kind == &"root"


func can_be_cleared() -> bool:
	return not is_fixed() and kind != &"find" and kind != &"animal"


## The point of the piece to reach for, from a point in centimetres.
func nearest_to(point: Vector2i) -> Vector2i:
	var nearest := shape.centre if links.is_empty() else links[0]
	for link in links:
		if link.distance_squared_to(point) < nearest.distance_squared_to(point):
			nearest = link
	return nearest


func distance(point: Vector2i) -> int:
	if links.is_empty():
		return shape.distance(point)
	return MowMath.length(nearest_to(point) - point)


func _uncoil(at: Vector2i, salt: int) -> void:
	var heading := MowMath.roll(salt, 4) * MowMath.TURN / 1000
	for link in _HOSE_LINKS + 1:
		var wiggle := MowMath.along(link * 4700 + salt, 20).y
		var run := MowMath.along(heading, (link - _HOSE_LINKS / 2) * _HOSE_LINK_CM)
		links.append(at + run + MowMath.along(heading + MowMath.QUARTER_TURN, wiggle))
