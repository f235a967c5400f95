class_name StoryThings
extends RefCounted
## Where the things that a job brings from its household's story go in the garden.

const ART := "res://godot_project/mower/things/%s.svg"


## Gives the solid and flat things their ground. Call it before anything else is placed.
static func set_out(garden: Garden, things: Array[JobViews.Thing]) -> void:
	for thing in on_spots(garden, things, ["solid", "flat"]):
		garden.add(ground_of(garden, thing), thing.kind == "solid")


## Those of these kinds for which the garden has a spot. A showpiece has none.
static func on_spots(
	garden: Garden, things: Array[JobViews.Thing], kinds: Array[String]
) -> Array[JobViews.Thing]:
	return things.filter(
		func(thing: JobViews.Thing) -> bool:
			return thing.kind in kinds and StringName(thing.place) in garden.spots
	)


static func ground_of(garden: Garden, thing: JobViews.Thing) -> GardenShape:
	var half := Vector2i(thing.width_cm, thing.depth_cm) / 2
	return GardenShape.new(&"thing", garden.spots[thing.place].centre, half, thing.corner_cm)
