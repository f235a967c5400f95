class_name GardenLooks
extends RefCounted
## Each garden's colours and materials. None of it reaches the simulation.

## Each is [wall, wall material, roof, door and shutters, boundary, flowers, fruit on the trees].
const _LOOKS := {
	"grandma":
	["f6e3b4", &"boards", "c8603f", "4f9a94", &"picket", "f48fb1 fff3d6 ffd54f b39ddb", ""],
	"cottage":
	["f7f0e1", &"stone", "c9a25a", "5b7fb8", &"hedge", "9fa8ff f8bbd0 ffffff ff8a65", "e5483b"],
	"roses":
	["f3cfc6", &"plaster", "6d7488", "a83250", &"hedge", "e23a55 ff8fab fff0e0 ffc857", ""],
	"family": ["c9694a", &"brick", "5c6270", "f2b632", &"planks", "ffd54f ff7043 ffffff", ""],
	"corner":
	["bcd8e6", &"boards", "4d5a70", "d9483b", &"picket", "ff7a59 ffe066 ffffff", "fff0f5"],
	"orchard": ["b5483a", &"boards", "76685c", "3f6b4a", &"planks", "fff3d6 ffd54f", "f0523c"],
	"bungalow": ["e5c08a", &"brick", "8a5a44", "3f7d5a", &"wall", "ff9e40 ffe066 e57fd0", ""],
	"villa": ["fbe8c8", &"plaster", "d97544", "3d7fa6", &"wall", "ff6f91 fff3d6", ""],
	"pool": ["f4f4ee", &"plaster", "46606e", "f08a4b", &"planks", "ff5fa2 ffb13d", "ffe14d"],
	"manor": ["d8ccb0", &"stone", "566078", "27493a", &"hedge", "fff5ee f7a1b5 c2304d", ""],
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


func _init(garden_id: String) -> void:
	var look: Array = _LOOKS[garden_id]
	wall = Color(look[0])
	material = look[1]
	roof = Color(look[2])
	accent = Color(look[3])
	boundary = look[4]
	for code: String in look[5].split(" "):
		flowers.append(Color(code))
	shutters = garden_id in ["grandma", "cottage", "roses", "villa"]
	cat = garden_id in ["grandma", "cottage", "corner", "bungalow"]
	if garden_id == "corner":
		crown = Color("f59fc0")
	fruit = Color.from_string(look[6], Color.TRANSPARENT)
