class_name Scenery
extends RefCounted
## Bakes everything that stands still into one picture, clear where the grass shows through.

## How far the picture reaches past the yard: left, top, right and bottom, in centimetres.
const _MARGINS := [520, 580, 520, 440]
const _PIXELS_PER_CM := 1.25
const _MOST_PIXELS := 4096.0


static func bounds(garden: Garden) -> Rect2:
	var yard := Rect2(Vector2.ZERO, garden.size)
	return yard.grow_individual(_MARGINS[0], _MARGINS[1], _MARGINS[2], _MARGINS[3])


static func bake(garden: Garden, fixed_debris: Array[GardenShape]) -> Image:
	var view := bounds(garden)
	var art := Sketch.new(garden.variation)
	var looks := GardenLooks.new(garden.id)
	var features := FeatureArt.new(art, garden, looks)
	art.clip_to(Rect2(Vector2.ZERO, garden.size))
	features.draw_ground()
	art.end_clip()
	for shape in fixed_debris:
		features.draw_fixed_debris(shape)
	StreetArt.new(art, garden, looks, view).draw()
	HouseArt.new(art, garden, looks).draw()
	features.draw_standing()
	return art.image(view, minf(_PIXELS_PER_CM, _MOST_PIXELS / view.size.x))
