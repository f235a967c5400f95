class_name Grounds
extends RefCounted
## The scene that a lawn is set in: by default a house on a street. A showpiece has a script of
## its own in `showpieces`, named by its id, which overrides what it needs to.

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
	made.looks = GardenLooks.new(made.look(), made.climate)
	made.yard = Rect2(Vector2.ZERO, of_garden.size)
	made.view = Scenery.bounds(of_garden)
	return made


## A row as in [constant GardenLooks.LOOKS].
func look() -> Array:
	return GardenLooks.LOOKS[garden.id]


func is_dusk() -> bool:
	return false


## Whether a tree may stand here, outside the yard.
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
	return StreetArt.new(art, garden, looks, view)


## The building's front wall.
func front() -> Rect2:
	return Rect2(
		garden.wall.x, -Garden.WALL_HEIGHT, garden.wall.y - garden.wall.x, Garden.WALL_HEIGHT
	)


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


## A field of crops in rows.
func field(art: Sketch, area: Rect2, crop: Color) -> void:
	var color := crop.lerp(Color("8a7358"), 0.7) if climate.season == "winter" else crop
	art.box(area, color.darkened(0.16), 12)
	for row in int(area.size.y / 24.0):
		var strip := Rect2(area.position + Vector2(4, row * 24 + 4), Vector2(area.size.x - 8, 16))
		art.box(strip, art.vary(color, 0.05), 8)
	for stalk in mini(int(area.get_area() / 1500.0), 900):
		var at := art.inside(area.grow(-12))
		art.line([at, at + Vector2(3, -11)], art.vary(color.lightened(0.15), 0.2), 2.5)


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
