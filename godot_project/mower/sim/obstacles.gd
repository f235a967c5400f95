class_name Obstacles
extends RefCounted
## A yard's solid things, filed by where they are, so that a question reads only those nearby.

## Nothing further away than this is noticed.
const REACH_CM := 80

const _SQUARE_CM := 50
const _CELL_CM := 5

var _yard: Rect2i
var _squares_across: int
## For each square of the yard, the pieces that are within reach of it.
var _near: Array[Array] = []
## White where a cell is inside something solid.
var _inside: Image


func _init(size: Vector2i) -> void:
	_yard = Rect2i(Vector2i.ZERO, size)
	_squares_across = size.x / _SQUARE_CM + 1
	for square in _squares_across * (size.y / _SQUARE_CM + 1):
		_near.append([])
	_inside = Image.create_empty(size.x / _CELL_CM, size.y / _CELL_CM, false, Image.FORMAT_R8)


func add(shape: GardenShape) -> void:
	for run in shape.runs(_CELL_CM):
		_inside.fill_rect(run, Color.WHITE)
	for piece in shape.pieces():
		var box := piece.rect().grow(REACH_CM).intersection(_yard)
		for y in range(box.position.y / _SQUARE_CM, box.end.y / _SQUARE_CM + 1):
			for x in range(box.position.x / _SQUARE_CM, box.end.x / _SQUARE_CM + 1):
				_near[y * _squares_across + x].append(piece)


## How far a point is from anything solid, up to [constant REACH_CM]; negative inside something.
func clearance(point: Vector2i) -> int:
	if not _yard.has_point(point) or _inside.get_pixelv(point / _CELL_CM).r > 0.0:
		return -1
	var nearest := REACH_CM
	for piece: GardenShape in _pieces_near(point):
		nearest = mini(nearest, piece.distance(point))
	return nearest


## Moves a circle just clear of what it touches. Its centre and the result are in fine units.
func push_out(point: Vector2i, radius_cm: int) -> Vector2i:
	var margin := Vector2i.ONE * radius_cm * MowMath.FINE_PER_CM
	point = point.clamp(margin, _yard.size * MowMath.FINE_PER_CM - margin)
	for piece: GardenShape in _pieces_near(point / MowMath.FINE_PER_CM):
		point = piece.push_out(point, radius_cm)
	return point


func _pieces_near(point: Vector2i) -> Array:
	return _near[point.y / _SQUARE_CM * _squares_across + point.x / _SQUARE_CM]
