class_name Scenery
extends RefCounted
## Bakes everything that stands still into one picture, clear where the grass shows through.

## The widest picture that is kept.
const MOST_PIXELS := 6144.0

## How far the picture reaches past the yard: left, top, right and bottom, in centimetres.
const _MARGINS := [700, 580, 700, 400]
## The least and most detail, whatever the window.
const _PIXELS_PER_CM := Vector2(0.9, 1.9)


static func bounds(garden: Garden) -> Rect2:
	var yard := Rect2(Vector2.ZERO, garden.size)
	return yard.grow_individual(_MARGINS[0], _MARGINS[1], _MARGINS[2], _MARGINS[3])


static func bake(garden: Garden, fixed_debris: Array[GardenShape], pixels_per_cm: float) -> Image:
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
	var detail := clampf(pixels_per_cm, _PIXELS_PER_CM.x, _PIXELS_PER_CM.y)
	return art.image(view, minf(detail, MOST_PIXELS / view.size.x))
