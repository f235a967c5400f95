class_name AnimalArt
extends KindArt
## The creatures that keep still: in a field, on the water or in a border.

const _WHITE := Color("fffaf0")
const _DARK := Color("33302e")
const _BEAK := Color("f5962a")


func _raise_sheep(_shape: GardenShape, at: Vector2) -> void:
	var facing := _facing(at)
	_art.oval(at + Vector2(8, 26), Vector2(44, 16), SHADOW)
	for leg: float in [-20.0, -9.0, 11.0, 22.0]:
		_art.line([at + Vector2(leg, 10), at + Vector2(leg, 32)], _DARK, 6)
	var fleece := PackedVector2Array([at, at + Vector2(14, 0), at - Vector2(14, 0)])
	for curl in 10:
		fleece.append(at + Vector2.from_angle(curl * TAU / 10.0) * Vector2(28, 15))
	_art.discs(fleece, 13, _WHITE.darkened(0.14))
	_art.discs(Transform2D(0.0, Vector2(-1, -3)) * fleece, 11.5, _WHITE)
	_art.oval(at + Vector2(38 * facing, 2), Vector2(10, 14), _DARK, -0.4 * facing)
	_art.oval(at + Vector2(35 * facing, -8), Vector2(17, 4), _DARK)


func _raise_goose(shape: GardenShape, at: Vector2) -> void:
	_bird(at, Vector2(21, 12), 26, _tint(shape, _WHITE), _BEAK)


func _raise_hen(shape: GardenShape, at: Vector2) -> void:
	_art.disc(at + Vector2(12 * _facing(at), -20), 4.5, Color("e5382e"))
	_bird(at, Vector2(15, 12), 12, _tint(shape, Color("c9783a")), _BEAK)


func _raise_flamingo(_shape: GardenShape, at: Vector2) -> void:
	_art.line([at, at - Vector2(0, 40)], Color("e0567f"), 3)
	_bird(at - Vector2(0, 42), Vector2(20, 11), 36, Color("ff86ad"), _DARK)


func _bird(at: Vector2, body: Vector2, neck: float, plumage: Color, beak: Color) -> void:
	var facing := _facing(at)
	var head := at + Vector2(body.x * 0.8 * facing, -neck)
	_art.oval(at + Vector2(3, 6), body, SHADOW)
	_art.oval(at - Vector2(body.x * 0.9 * facing, 6), body * 0.5, plumage, 0.7 * facing)
	_art.oval(at, body, plumage)
	_art.oval(at - Vector2(3 * facing, 0), body * 0.6, plumage.darkened(0.12), 0.2 * facing)
	_art.line([at + Vector2(body.x * 0.6 * facing, -2), head], plumage, 7)
	_art.oval(head + Vector2(8 * facing, 2), Vector2(6, 2.8), beak, 0.3 * facing)
	_art.disc(head, 6, plumage)
	_art.disc(head + Vector2(2 * facing, -1), 1.3, _DARK)


func _facing(at: Vector2) -> float:
	return 1.0 if MowMath.roll(0, int(at.x), int(at.y)) < 500 else -1.0
