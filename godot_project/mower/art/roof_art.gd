class_name RoofArt
extends RefCounted
## A house's roof, with its chimney and attic windows.

const _TRIM := Color("fffaf0")
const _GLASS := Color("9fd0e8")

var _art: Sketch
var _looks: GardenLooks
var _roof: Rect2
var _ridge_y: float


func _init(art: Sketch, house: Rect2, looks: GardenLooks) -> void:
	_art = art
	_looks = looks
	_roof = house.grow_individual(14, 4, 14, 12 - Garden.WALL_HEIGHT)
	_ridge_y = _roof.position.y + _roof.size.y * 0.3


func draw() -> void:
	match _looks.roofing:
		"thatch":
			_thatch()
		"flat":
			_flat()
		"tin":
			_tin()
			_hips()
		_:
			_tiles()
			_hips()


func draw_attic() -> void:
	for dormer in _looks.dormers:
		var across := (dormer + 0.5) / _looks.dormers
		_dormer(Vector2(_roof.position.x + _roof.size.x * across, _roof.end.y - 36))
	if _looks.roofing == "flat":
		return
	var stack := Rect2(_roof.end.x - 190, _ridge_y - 34, 62, 84)
	_art.shadow(stack, 3, 70)
	_art.box(stack, Color("7d4636"))
	for brick in 21:
		var at := stack.position + Vector2(brick % 3 * 20.5 + 1, brick / 3 * 12)
		_art.box(Rect2(at, Vector2(19, 10.5)), _art.vary(Color("b9644a"), 0.1), 1)
	_art.box(Rect2(stack.position - Vector2(5, 34), Vector2(72, 42)), Color("cfc8b8"), 4)
	_art.oval(stack.position + Vector2(31, -14), Vector2(18, 12), Color("3a3030"))


func _tiles() -> void:
	_art.box(_roof, _looks.roof.darkened(0.35), 6)
	var counts := Vector2i((_roof.size / Vector2(30, 22)).round())
	var tile := _roof.size / Vector2(counts)
	for row in range(counts.y - 1, -1, -1):
		var y := _roof.position.y + row * tile.y
		var tone := _looks.roof.lightened(0.14 - 0.15 * row / counts.y)
		tone = tone if y > _ridge_y - 11.0 else _looks.roof.darkened(0.2)
		_art.box(Rect2(_roof.position.x, y + 8, _roof.size.x, 23), Color(Sketch.SHADE, 0.2), 6)
		for column in counts.x + row % 2:
			var at := Vector2(_roof.position.x + (column - (row % 2) * 0.5) * tile.x, y)
			_art.box(Rect2(at, tile + Vector2(-1, 6)).intersection(_roof), _art.vary(tone, 0.06), 7)


func _tin() -> void:
	var ribs := int(_roof.size.x / 13.0)
	for rib in ribs:
		var at := _roof.position + Vector2(_roof.size.x * rib / ribs, 0)
		var sheet := _looks.roof.lightened(rib % 2 * 0.14 + rib / 8 % 3 * 0.03)
		_art.box(Rect2(at, Vector2(_roof.size.x / ribs + 0.6, _roof.size.y)), sheet)
	_art.box(_roof.grow_side(SIDE_BOTTOM, _ridge_y - _roof.end.y), Color(Sketch.SHADE, 0.22))


## The sloping ends, the ridge and the gutter.
func _hips() -> void:
	var ridge := PackedVector2Array()
	for side: float in [1.0, -1.0]:
		var x := _roof.position.x if side > 0.0 else _roof.end.x
		ridge.append(Vector2(x + side * 105.0, _ridge_y))
		var hip: Array[Vector2] = [Vector2(x, _roof.position.y), ridge[-1], Vector2(x, _roof.end.y)]
		_art.polygon(hip, Color(1, 1, 0.9, 0.14) if side > 0.0 else Color(Sketch.SHADE, 0.3))
		_art.line(hip, _looks.roof.lightened(0.2), 9)
	_art.line(ridge, _looks.roof.lightened(0.25), 13)
	_art.box(Rect2(_roof.position.x - 3, _roof.end.y - 9, _roof.size.x + 6, 11), _TRIM, 5)


func _thatch() -> void:
	var straw := _looks.roof
	_art.box(_roof.grow_individual(6, 0, 6, 16), straw.darkened(0.35), 44)
	_art.box(_roof.grow(3), straw, 44)
	for wisp in int(_roof.get_area() / 190.0):
		var at := _art.inside(_roof.grow(-14))
		var splay := PI / 2.0 - (at.x - _roof.get_center().x) / _roof.size.x * 0.7
		var tone := straw.darkened(0.16 if at.y < _ridge_y else (at.y - _ridge_y) / 1500.0)
		_art.oval(at, Vector2(15, 2), _art.vary(tone, 0.18), splay)
	var cap := Rect2(_roof.position.x + 30, _ridge_y - 24, _roof.size.x - 60, 44)
	var scallops := Spread.along([cap.position + Vector2(8, 42), cap.end - Vector2(8, 2)], 46)
	for layer in 2:
		for place in scallops:
			_art.disc(
				place.origin + Vector2(0, 5 - layer * 5), 22, straw.darkened(0.4 - layer * 0.25)
			)
	_art.box(cap, straw.darkened(0.15), 18)
	for place in scallops:
		for lean: float in [-0.7, 0.7]:
			var spar := Transform2D(lean, place.origin - Vector2(0, 20))
			_art.slab(spar, Vector2(50, 2.5), straw.darkened(0.45))


func _flat() -> void:
	_art.box(_roof, _TRIM, 4)
	_art.box(_roof.grow(-14), _looks.roof.darkened(0.2), 2)
	_art.box(_roof.grow_individual(-22, -24, -14, -14), _looks.roof)
	for panel in int(_roof.size.x / 190.0):
		var glass := Rect2(_roof.position + Vector2(50 + panel * 180, 70), Vector2(150, 0))
		glass.size.y = _roof.size.y - 130.0
		_art.shadow(glass, 3, 22)
		_art.box(glass, _TRIM, 4)
		_art.box(glass.grow(-6), _GLASS if panel % 3 == 0 else Color("2c4478"), 2)
		var gleam := glass.get_center()
		_art.line([gleam + Vector2(-28, 26), gleam + Vector2(24, -26)], Color(1, 1, 1, 0.3), 12)


func _dormer(sill: Vector2) -> void:
	var face := Rect2(sill - Vector2(44, 78), Vector2(88, 78))
	var peak := sill - Vector2(0, 112)
	_art.shadow(face, 3, 40)
	for side: float in [-1.0, 1.0]:
		var eave := sill + Vector2(side * 56, -70)
		var back := Vector2(0, -34)
		_art.polygon(
			[peak, eave, eave + back, peak + back], _looks.roof.darkened(0.1 + side * 0.16)
		)
	_art.box(face, _looks.wall)
	_art.polygon([peak, face.position, Vector2(face.end.x, face.position.y + 1)], _looks.wall)
	_art.line([sill + Vector2(-54, -70), peak, sill + Vector2(54, -70)], _TRIM, 7)
	_art.box(face.grow(-11), _TRIM, 3)
	for side: float in [-26.0, 2.0]:
		var pane := Rect2(sill + Vector2(side, -61), Vector2(24, 44))
		_art.box(pane, Color("ffd98a") if _looks.lit else _GLASS)
