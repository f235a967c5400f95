class_name StreetArt
extends RefCounted
## What lies around the yard: its boundary, the drive and car, and the road.

const _PAINTS: Array[Color] = [
	Color("d9483b"), Color("3d7fc4"), Color("f2c94c"), Color("5fb3a1"), Color("ece8df")
]
const _DRIVE_BEHIND := 900.0
const _PAVEMENT_FROM := 46.0
const _PAVEMENT_WIDTH := 130.0

var _art: Sketch
var _garden: Garden
var _looks: GardenLooks
var _view: Rect2
var _yard: Rect2
var _drive: Rect2


## The drive beside the yard; empty if there is no car.
static func drive_of(garden: Garden) -> Rect2:
	if not garden.car:
		return Rect2()
	var corner := Vector2(garden.car.centre.x - Garden.DRIVE_WIDTH / 2.0, -_DRIVE_BEHIND)
	return Rect2(
		corner, Vector2(Garden.DRIVE_WIDTH, _DRIVE_BEHIND + garden.size.y + _PAVEMENT_FROM)
	)


func _init(art: Sketch, garden: Garden, looks: GardenLooks, view: Rect2) -> void:
	_art = art
	_garden = garden
	_looks = looks
	_view = view
	_yard = Rect2(Vector2.ZERO, garden.size)
	_drive = drive_of(garden)


func draw() -> void:
	dim()
	_road()
	if _garden.car:
		_driveway()
		_car(_garden.car.rect(), _art.pick(_PAINTS))
	boundary()


## Dims the neighbours' grass, so that the lawn to be cut stands out.
func dim() -> void:
	frame(_view, Color("1d5240", 0.42))


## Fills a box, all but the yard.
func frame(outer: Rect2, color: Color) -> void:
	_art.box(Rect2(outer.position, Vector2(-outer.position.x, outer.size.y)), color)
	_art.box(Rect2(_yard.end.x, outer.position.y, outer.end.x - _yard.end.x, outer.size.y), color)
	_art.box(Rect2(0, outer.position.y, _yard.size.x, -outer.position.y), color)
	_art.box(Rect2(0, _yard.end.y, _yard.size.x, outer.end.y - _yard.end.y), color)


func _road() -> void:
	var left := _view.position.x
	var top := _yard.end.y + _PAVEMENT_FROM
	var kerb := top + _PAVEMENT_WIDTH
	_art.box(Rect2(left, _yard.end.y, _view.size.x, _PAVEMENT_FROM), Color("4a6b38"))
	_art.box(Rect2(left, kerb, _view.size.x, _view.size.y), Color("565c68"))
	for grit in int(_view.size.x / 3.0):
		var spot := _art.inside(Rect2(left + 9, kerb, _view.size.x - 18, _view.end.y - kerb - 6))
		_art.disc(spot, 1.7, _art.vary(Color("5d636f"), 0.16))
	_art.box(Rect2(left, kerb, _view.size.x, 26), Color(Sketch.SHADE, 0.2))
	_art.box(Rect2(left, top, _view.size.x, _PAVEMENT_WIDTH + 15), Color("a09c92"))
	for column in int(_view.size.x / 66.0) + 2:
		var x := left + column * 66.0
		for row in 2:
			_art.box(
				Rect2(x - row * 33, top + row * 65 + 1, 64, 63), _art.vary(Color("c9c4b6"), 0.04), 3
			)
		_art.box(Rect2(x - 12, kerb + 1, 65, 14), _art.vary(Color("e0dccf"), 0.04), 2)
		if column % 3 == 1:
			_art.box(Rect2(x, kerb + 215, 100, 10), Color("e9e4d2"), 3)
	var drain := Rect2(_yard.size.x * 0.3, kerb + 20, 56, 32)
	_art.box(drain, Color("363b44"), 3)
	for bar in 6:
		_art.box(Rect2(drain.position + Vector2(5 + bar * 8.4, 4), Vector2(4, 24)), Color("6b7280"))


func _driveway() -> void:
	_art.box(_drive, Color("8f897d"))
	for row in int(_drive.size.y / 42.0) + 1:
		for column in 6:
			var at := _drive.position + Vector2((column - (row % 2) * 0.5) * 58.0, row * 42.0)
			var block := Rect2(at, Vector2(58, 42)).intersection(_drive).grow(-1.2)
			if block.has_area():
				_art.box(block, _art.vary(Color("b5ad9d"), 0.05), 4)


