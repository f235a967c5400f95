class_name GardenLooks
extends RefCounted
## Each garden's colours and materials. None of it reaches the simulation.

## Each is [wall, wall material, roof, door and shutters, boundary, flowers, fruit on the trees],
## and then any of "shutters", "cat", "cherry" and "lit".
const LOOKS := {
	"grandma":
	[
		"f6e3b4",
		&"boards",
		"c8603f",
		"4f9a94",
		&"picket",
		"f48fb1 fff3d6 ffd54f b39ddb",
		"",
		"shutters",
		"cat"
	],
	"cottage":
	[
		"f7f0e1",
		&"stone",
		"c9a25a",
		"5b7fb8",
		&"hedge",
		"9fa8ff f8bbd0 ff8a65",
		"e5483b",
		"shutters",
		"cat"
	],
	"roses":
	[
		"f3cfc6",
		&"plaster",
		"6d7488",
		"a83250",
		&"hedge",
		"e23a55 ff8fab fff0e0 ffc857",
		"",
		"shutters"
	],
	"family": ["c9694a", &"brick", "5c6270", "f2b632", &"planks", "ffd54f ff7043 ffffff", ""],
	"corner":
	[
		"bcd8e6",
		&"boards",
		"4d5a70",
		"d9483b",
		&"picket",
		"ff7a59 ffe066 ffffff",
		"fff0f5",
		"cat",
		"cherry"
	],
	"orchard": ["b5483a", &"boards", "76685c", "3f6b4a", &"planks", "fff3d6 ffd54f", "f0523c"],
	"bungalow":
	["e5c08a", &"brick", "8a5a44", "3f7d5a", &"wall", "ff9e40 ffe066 e57fd0", "", "cat"],
	"villa": ["fbe8c8", &"plaster", "d97544", "3d7fa6", &"wall", "ff6f91 fff3d6", "", "shutters"],
	"pool": ["f4f4ee", &"plaster", "46606e", "f08a4b", &"planks", "ff5fa2 ffb13d", "ffe14d"],
	"manor": ["d8ccb0", &"stone", "566078", "27493a", &"hedge", "fff5ee f7a1b5 c2304d", ""],
	"bakery":
	[
		"f2d9a8",
		&"brick",
		"9a5238",
		"c8403a",
		&"wall",
		"ffd54f ff7043 fff3d6",
		"",
		"shutters",
		"lit"
	],
	"vicarage":
	["a9a79c", &"stone", "6b5a66", "5a3f7a", &"hedge", "b39ddb ffffff ffd54f", "", "cat"],
	"studio":
	["4fb3a5", &"boards", "3a414b", "f2c230", &"picket", "e5483b 3d8fe0 f5b82e e86fc0", ""],
	"boathouse":
	["3f5f7a", &"boards", "8a8f7a", "d6453d", &"planks", "ffffff ffd54f", "", "shutters"],
}

var wall: Color
var material: StringName
var roof: Color
var accent: Color
var boundary: StringName
var flowers: Array[Color] = []
## Transparent where the trees bear nothing.
var fruit: Color
## Lighter than long grass, so that a tree in the lawn stands out.
var crown := Color("79b843")
var shutters: bool
var cat: bool
## Whether the lamps are on indoors.
var lit: bool


func _init(look: Array, climate: Climate) -> void:
	wall = Color(look[0])
	material = look[1]
	roof = Color(look[2])
	accent = Color(look[3])
	boundary = look[4]
	for color in Climate.colors(look[5]):
		flowers.append(climate.bloom(color))
	var extras := look.slice(7)
	shutters = "shutters" in extras
	cat = "cat" in extras and climate.weather != "rain"
	lit = "lit" in extras or climate.season == "winter" or climate.weather == "rain"
	if "cherry" in extras:
		crown = Color("f59fc0")
	fruit = Color.from_string("" if climate.season == "spring" else look[6], Color.TRANSPARENT)
