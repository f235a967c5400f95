class_name MowerMotion
extends RefCounted
## How a mower rolls, turns and bumps. It reads no grass and no other mower.

const TOP_TURN := ToolSpec.TOP_TURN
## Speeds, in thousandths of the clean pace.
const HURRY := 1450
const REVERSE := 600

## Steering builds up, so that a tap nudges and a hold swings round into the next lane.
const _TURN_IN := 48
const _TURN_OUT := 160
## The speed in a full turn, for each metre of deck, that brings it round one lane over.
const _CORNER_SPEED_PER_METRE := 268
const _TICKS_TO_PACE := 14
const _TICKS_TO_STOP := 7


static func step(mower: MowerState, input: int, spec: ToolSpec, garden: Garden) -> void:
	if mower.busy_ticks > 0:
		mower.busy_ticks -= 1
		input = 0
	var wanted_turn := MowInput.steer(input) * spec.top_turn / MowInput.FULL
	var tightening := wanted_turn * mower.turn >= 0 and absi(wanted_turn) > absi(mower.turn)
	mower.turn = MowMath.approach(mower.turn, wanted_turn, _TURN_IN if tightening else _TURN_OUT)
	mower.heading = posmod(mower.heading + mower.turn, MowMath.TURN)

	var wanted := _wanted_speed(mower, input, spec)
	var ticks := _TICKS_TO_PACE if absi(wanted) > absi(mower.speed) else _TICKS_TO_STOP
	mower.speed = MowMath.approach(mower.speed, wanted, spec.pace / ticks)
	if mower.speed == 0:
		return
	var from := mower.position
	var free := from + MowMath.along(mower.heading, mower.speed)
	mower.position = garden.obstacles.push_out(free, spec.body_cm)
	# In a gap that is too narrow, it would be pushed from one side into the other.
	if mower.position != free:
		var least := mini(spec.body_cm - 5, garden.clearance(from / MowMath.FINE_PER_CM))
		if garden.clearance(mower.spot()) < least:
			mower.position = from
	mower.walked += MowMath.length(mower.position - from)


static func _wanted_speed(mower: MowerState, input: int, spec: ToolSpec) -> int:
	var push := MowInput.throttle(input)
	var gait := 1000 - mower.sag() * 2 / 3
	if push < 0:
		gait = REVERSE
	elif input & MowInput.FAST:
		gait = HURRY
	var cornering := mini(spec.deck_cm * _CORNER_SPEED_PER_METRE * 10 / spec.pace, 1000)
	var braking := (1000 - cornering) * mower.turn * mower.turn / (spec.top_turn * spec.top_turn)
	return spec.pace * push * gait * (1000 - braking) / (MowInput.FULL * 1000000)
