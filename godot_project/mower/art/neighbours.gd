class_name Neighbours
extends Node2D
## The trees and bushes around the garden: a few baked stamps, repeated.

const _STAMPS := 8
const _STAMP_RADIUS := 80.0
const _STAMP_BOX := Rect2(-100, -100, 240, 250)
const _PITCH_CM := 150.0
const _RADII: Array[float] = [34.0, 48.0, 62.0, 80.0, 96.0, 108.0]

var _stamps: Array[Image] = []
var _textures: Array[Texture2D] = []
var _places: Array[Rect2] = []
var _in_the_yard: Array[Rect2] = []


func plant_around(grounds: Grounds, detail: float) -> void:
	var garden := grounds.garden
	for index in _STAMPS:
		_stamps.append(_stamp(index, grounds.looks, grounds.climate, detail))
		_textures.append(ImageTexture.create_from_image(_stamps[-1]))
	var art := Sketch.new(garden.id.hash())
	var taken: Dictionary[float, Array] = {}
	var built: Array[GardenShape] = [garden.house]
	built.append_array(garden.beyond)
	built.append_array(garden.features.filter(_is_a_building))
	for radius in _RADII:
		taken[radius] = Spread.polygons(garden.outside, radius * 0.9 + 36.0)
		for shape in built:
			taken[radius].append_array(Spread.polygons(shape, radius * 0.9 + 10.0))
	var counts := Vector2i(grounds.view.size / _PITCH_CM) + Vector2i(2, 2)
	for row in counts.y:
		for column in counts.x:
			var grid := Vector2(column - row % 2 * 0.5, row) * _PITCH_CM
			var at := art.near(grounds.view.position + grid, 44)
			var radius: float = art.pick(_RADII)
			var room := Rect2(at, Vector2.ZERO).grow(radius * 0.9)
			if (
				grounds.is_wooded(room)
				and garden.clearance(at) < 0
				and not Spread.is_in(at, taken[radius])
			):
				var size := radius / _STAMP_RADIUS
				var place := Rect2(at + _STAMP_BOX.position * size, _STAMP_BOX.size * size)
				(_in_the_yard if place.intersects(grounds.yard) else _places).append(place)
	for places: Array[Rect2] in [_places, _in_the_yard]:
		places.sort_custom(func(a: Rect2, b: Rect2) -> bool: return a.size.x < b.size.x)
	queue_redraw()


## The yard is repainted from the scenery as it is mown, so the trees in its corners go in there.
func stamp_into(scenery: Image, view: Rect2) -> void:
	var detail := scenery.get_width() / view.size.x
	for place in _in_the_yard:
		var stamp: Image = _stamps[_stamp_for(place)].duplicate()
		stamp.resize(roundi(place.size.x * detail), roundi(place.size.y * detail))
		var whole := Rect2i(Vector2i.ZERO, stamp.get_size())
		scenery.blend_rect(stamp, whole, (place.position - view.position) * detail)
	_stamps.clear()


func _draw() -> void:
	for place in _places:
		draw_texture_rect(_textures[_stamp_for(place)], place, false)


func _is_a_building(shape: GardenShape) -> bool:
	return shape.kind in [&"shed", &"greenhouse", &"gazebo"]


func _stamp_for(place: Rect2) -> int:
	var half := _STAMPS / 2
	return posmod(int(place.position.x), half) + (half if place.size.x > 200.0 else 0)


## The first half are bushes and the rest are trees.
func _stamp(index: int, looks: GardenLooks, climate: Climate, detail: float) -> Image:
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
	var drawn := art.image(_STAMP_BOX, detail * _RADII[-1] / _STAMP_RADIUS)
	drawn.fix_alpha_edges()
	return drawn
