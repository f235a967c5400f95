class_name GardenShape
extends RefCounted
## A box with rounded corners, in centimetres. A [GardenOutline] is any other shape.

var kind: StringName
var centre: Vector2i
var half: Vector2i
var radius: int
## The colour that the designer gave it, if any. The simulation never reads it.
var tint := Color.TRANSPARENT


func _init(of_kind: StringName, at: Vector2i, half_size: Vector2i, corner: int = 0) -> void:
	kind = of_kind
	centre = at
	half = half_size
	radius = mini(corner, mini(half.x, half.y))


func rect() -> Rect2i:
	return Rect2i(centre - half, half * 2)


func grown(by: int) -> GardenShape:
	# Naming its own class here would make the script hold itself, which can leak at exit.
	return get_script().new(kind, centre, half + Vector2i(by, by), radius + by)


## How far a point lies outside the shape; negative inside.
func distance(point: Vector2i) -> int:
	var past := (point - centre).abs() - half + Vector2i(radius, radius)
	return MowMath.length(past.max(Vector2i.ZERO)) + mini(maxi(past.x, past.y), 0) - radius


## The cells of this size that it covers, as boxes of cells.
func runs(cell_cm: int) -> Array[Rect2i]:
	var covered: Array[Rect2i] = []
	for row in range(maxi((centre.y - half.y) / cell_cm, 0), (centre.y + half.y) / cell_cm + 1):
		var reach := _half_width_at(row * cell_cm + cell_cm / 2)
		if reach >= 0:
			covered.append(_run(centre.x - reach, centre.x + reach, row, cell_cm))
	return covered


## The parts that a mower bumps into, each with its own [method push_out].
func pieces() -> Array[GardenShape]:
	return [self]


## Moves a circle just clear of the shape. Its centre and the result are in fine units.
func push_out(point: Vector2i, clearance_cm: int) -> Vector2i:
	var core := (half - Vector2i(radius, radius)) * MowMath.FINE_PER_CM
	var middle := centre * MowMath.FINE_PER_CM
	return _away_from(point.clamp(middle - core, middle + core), point, radius + clearance_cm)


func _away_from(nearest: Vector2i, point: Vector2i, wanted_cm: int) -> Vector2i:
	var away := point - nearest
	var wanted := wanted_cm * MowMath.FINE_PER_CM
	if absi(away.x) >= wanted or absi(away.y) >= wanted:
		return point
	var gap := MowMath.length(away)
	if gap >= wanted or gap == 0:
		return point
	return nearest + Vector2i(away.x * wanted / gap, away.y * wanted / gap)


## Half the shape's width on a row, or -1 where the row misses it.
func _half_width_at(y: int) -> int:
	var rise := absi(y - centre.y) - (half.y - radius)
	if rise > radius:
		return -1
	if rise <= 0:
		return half.x
	return half.x - radius + int(sqrt(radius * radius - rise * rise))


func _run(from_cm: int, to_cm: int, row: int, cell_cm: int) -> Rect2i:
	var left := (from_cm + cell_cm / 2) / cell_cm
	return Rect2i(left, row, (to_cm + cell_cm / 2) / cell_cm - left, 1)
