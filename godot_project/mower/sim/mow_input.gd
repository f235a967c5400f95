class_name MowInput
extends RefCounted
## One mower's input for one tick, packed into 16 bits. Zero is hands off.

const BAR := 1 << 10
const CORD := 1 << 11
const FAST := 1 << 12
const INTERACT := 1 << 13
## Ends the job, once enough of the lawn is cut.
const FINISH := 1 << 14
## Takes the next tool.
const TOOL := 1 << 15
const MASK := (1 << 16) - 1
## Throttle and steering run from minus this to plus this.
const FULL := 15

const _BUTTONS := BAR | CORD | FAST | INTERACT | FINISH | TOOL


## Positive [param push] is forwards, and positive [param turn] is to the right.
static func pack(push: int, turn: int, buttons: int = 0) -> int:
	var axes := (clampi(push, -FULL, FULL) & 31) | (clampi(turn, -FULL, FULL) & 31) << 5
	return axes | (buttons & _BUTTONS)


static func throttle(input: int) -> int:
	return _signed(input)


static func steer(input: int) -> int:
	return _signed(input >> 5)


static func with_steer(input: int, turn: int) -> int:
	return pack(throttle(input), turn, input)


static func _signed(bits: int) -> int:
	return maxi(((bits & 31) ^ 16) - 16, -FULL)
