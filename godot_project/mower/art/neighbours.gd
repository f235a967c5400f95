class_name Neighbours
extends Node2D
## The trees and bushes around the garden: a few baked stamps, repeated.

const _STAMPS := 8
const _STAMP_RADIUS := 80.0
const _STAMP_BOX := Rect2(-100, -100, 240, 250)
const _PITCH_CM := 150.0
const _REACH_CM := 780.0

var _stamps: Array[Texture2D] = []
var _places: Array[Rect2] = []


func plant_around(grounds: Grounds) -> void:
	var garden := grounds.garden
	for index in _STAMPS:
		_stamps.append(_stamp(index, grounds.looks, grounds.climate))
	var art := Sketch.new(garden.variation)
	var taken := Rect2(Vector2.ZERO, garden.size).grow(36)
	var house := Rect2(garden.wall.x - 24, -540, garden.wall.y - garden.wall.x + 48, 540)
	var drive := StreetArt.drive_of(garden)
	for row in int((garden.size.y - grounds.view.position.y + 120) / _PITCH_CM) + 1:
		for column in int((garden.size.x + _REACH_CM * 2.0) / _PITCH_CM) + 1:
			var grid := Vector2(column + row % 2 * 0.5, -row) * _PITCH_CM
			var at := art.near(grid + Vector2(-_REACH_CM, garden.size.y - 70), 44)
			var radius: float = art.pick([34.0, 48.0, 62.0, 80.0, 96.0, 108.0])
			var room := Rect2(at, Vector2.ZERO).grow(radius * 0.9)
			if grounds.is_wooded(room) and not _touches(room, [taken, house, drive]):
				var size := radius / _STAMP_RADIUS
				_places.append(Rect2(at + _STAMP_BOX.position * size, _STAMP_BOX.size * size))
	_places.sort_custom(func(a: Rect2, b: Rect2) -> bool: return a.size.x < b.size.x)
	queue_redraw()


func _draw() -> void:
	for place in _places:
		var half := _STAMPS / 2
		var stamp := posmod(int(place.position.x), half) + (half if place.size.x > 200.0 else 0)
		draw_texture_rect(_stamps[stamp], place, false)


func _touches(room: Rect2, others: Array[Rect2]) -> bool:
	return others.any(func(other: Rect2) -> bool: return room.intersects(other))


## The first half are bushes and the rest are trees.
func _stamp(index: int, looks: GardenLooks, climate: Climate) -> Texture2D:
	var art := Sketch.new(index)
	var leaf := PlantArt.LEAVES[index % PlantArt.LEAVES.size()]
	var bare := climate.season == "winter" and index >= _STAMPS / 2
	art.round_shadow(Vector2.ZERO, _STAMP_RADIUS * 0.95, 110, 0.12 if bare else 0.34)
	if index >= _STAMPS / 2:
		PlantArt.tree(art, _STAMP_RADIUS, leaf, Color.TRANSPARENT, climate, index)
	else:
		PlantArt.bush(art, Vector2.ZERO, _STAMP_RADIUS, leaf.lerp(climate.haze, climate.haze.a))
		for bloom in 13 * (index % 2):
			PlantArt.blossom(art, art.near(Vector2.ZERO, 62), 8, looks.flowers[index / 2])
	var drawn := art.image(_STAMP_BOX, 1.25)
	drawn.fix_alpha_edges()
	return ImageTexture.create_from_image(drawn)
