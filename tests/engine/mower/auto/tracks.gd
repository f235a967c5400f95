extends RefCounted
## Lines to drive along, each a point every [constant STEP_CM], whether or not they can be driven.

const STEP_CM := 10.0


## Parallel lines across the yard, at most [param gap] apart and each off by about [param slip].
static func parallel(
	yard: Rect2, along: Vector2, gap: float, slip: float, random: RandomNumberGenerator
) -> Array[PackedVector2Array]:
	var across := Vector2(-along.y, along.x)
	var span := yard.size.dot(across.abs())
	var length := yard.size.dot(along.abs())
	var count := ceili(span / gap)
	var tracks: Array[PackedVector2Array] = []
	for lane in count + 1:
		var offset := clampf(span * lane / count + random.randfn(0.0, slip), 0.0, span)
		var middle := yard.get_center() + across * (offset - span / 2.0)
		tracks.append(_line(middle - along * length / 2.0, middle + along * length / 2.0))
	return tracks


static func rings(yard: Rect2, gap: float) -> Array[PackedVector2Array]:
	var tracks: Array[PackedVector2Array] = []
	for ring in ceili(yard.size.length() / 2.0 / gap):
		var radius := (ring + 0.7) * gap
		var track := PackedVector2Array()
		for step in int(TAU * radius / STEP_CM) + 3:
			track.append(yard.get_center() + Vector2.from_angle(step * STEP_CM / radius) * radius)
		tracks.append(track)
	return tracks


## Along the fences and round each shape, [param gap] away from them.
static func outlines(shapes: Array[GardenShape], gap: int) -> Array[PackedVector2Array]:
	var tracks: Array[PackedVector2Array] = []
	for shape in shapes:
		var hollow: bool = shape is GardenOutline and shape.hollow
		var places := Spread.around(shape, -gap if hollow else gap, STEP_CM)
		tracks.append(places.map(func(place: Transform2D) -> Vector2: return place.origin))
	return tracks


static func _line(from: Vector2, to: Vector2) -> PackedVector2Array:
	var track := PackedVector2Array()
	for step in int(from.distance_to(to) / STEP_CM) + 1:
		track.append(from.move_toward(to, step * STEP_CM))
	return track
