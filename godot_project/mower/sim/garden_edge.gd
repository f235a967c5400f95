class_name GardenEdge
extends GardenShape
## One straight side of a [GardenOutline].

var _from: Vector2i
var _along: Vector2i


func _init(from: Vector2i, to: Vector2i) -> void:
	super(&"edge", (from + to) / 2, (to - from).abs() / 2 + Vector2i.ONE)
	_from = from
	_along = to - from


func distance(point: Vector2i) -> int:
	return MowMath.length(point - _nearest(point, 1))


func push_out(point: Vector2i, clearance_cm: int) -> Vector2i:
	return _away_from(_nearest(point, MowMath.FINE_PER_CM), point, clearance_cm)


## The point and the result have [param units] to a centimetre.
func _nearest(point: Vector2i, units: int) -> Vector2i:
	var offset := point - _from * units
	var whole := _along.length_squared()
	var part := clampi(offset.x * _along.x + offset.y * _along.y, 0, whole * units)
	return _from * units + Vector2i(_along.x * part / whole, _along.y * part / whole)
