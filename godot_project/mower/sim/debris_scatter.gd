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


static func scatter(garden: Garden, counts: JobViews.Pieces, with_find: bool) -> Array[Debris]:
	var pieces: Array[Debris] = []
	var wanted: Array[StringName] = []
	for key: String in KINDS:
		for count in counts.get(key) as int:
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
