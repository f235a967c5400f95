class_name Twist
extends RefCounted
## One thing that a showpiece asks besides mowing. A plan names its twists, each a script in this
## folder, and places them with marks.

var id: StringName
## All that changes. Its length never does, and any values in it must be safe.
var state := PackedInt32Array()

var _garden: Garden
var _grass: GrassGrid
var _toolbox: Toolbox


func set_up(twist_id: StringName, garden: Garden, grass: GrassGrid, toolbox: Toolbox) -> void:
	id = twist_id
	_garden = garden
	_grass = grass
	_toolbox = toolbox
	_begin()


## Called once a tick, after the mowers have moved. [param clock] is the job's, in ticks.
func step(_mowers: Array[MowerState], _clock: int, _events: Array[MowEvent]) -> void:
	pass


## How much has been done, out of how much.
func progress() -> Vector2i:
	return Vector2i.ZERO


## From 0 to 1. It is 1 while nothing has been asked.
func score() -> float:
	var done := progress()
	return clampf(float(done.x) / done.y, 0.0, 1.0) if done.y > 0 else 1.0


func _begin() -> void:
	pass
