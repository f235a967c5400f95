class_name MowerState
extends RefCounted
## Everything that changes about one mower and the person behind it.

## How many integers [method to_ints] returns.
const INTS := 16

var seat := 0
## The centre of the deck, in fine units.
var position := Vector2i.ZERO
var heading := 0
## Fine units a tick; negative in reverse.
var speed := 0
## Heading units a tick; positive to the right.
var turn := 0
var running := false
## Blade speed, in thousandths of full.
var revs := 0
## Engine load, in thousandths. Thick grass takes it past 1000.
var strain := 0
## The volume of clippings in the bag.
var bag := 0
var pulls_left := 1
## Ticks until the cord has wound back.
var cord_ticks := 0
## Ticks for which the bar has been let go.
var slack_ticks := 0
## Ticks until the person has finished picking something up or emptying the bag.
var busy_ticks := 0
## The distance walked, in fine units.
var walked := 0
var last_input := 0


static func from_ints(ints: PackedInt32Array) -> MowerState:
	var mower := MowerState.new()
	mower.seat = ints[0]
	mower.position = Vector2i(ints[1], ints[2])
	mower.heading = ints[3]
	mower.speed = ints[4]
	mower.turn = ints[5]
	mower.running = ints[6] != 0
	mower.revs = ints[7]
	mower.strain = ints[8]
	mower.bag = ints[9]
	mower.pulls_left = ints[10]
	mower.cord_ticks = ints[11]
	mower.slack_ticks = ints[12]
	mower.busy_ticks = ints[13]
	mower.walked = ints[14]
	mower.last_input = ints[15]
	return mower


func to_ints() -> PackedInt32Array:
	var ints := PackedInt32Array([seat, position.x, position.y, heading, speed, turn])
	ints.append_array([int(running), revs, strain, bag, pulls_left, cord_ticks, slack_ticks])
	ints.append_array([busy_ticks, walked, last_input])
	return ints


func copy() -> MowerState:
	return from_ints(to_ints())


## The centre of the deck in centimetres.
func spot() -> Vector2i:
	return position / MowMath.FINE_PER_CM


## How far the load has dragged the blade down, in thousandths.
func sag() -> int:
	return clampi((strain - 850) / 2, 0, 300)
