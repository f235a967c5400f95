class_name FeatureArt
extends RefCounted
## Draws a plan's shapes, by handing each to the [KindArt] that knows it.

const STONE := Color("d9cfba")
const WOOD := Color("b98552")

var _art: Sketch
var _paving: PavingArt
var _artists: Array[KindArt] = []


func _init(art: Sketch, grounds: Grounds) -> void:
	_art = art
	_paving = PavingArt.new(art, grounds)
	_artists.append(_paving)
	for artist: GDScript in [
		AnimalArt, BedArt, FenceArt, OrnamentArt, ShedArt, StoneArt, TreeArt, WaterArt
	]:
		_artists.append(artist.new(art, grounds))


## What lies flat.
func lay(shapes: Array[GardenShape]) -> void:
	for shape in shapes:
		_paving.edge(shape)
	for shape in shapes:
		for artist in _artists:
			artist.lay(shape)


## What stands up.
func raise(shapes: Array[GardenShape]) -> void:
	for shape in shapes:
		for artist in _artists:
			artist.raise(shape)


func draw_fixed_debris(shape: GardenShape) -> void:
	var rect := Rect2(shape.rect())
	_art.fill(shape, 3, Color(BedArt.SOIL, 0.9))
	if shape.kind == &"slab":
		_art.box(rect, Color("8d8f8a"), 8)
		_art.box(rect.grow_individual(0, 0, -2, -3), Color("bdbeb4"), 8)
		var middle := rect.get_center()
		var crack: Array[Vector2] = [middle + Vector2(-4, -18), middle, middle + Vector2(9, 5)]
		_art.line(crack, Color("8d8f8a"), 1.4)
		for moss in 7:
			_art.disc(_art.near(middle + Vector2(-11, 9), 6), 2.4, Color("86a552"))
		return
	var along := Vector2(25, 0) if rect.size.x > rect.size.y else Vector2(0, 25)
	var bends: Array[Vector2] = []
	for bend in 5:
		bends.append(rect.get_center() + along * (bend / 2.0 - 1.0) + _art.near(Vector2.ZERO, 4))
	_art.line(bends, Color("6e4a2c"), 15)
	_art.line(bends, Color("a87a4a"), 10)
	_art.line(bends.slice(1, 4), Color("cfa26b"), 3)
