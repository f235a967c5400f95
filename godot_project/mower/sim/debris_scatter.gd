class_name DebrisScatter
extends RefCounted
## Places a job's debris on the lawn, clear of the edges, the start and each other.

## The job's names for the kinds, in the order they are placed.
const KINDS := {
	"hoses": &"hose",
	"slabs": &"slab",
	"roots": &"root",
	"sprinklers": &"sprinkler",
	"stones": &"stone",
}

const _TRIES := 80


## An animal hides in the long grass, if there is any. The lost thing comes last.
static func scatter(garden: Garden, order: JobOrder) -> Array[Debris]:
	var pieces: Array[Debris] = []
	for key: String in KINDS:
		for count in order.debris.get(key) as int:
			_drop(garden, pieces, KINDS[key])
	var cover := StoryThings.on_spots(garden, order.things, ["rank"])
	for thing in order.things:
		for count in thing.count if thing.kind in ["loose", "animal"] else 0:
			var piece := _drop(garden, pieces, thing.kind)
			piece.thing = thing
			if thing.kind == "animal" and cover:
				piece.shape.centre = StoryThings.ground_of(garden, cover.pop_back()).centre
	if order.find:
		_drop(garden, pieces, &"find")
	return pieces


static func _drop(garden: Garden, pieces: Array[Debris], kind: StringName) -> Debris:
	var salt := garden.variation + 101 * (pieces.size() + 1)
	pieces.append(Debris.new(kind, _free_spot(garden, pieces, kind, salt), salt))
	return pieces[-1]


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
