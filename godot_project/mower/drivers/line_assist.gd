class_name LineAssist
extends RefCounted
## Steers for a player who is not steering: square to the garden or along the pattern, at the
## edge of the last lane.
##
## It only shapes the input, so the simulation cannot tell it from a steady hand.

## It takes over within about 25 degrees of an axis.
const _CAPTURE := 4500
const _LOOK_AHEAD_CM := 55
const _OVERLAP_CM := 5
const _HEADING_PER_CM := 130
const _HEADING_PER_STEER := 260


static func shape(input: int, mower: MowerState, sim: MowSim) -> int:
	if MowInput.steer(input) != 0 or MowInput.throttle(input) <= 0:
		return input
	if not sim.tool_of(mower).keeps_to_lanes:
		return input
	var axis := _nearest_axis(mower, sim.grass.pattern)
	if absi(MowMath.turn_between(mower.heading, axis)) > _CAPTURE:
		return input
	var lean := clampi(_drift_to_edge(mower, axis, sim) * _HEADING_PER_CM, -2200, 2200)
	var error := MowMath.turn_between(mower.heading, axis + lean)
	return MowInput.with_steer(input, clampi(roundi(float(error) / _HEADING_PER_STEER), -7, 7))


static func _nearest_axis(mower: MowerState, pattern: LawnPattern) -> int:
	# Looking a little ahead leads it round a ring.
	var ahead := mower.spot() + MowMath.along(mower.heading, _LOOK_AHEAD_CM / 2)
	var along := Vector2(pattern.along(ahead, LawnPattern.way_of(mower.heading)))
	var axis := roundi(along.angle() * MowMath.TURN / TAU)
	return axis + snappedi(mower.heading - axis, MowMath.TURN / 2)


## How far to the right the deck should move to just overlap the nearest edge of the tall grass.
static func _drift_to_edge(mower: MowerState, axis: int, sim: MowSim) -> int:
	var ahead := mower.spot() + MowMath.along(axis, _LOOK_AHEAD_CM)
	var right := axis + MowMath.QUARTER_TURN
	var half := sim.tool_of(mower).deck_cm / 2
	var best := half + 1
	for offset in range(-half * 2, half * 2, 2):
		var tall := _is_tall(sim.grass, ahead + MowMath.along(right, offset))
		if tall != _is_tall(sim.grass, ahead + MowMath.along(right, offset + 2)):
			var drift := offset + 1 + (_OVERLAP_CM - half if tall else half - _OVERLAP_CM)
			if absi(drift) < absi(best):
				best = drift
	return best if absi(best) <= half and absi(best) > 2 else 0


static func _is_tall(grass: GrassGrid, point: Vector2i) -> bool:
	var cell := grass.cell_at(point)
	return cell >= 0 and grass.cells[cell] == GrassGrid.Cell.TALL