func _car(body: Rect2, paint: Color) -> void:
	var glass := Color("2c4458")
	var middle := body.get_center()
	_art.shadow(body, 44, 70, 0.45)
	for side: float in [-1.0, 1.0]:
		for axle: float in [-118.0, 112.0]:
			_art.oval(middle + Vector2(side * 79, axle), Vector2(11, 32), Color("23272e"))
		_art.oval(
			middle + Vector2(side * 92, -62), Vector2(13, 7), paint.darkened(0.15), side * 0.3
		)
	_art.box(body, paint.darkened(0.24), 48)
	_art.box(body.grow_individual(-4, -3, -8, -6), paint, 44)
	_art.box(Rect2(middle + Vector2(-48, -172), Vector2(92, 80)), paint.lightened(0.1), 26)
	_art.box(Rect2(middle + Vector2(-69, -84), Vector2(136, 226)), glass, 34)
	_art.line([middle + Vector2(-34, -44), middle + Vector2(-10, -72)], Color(1, 1, 1, 0.25), 12)
	for side: float in [-1.0, 1.0]:
		_art.line([middle + Vector2(side * 50, -28), middle + Vector2(side * 64, -70)], paint, 7)
		_art.line([middle + Vector2(side * 50, 94), middle + Vector2(side * 62, 130)], paint, 9)
		_art.line([middle + Vector2(side * 50, 34), middle + Vector2(side * 70, 34)], paint, 7)
		_art.oval(middle + Vector2(side * 54, -174), Vector2(17, 8), Color("fff6d5"), side * 0.5)
		_art.oval(middle + Vector2(side * 55, 176), Vector2(15, 6), Color("b3261e"), side * -0.5)
	_art.box(Rect2(middle + Vector2(-55, -36), Vector2(109, 138)), paint.lightened(0.14), 20)
	_art.box(Rect2(middle + Vector2(-45, -24), Vector2(14, 112)), Color(1, 1, 1, 0.22), 7)


func boundary() -> void:
	var edge := _yard.grow(24.0 if _looks.boundary == &"hedge" else 10.0)
	var bottom_left := Vector2(edge.position.x, edge.end.y)
	var top_right := Vector2(edge.end.x, edge.position.y)
	_run(edge.position, Vector2(_garden.wall.x, edge.position.y))
	_run(Vector2(_garden.wall.y, edge.position.y), top_right)
	_run(edge.position, bottom_left)
	_run(top_right, edge.end)
	var gate := Vector2(_garden.door_x, edge.end.y)
	_art.box(Rect2(gate.x - 52, _yard.end.y, 104, _PAVEMENT_FROM), FeatureArt.STONE)
	_run(bottom_left, gate - Vector2(72, 0))
	_run(gate + Vector2(72, 0), edge.end)
	gate.y = _yard.end.y + 10
	_art.shadow(Rect2(gate - Vector2(56, 4), Vector2(112, 8)), 2, 50)
	_art.line([gate - Vector2(56, 0), gate + Vector2(56, 0)], _looks.accent.darkened(0.2), 6)
	for pale in 7:
		_art.box(Rect2(gate + Vector2(pale * 15 - 50, -7), Vector2(10, 22)), _looks.accent, 4)
	for side: float in [-62.0, 62.0]:
		_post(gate + Vector2(side, 2), 11, Color("fffaf0"))


func _run(from: Vector2, to: Vector2) -> void:
	var length := from.distance_to(to)
	var strip := Rect2(from, Vector2.ZERO).expand(to)
	var across := (to - from).normalized().orthogonal().abs()
	if _looks.boundary == &"hedge":
		_art.shadow(strip.grow(24), 20, 70)
		_art.box(strip.grow(24), PlantArt.LEAVES[0].darkened(0.35), 16)
		for step in int(length / 34.0) + 1:
			var at := _art.near(from.move_toward(to, step * 34.0), 3)
			PlantArt.bush(_art, at, 29, PlantArt.LEAVES[0], false)
		return
	_art.shadow(strip.grow(9), 2, 55)
	var picket := _looks.boundary == &"picket"
	var stone := _looks.boundary == &"wall"
	var color := Color("fffaf0") if picket else (Color("cdbfa6") if stone else FeatureArt.WOOD)
	_art.box(strip.grow(10), Color("4a6b38") if picket else color.darkened(0.3))
	_art.line([from, to], color.darkened(0.25), 6)
	var pitch := 17.0 if picket else (38.0 if stone else 22.0)
	for step in int(length / pitch) + 1:
		var half := across * 11.0 + Vector2(across.y, across.x) * (5.0 if picket else pitch / 2 - 1)
		var piece := Rect2(from.move_toward(to, step * pitch) - half, half * 2.0)
		_art.box(piece, color.darkened(0.22), 4)
		_art.box(piece.grow_individual(0, 0, -1.5, -2), _art.vary(color, 0.06), 4)
	var posts := maxi(roundi(length / 190.0), 1)
	for post in posts + 1:
		_post(from.lerp(to, float(post) / posts), 15.0 if stone else 11.0, color)


func _post(at: Vector2, half: float, color: Color) -> void:
	var cap := Rect2(at, Vector2.ZERO).grow(half)
	_art.shadow(cap, 3, 24)
	_art.box(cap, color.darkened(0.18), 3)
	_art.box(cap.grow_individual(-1, -1, -4, -4), color.lightened(0.15), 3)
