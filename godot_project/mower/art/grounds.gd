class_name Grounds
extends RefCounted
## The scene that a lawn is set in: by default just what its plan holds. A showpiece has a script
## of its own in `showpieces`, named by its id, which overrides what it needs to.

const CHALK := Color("fffdf2")

const _SHOWPIECE := "res://godot_project/mower/art/showpieces/%s.gd"
const _SHIRTS := "e5483b 3d8fe0 f5b82e fff9e8 6fd0a8 b06ee0 f08a4b 27477a"

var garden: Garden
var looks: GardenLooks
var climate: Climate
var yard: Rect2
## All that is drawn.
var view: Rect2


static func around(of_garden: Garden, order: JobOrder) -> Grounds:
	var path := _SHOWPIECE % of_garden.id
	var made: Grounds = load(path).new() if ResourceLoader.exists(path) else new()
	made.garden = of_garden
	made.climate = Climate.new(order.season, order.weather, made.is_dusk())
	made.looks = of_garden.looks.under(made.climate)
	made.yard = Rect2(Vector2.ZERO, of_garden.size)
	made.view = Scenery.bounds(of_garden)
	return made


func is_dusk() -> bool:
	return false


## Whether a tree may stand here, outside the plot.
func is_wooded(_room: Rect2) -> bool:
	return true


## What mowing uncovers, and the blooms of wild flowers.
func draw_turf(_art: Sketch) -> void:
	pass


func draw_surroundings(art: Sketch) -> void:
	street(art).draw()


func draw_building(art: Sketch) -> void:
	HouseArt.new(art, garden, looks).draw()


## Drawn last, over the yard's features.
func draw_props(_art: Sketch) -> void:
	pass


func street(art: Sketch) -> StreetArt:
	return StreetArt.new(art, self)


## The building's front wall.
func front() -> Rect2:
	return HouseArt.front(garden)


## Onlookers along a line, about [param gap] apart.
func crowd(art: Sketch, from: Vector2, to: Vector2, gap: float, shirts := _SHIRTS) -> void:
	var colors := Array(Climate.colors(shirts))
	for index in int(from.distance_to(to) / gap) + 1:
		if art.random.randf() < 0.82:
			PersonArt.onlooker(
				art, art.near(from.move_toward(to, index * gap), 7), art.pick(colors)
			)


func bunting(art: Sketch, from: Vector2, to: Vector2) -> void:
	var colors := Climate.colors(_SHIRTS)
	var string: Array[Vector2] = []
	for index in int(from.distance_to(to) / 26.0) + 1:
		var at := (
			from.move_toward(to, index * 26.0) + Vector2(0, sin(index % 10 * PI / 10.0) * 22.0)
		)
		string.append(at)
		var pennant: Array[Vector2] = [
			at - Vector2(10, 0), at + Vector2(10, 0), at + Vector2(0, 24)
		]
		art.polygon(pennant, colors[index % 5])
	art.line(string, CHALK, 2)


## The blooms of every drift, for [method draw_turf].
func sow(art: Sketch, codes: String) -> void:
	var colors := Array(Climate.colors(codes))
	for drift in garden.marked(&"drift"):
		var mostly: Color = art.pick(colors)
		for index in mini(drift.rect().get_area() / 190, 900):
			var at := art.inside(drift.rect())
			if drift.distance(at) < -17:
				var color: Color = mostly if index % 2 else art.pick(colors)
				PlantArt.blossom(art, at, art.random.randf_range(5, 8.5), art.vary(color))
