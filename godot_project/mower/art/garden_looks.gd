@tool
class_name GardenLooks
extends Resource
## A garden's colours and materials. None of it reaches the simulation.

@export_group("House")
@export var wall := Color("f6e3b4")
@export_enum("boards", "brick", "stone", "plaster") var material := "boards"
@export var roof := Color("c8603f")
@export_enum("tiles", "thatch", "tin", "flat") var roofing := "tiles"
## How many attic windows stand out of the roof.
@export_range(0, 8) var dormers := 0
## The door, the shutters and the gate.
@export var accent := Color("4f9a94")
@export var shutters := false
## Whether the lamps are on indoors.
@export var lit := false
## The fur of the cat on the doorstep; transparent for no cat.
@export var cat := Color.TRANSPARENT

@export_group("Garden")
@export_enum("picket", "planks", "rails", "wall", "hedge") var boundary := "picket"
@export var flowers: Array[Color] = [Color.WHITE]
## Transparent where the trees bear nothing.
@export var fruit := Color.TRANSPARENT


## A copy, as the season and the weather change it.
func under(climate: Climate) -> GardenLooks:
	var now := duplicate(true)
	now.flowers.assign(flowers.map(climate.bloom))
	now.lit = lit or climate.season == "winter" or climate.weather == "rain"
	if climate.weather == "rain":
		now.cat = Color.TRANSPARENT
	if climate.season == "spring":
		now.fruit = Color.TRANSPARENT
	return now
