class_name MowMath
extends RefCounted
## Integer arithmetic for the simulation, so that every machine computes the same job.

const TICKS_PER_SECOND := 60
## Moving things are placed in fine units; gardens are laid out in whole centimetres.
const FINE_PER_CM := 100
## Headings run clockwise from east; this many make a full turn.
const TURN := 65536
const QUARTER_TURN := TURN / 4
## The length of the vectors that [method direction] returns.
const ONE := 16384

## At none of these angles is a sine near a rounding edge, so every maths library agrees.
const _STEPS := 2048


static func direction(heading: int) -> Vector2i:
	var angle := (((heading + 16) >> 5) & (_STEPS - 1)) * TAU / _STEPS
	return Vector2i(roundi(cos(angle) * ONE), roundi(sin(angle) * ONE))


## A vector of the given length along a heading.
static func along(heading: int, distance: int) -> Vector2i:
	var unit := direction(heading)
	return Vector2i(unit.x * distance / ONE, unit.y * distance / ONE)


## The signed shortest turn between two headings.
static func turn_between(from: int, to: int) -> int:
	return posmod(to - from + TURN / 2, TURN) - TURN / 2


static func length(vector: Vector2i) -> int:
	return int(sqrt(vector.x * vector.x + vector.y * vector.y))


static func approach(value: int, target: int, most: int) -> int:
	return value + clampi(target - value, -most, most)


## A repeatable draw from 0 to 999. Having no generator state, it cannot fall out of step.
static func roll(salt: int, a: int, b: int = 0) -> int:
	var mixed := (salt + a * 374761393 + b * 668265263) & 0x7fffffff
	mixed = ((mixed ^ (mixed >> 13)) * 1274126177) & 0x7fffffff
	mixed = ((mixed ^ (mixed >> 16)) * 1103515245) & 0x7fffffff
	return (mixed >> 8) % 1000


static func radians(heading: int) -> float:
	return heading * TAU / TURN
