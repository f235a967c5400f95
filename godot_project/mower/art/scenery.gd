class_name Scenery
extends RefCounted
## Bakes everything that stands still into one picture, clear where the grass shows through.

## The widest picture that is kept.
const MOST_PIXELS := 6144.0

## How far the picture reaches past the yard: left, top, right and bottom, in centimetres.
const _MARGINS := [700, 580, 700, 400]
## The least and most detail, whatever the window.
const _PIXELS_PER_CM := Vector2(0.5, 1.9)
## The turf is seen through blades of grass, so a great lawn's needs less detail than its scenery.
const _MOST_TURF_PIXELS := 1500.0


static func bounds(garden: Garden) -> Rect2:
	var yard := Rect2(Vector2.ZERO, garden.size)
	# From afar, a long lawn leaves more of the screen to fill above and below it.
	var more := maxi(garden.size.x * 5 / 16 - garden.size.y / 2 - 250, 0)
	# And a deep one, on each side of it.
	var wider := maxi(garden.size.y * 8 / 9 - garden.size.x / 2 - 180, 0)
	yard = yard.grow_individual(wider, more, wider, more)
	return yard.grow_individual(_MARGINS[0], _MARGINS[1], _MARGINS[2], _MARGINS[3])


static func bake(grounds: Grounds, fixed_debris: Array[GardenShape], pixels_per_cm: float) -> Image:
	return sketch(grounds, fixed_debris).image(
		grounds.view, detail_for(grounds.view, pixels_per_cm)
	)


static func sketch(grounds: Grounds, fixed_debris: Array[GardenShape]) -> Sketch:
	var art := Sketch.new(grounds.garden.id.hash())
	var features := FeatureArt.new(art, grounds)
	art.clip_to_polygon(grounds.garden.outside.points)
	features.lay(grounds.garden.features)
	art.end_clip()
	grounds.draw_surroundings(art)
	grounds.draw_building(art)
	features.raise(grounds.garden.features)
	grounds.draw_props(art)
	# Last, so that what differs between visits takes no chances from what does not.
	for shape in fixed_debris:
		features.draw_fixed_debris(shape)
	return art


## What lies under the yard's grass.
static func bake_turf(grounds: Grounds, pixels_per_cm: float) -> Image:
	var art := Sketch.new(grounds.garden.id.hash())
	grounds.draw_turf(art)
	if art.is_blank():
		return Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
	var detail := detail_for(grounds.view, pixels_per_cm)
	return art.image(grounds.yard, minf(detail, _MOST_TURF_PIXELS / grounds.yard.size.x))


## The pixels to a centimetre at which still art is baked, for a camera that shows this many.
static func detail_for(view: Rect2, pixels_per_cm: float) -> float:
	return minf(
		clampf(pixels_per_cm, _PIXELS_PER_CM.x, _PIXELS_PER_CM.y), MOST_PIXELS / view.size.x
	)
