@tool
class_name PlanFrame
extends RefCounted
## Turns a plan's positions into a garden's. Each is rounded before any arithmetic, so every machine
## lays out the same garden.

var _origin: Vector2i
var _permille: int


func _init(origin := Vector2i.ZERO, permille := 1000) -> void:
	_origin = origin
	_permille = permille


func place(point: Vector2) -> Vector2i:
	return (Vector2i(point.round()) - _origin) * _permille / 1000


func enlarge(length: int) -> int:
	return length * _permille / 1000
