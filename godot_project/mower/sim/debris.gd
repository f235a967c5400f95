class_name Debris
extends RefCounted
## One thing lying in the lawn, and how a job's counts are scattered over a garden.

## The job's names for the kinds, in the order they are placed.
const KINDS := {
	"hoses": &"hose",
	"slabs": &"slab",
	"roots": &"root",
	"sprinklers": &"sprinkler",
	"stones": &"stone",
}
const MOST_OF_A_KIND := 40

const _HOSE_LINKS := 22
const _HOSE_LINK_CM := 10
const _TRIES := 80

var kind: StringName
var shape: GardenShape
## A hose's path, in centimetres.
var links: Array[Vector2i] = []


static func scatter(garden: Garden, counts: Dictionary, with_find: bool) -> Array[Debris]:
	var pieces: Array[Debris] = []
	var wanted: Array[StringName] = []
	for key: String in KINDS:
		for count in clampi(int(counts.get(key, 0)), 0, MOST_OF_A_KIND):
			wanted.append(KINDS[key])
	if with_find:
		wanted.append(&"find")
	for next in wanted:
		var salt := garden.variation + 101 * (pieces.size() + 1)
		pieces.append(Debris.new(next, _free_spot(garden, pieces, next, salt), salt))
	return pieces


## The first roomy spot found, or failing that the roomiest.
static func _free_spot(garden: Garden, taken: Array[Debris], of: StringName, salt: int) -> Vector2i:
	var needed: int = {&"hose": 130, &"slab": 100, &"root": 100}.get(of, 50)
	var best := garden.size / 2
	var best_room := -1000
	for attempt in _TRIES:
		var spot := Vector2i(MowMath.roll(salt, attempt, 1), MowMath.roll(salt, attempt, 2))
		spot = spot * garden.size / 1000
		var room := mini(garden.lawn_margin(spot), MowMath.length(spot - garden.start(0)) - 150)
		for piece in taken:
			room = mini(room, piece.distance(spot) - 20)
		if room >= needed:
			return spot
		if room > best_room:
			best_room = room
			best = spot
	return best


func _init(of_kind: StringName, at: Vector2i, salt: int) -> void:
	kind = of_kind
	var half := Vector2i(4, 4)
	if kind == &"slab":
		half = Vector2i(22, 19)
	elif kind == &"root":
		half = Vector2i(32, 9) if MowMath.roll(salt, 3) < 600 else Vector2i(9, 32)
	elif kind == &"hose":
		half = Vector2i.ONE * (_HOSE_LINKS * _HOSE_LINK_CM / 2 + 15)
		_uncoil(at, salt)
	shape = GardenShape.new(kind, at, half, 8)


## Slabs and roots stay where they are, and no grass grows on them.
func is_fixed() -> bool:
	return kind == &"slab" or kind == &"root"


func can_be_cleared() -> bool:
	return not is_fixed() and kind != &"find"


## The point of the piece to reach for, from a point in centimetres.
func nearest_to(point: Vector2i) -> Vector2i:
	var nearest := shape.centre if links.is_empty() else links[0]
	for link in links:
		if link.distance_squared_to(point) < nearest.distance_squared_to(point):
			nearest = link
	return nearest


func distance(point: Vector2i) -> int:
	if links.is_empty():
		return shape.distance(point)
	return MowMath.length(nearest_to(point) - point)


func _uncoil(at: Vector2i, salt: int) -> void:
	var heading := MowMath.roll(salt, 4) * MowMath.TURN / 1000
	for link in _HOSE_LINKS + 1:
		var wiggle := MowMath.along(link * 4700 + salt, 20).y
		var run := MowMath.along(heading, (link - _HOSE_LINKS / 2) * _HOSE_LINK_CM)
		links.append(at + run + MowMath.along(heading + MowMath.QUARTER_TURN, wiggle))
