class_name GardenShape
extends RefCounted
## A box with rounded corners, in centimetres: the one shape that gardens are made of.

var kind: StringName
var centre: Vector2i
var half: Vector2i
var radius: int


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


## Half the shape's width on a row, or -1 where the row misses it.
func half_width_at(y: int) -> int:
	var rise := absi(y - centre.y) - (half.y - radius)
	if rise > radius:
		return -1
	if rise <= 0:
		return half.x
	return half.x - radius + int(sqrt(radius * radius - rise * rise))


## Moves a circle just clear of the shape. Its centre and the result are in fine units.
func push_out(point: Vector2i, clearance_cm: int) -> Vector2i:
	var core := (half - Vector2i(radius, radius)) * MowMath.FINE_PER_CM
	var middle := centre * MowMath.FINE_PER_CM
	var nearest := point.clamp(middle - core, middle + core)
	var away := point - nearest
	var wanted := (radius + clearance_cm) * MowMath.FINE_PER_CM
	if absi(away.x) >= wanted or absi(away.y) >= wanted:
		return point
	var gap := MowMath.length(away)
	if gap >= wanted or gap == 0:
		return point
	return nearest + Vector2i(away.x * wanted / gap, away.y * wanted / gap)
