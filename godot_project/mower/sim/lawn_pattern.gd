class_name LawnPattern
extends RefCounted
## Which way a client wants the grass laid. A way is a heading in 256ths of a turn.

## A way fits if the sine of its error, in thousandths, is under this: about 20 degrees.
const _LEEWAY := 345

## One of [constant JobOrder.PATTERNS], or "".
var id: String
## The middle of the rings, in centimetres.
var centre: Vector2i

var _directions: Array[Vector2i] = []


func _init(pattern_id: String, garden: Garden) -> void:
	id = pattern_id
	centre = garden.size / 2
	for way in 256:
		_directions.append(MowMath.direction(way << 8))


static func way_of(heading: int) -> int:
	return ((heading + 128) >> 8) & 255


## A vector along the wanted stripe at a point, either way. Checks take both of the garden's axes.
func along(point: Vector2i, way: int) -> Vector2i:
	match id:
		"diagonals":
			return Vector2i(1000, 1000)
		"rings":
			return Vector2i(centre.y - point.y, point.x - centre.x)
	return Vector2i(0, 1000) if (way + 32) & 64 else Vector2i(1000, 0)


func fits(point: Vector2i, way: int) -> bool:
	var wanted := along(point, way)
	var across := wanted.x * _directions[way].y - wanted.y * _directions[way].x
	return absi(across) * 1000 <= MowMath.length(wanted) * MowMath.ONE * _LEEWAY
