@tool
class_name GardenKinds
extends RefCounted
## Every kind of thing that a plan may hold, and its colour in the editor.

## A mower drives over these. Every other feature stops it.
const WALKABLE: Array[StringName] = [
	&"path", &"patio", &"gravel", &"deck", &"apron", &"cobbles", &"stones", &"bridge", &"slipway"
]
## These have a crown, which fades to show the grass beneath.
const TREES: Array[StringName] = [&"tree", &"old_tree", &"willow", &"palm"]

const _BY_COLOUR: Dictionary[Color, Array] = {
	Color("dfcda6"): [&"gravel", &"patio", &"apron", &"cobbles", &"stones", &"drive", &"lane"],
	Color("cf8f6b"): [&"path", &"deck", &"bridge", &"slipway", &"gate", &"bench", &"lounger"],
	Color("d9709a"): [&"bed", &"roses", &"lavender", &"rockery"],
	Color("24603c"): [&"shrubs", &"hedge", &"box", &"yew", &"topiary", &"cypress", &"grasses"],
	Color("6e4a2c"): [&"tree", &"old_tree", &"willow", &"palm", &"vegetables", &"bin", &"logs"],
	Color("3aa6c4"): [&"pond", &"pool", &"fountain", &"birdbath", &"river", &"well"],
	Color("f0d9a0"): [&"sandpit", &"bunker", &"wheat", &"field", &"sacks", &"hives", &"barrel"],
	Color("b5483a"): [&"shed", &"greenhouse", &"gazebo", &"oven", &"lighthouse", &"car", &"boat"],
	Color("b4b6b0"): [&"wall", &"picket", &"headstone", &"cross", &"tomb", &"column", &"urn"],
	Color("f2c230"): [&"sculpture", &"parasol", &"windsock", &"gnome", &"postbox", &"slide"],
	Color("565c68"): [&"road", &"neighbour"],
	Color("8fb548"): [&"paddock"],
	Color("fffaf0"): [&"sheep", &"goose", &"hen", &"flamingo"],
	Color("ffffff60"): [&"maze", &"goal", &"ball", &"green", &"drift", &"mosaic", &"runway"],
	Color("fff06060"): [&"lawn", &"side", &"far", &"nook", &"door"],
}


static func names() -> PackedStringArray:
	var all := PackedStringArray()
	for kinds: Array in _BY_COLOUR.values():
		all.append_array(kinds)
	all.sort()
	return all


## Transparent for a kind that does not exist.
static func colour(kind: StringName) -> Color:
	for each in _BY_COLOUR:
		if kind in _BY_COLOUR[each]:
			return each
	return Color.TRANSPARENT


## Makes the Inspector list the kinds for a node's `kind`.
static func offer(property: Dictionary) -> void:
	if property.name == "kind":
		property.hint = PROPERTY_HINT_ENUM
		property.hint_string = ",".join(names())
