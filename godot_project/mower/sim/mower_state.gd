class_name MowerState
extends RefCounted
## Everything that changes about one mower and the person behind it.

## How many integers [method to_ints] returns.
const INTS := 17
## Below this many thousandths of full revs, an engine does no work.
const _WORKING_REVS := 500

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
## Which of the [Toolbox]'s tools is in hand.
var tool := 0


## Takes on what [method to_ints] returned, and returns itself.
func set_ints(ints: PackedInt32Array) -> MowerState:
	seat = ints[0]
	position = Vector2i(ints[1], ints[2])
	heading = ints[3]
	speed = ints[4]
	turn = ints[5]
	running = ints[6] != 0
	revs = ints[7]
	strain = ints[8]
	bag = ints[9]
	pulls_left = ints[10]
	cord_ticks = ints[11]
	slack_ticks = ints[12]
	busy_ticks = ints[13]
	walked = ints[14]
	last_input = ints[15]
	tool = ints[16]
	return self


func to_ints() -> PackedInt32Array:
	var ints := PackedInt32Array([seat, position.x, position.y, heading, speed, turn])
	ints.append_array([int(running), revs, strain, bag, pulls_left, cord_ticks, slack_ticks])
	ints.append_array([busy_ticks, walked, last_input, tool])
	return ints


func copy() -> MowerState:
	# Naming its own class here would make the script hold itself, which can leak at exit.
	return get_script().new().set_ints(to_ints())


func come_to_rest() -> void:
	speed = 0
	turn = 0
	revs = 0
	strain = 0
	cord_ticks = 0
	last_input = 0


## The centre of the deck in centimetres.
func spot() -> Vector2i:
	return position / MowMath.FINE_PER_CM


func has_push_mower() -> bool:
	return tool == 0


## Whether the engine is turning fast enough to work.
func is_revved() -> bool:
	return revs >= _WORKING_REVS


## How far the load has dragged the blade down, in thousandths.
func sag() -> int:
	return clampi((strain - 850) / 2, 0, 300)
